package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
)

// nextCommand returns the command for both "jasci next" and "jasci fight next".
func nextCommand(path string) *cobra.Command {
	c := &cobra.Command{
		Use:   "next",
		Short: "End this turn of the fight, and begin the next",
		Long: `End this turn: its crises count down, and its effects do their damage. If the
second side plays itself, its turns follow. --next on an action does the same.`,
		Example: "jasci fight start john ana\njasci " + path,
	}
	return cli.Bind(c, cli.Saves|cli.PassesTurns, cli.NoFlags(runNext), &view.Fight{})
}

func runNext(call *cli.Call) (view.Value, error) {
	err := call.EndTurn()
	return afterTurns(call), err
}
