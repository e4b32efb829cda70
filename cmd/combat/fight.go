package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

var fightResults = []view.Value{&view.Fight{}}

func fightCommand() *cli.Command {
	return &cli.Command{
		Use:   "fight",
		Short: "Track initiative, turns, cover and movement",
		Long: `Show the order of the fight that is on, and everyone's state.

During a fight, attacks take range, cover and movement from it unless a flag
says otherwise. Acting does not end a turn: fight next does. A second action,
or one out of turn, is resolved with a warning.`,
		Example: `jasci fight start john ana npc:raider:2 --range close
jasci fight next
jasci fight
jasci fight end`,
		Results: fightResults,
		New:     cli.NoFlags(runFight),
		Subcommands: []*cli.Command{
			fightStartCommand(),
			fightNextCommand(),
			fightAddCommand(),
			fightRemoveCommand(),
			fightEndCommand(),
		},
	}
}

func runFight(call *cli.Call) (view.Value, error) {
	encounter, err := call.Cast.Fight()
	if err != nil {
		return nil, err
	}
	return tracker(call, encounter), nil
}

// tracker returns the report with the state of a fight, which may be nil.
func tracker(call *cli.Call, encounter *fight.Encounter) *view.Fight {
	result := &view.Fight{Report: call.Report}
	if encounter != nil {
		result.Fight = view.NewBoard(encounter, func(err error) { call.Resolver.Warn("%s", err) })
	}
	return result
}
