package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

func fightRemoveCommand() *cli.Command {
	return &cli.Command{
		Use:      "remove SHEET...",
		Short:    "Take characters out, leaving their sheets alone",
		Example:  "jasci fight start john ana raider\njasci fight remove raider",
		Features: cli.Saves,
		Args:     []cli.Completer{cli.Sheets},
		Results:  fightResults,
		New:      cli.NoFlags(runFightRemove),
	}
}

func fightEndCommand() *cli.Command {
	return &cli.Command{
		Use:      "end",
		Short:    "End the fight, and list who is still in crisis",
		Example:  "jasci fight start john ana\njasci fight end",
		Features: cli.Saves,
		Results:  fightResults,
		New:      cli.NoFlags(runFightEnd),
	}
}

func runFightRemove(call *cli.Call) (view.Value, error) {
	encounter, err := call.Cast.OngoingFight()
	if err != nil {
		return nil, err
	}
	var leaving []*fight.Member
	for _, name := range call.Args {
		member, err := call.Cast.FindMember(encounter, name)
		if err != nil {
			return nil, err
		}
		leaving = append(leaving, member)
	}
	if err := encounter.Remove(call.Resolver, leaving); err != nil {
		return nil, err
	}
	if len(encounter.Order) == 0 {
		call.Cast.SetFight(nil)
		return tracker(call, nil), nil
	}
	return tracker(call, encounter), nil
}

func runFightEnd(call *cli.Call) (view.Value, error) {
	encounter, err := call.Cast.OngoingFight()
	if err != nil && !call.Cast.FightIsDamaged() { // ending clears a damaged file
		return nil, err
	}
	result := tracker(call, encounter)
	result.Ended = true
	call.Cast.SetFight(nil)
	return result, nil
}
