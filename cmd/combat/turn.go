package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
)

func turnCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "turn [SHEET...]",
		Short: "End a turn outside a tracked fight: crises count down",
		Long: `End the turn of characters who are not in a tracked fight. Each crisis counts
down, and one that reaches 0 kills.`,
		Example: "jasci turn john\njasci turn john ana raider",
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.Rolls, cli.NoFlags(runTurn), &view.Report{})
}

func runTurn(call *cli.Call) (view.Value, error) {
	f, err := call.Cast.FightFor(call.Actors...)
	if err != nil {
		return nil, err
	}
	return call.Report, f.EndTurnsOutside(call.Resolver, call.Actors)
}
