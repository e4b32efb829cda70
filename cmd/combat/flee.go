package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

func fleeCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "flee [SHEET]",
		Short:      "Run from the fight",
		SuggestFor: []string{"run", "retreat"},
		Long: `Spend the turn's movement on leaving the fight, alive. A side has lost when all
of it is dead or has fled.`,
		Example: "jasci fight start john --vs raider --dice 5,15\njasci flee --next",
	}
	return cli.Bind(c, cli.Saves|cli.Acts, cli.NoFlags(runFlee), &view.Report{})
}

func runFlee(call *cli.Call) (view.Value, error) { return call.Do(fight.Flee{}) }
