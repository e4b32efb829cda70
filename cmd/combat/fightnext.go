package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
)

func fightNextCommand() *cli.Command {
	return &cli.Command{
		Use:      "next",
		Short:    "End this turn, counting crises down, and begin the next",
		Example:  "jasci fight start john ana\njasci fight next",
		Features: cli.Saves,
		Results:  fightResults,
		New:      cli.NoFlags(runFightNext),
	}
}

// longestTracker is the most members for whom the tracker follows every turn. A
// longer one fills the screen, and means reading every sheet, so it waits for the
// top of the round.
const longestTracker = 12

func runFightNext(call *cli.Call) (view.Value, error) {
	encounter, err := call.Cast.OngoingFight()
	if err != nil {
		return nil, err
	}
	round := encounter.Round
	if err := encounter.Next(call.Resolver); err != nil {
		return nil, err
	}
	if !call.JSON && len(encounter.Order) > longestTracker && encounter.Round == round {
		return call.Report, nil
	}
	return tracker(call, encounter), nil
}
