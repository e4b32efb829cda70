package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

func interactCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "interact [SHEET] [WHAT...]",
		Short:   "Spend the turn's action on an object",
		Example: "jasci fight start john raider --dice 15,5\njasci interact john 'bars the door'",
	}
	return cli.Bind(c, cli.HasActor|cli.ByTurn|cli.Saves|cli.Forcible|cli.Acts, cli.NoFlags(runInteract), &view.Report{})
}

func runInteract(call *cli.Call) (view.Value, error) {
	return call.Do(fight.Interact{What: call.Object()})
}
