package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
)

// nextCommand is both jasci next and jasci fight next.
func nextCommand(path string) *cli.Command {
	return &cli.Command{
		Use:   "next",
		Short: "End this turn of the fight, and begin the next",
		Long: `End this turn: its crises count down, and its effects do their damage. If the
second side plays itself, its turns follow. --next on an action does the same.`,
		Example:  "jasci fight start john ana\njasci " + path,
		Features: cli.Saves | cli.PassesTurns,
		Results:  fightResults,
		New:      cli.NoFlags(runNext),
	}
}

func runNext(call *cli.Call) (view.Value, error) {
	err := call.EndTurn()
	return afterTurns(call), err
}
