package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

func aimCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "aim [SHEET]",
		Short: "Take aim, for +2 to the next shot (2026 edition)",
		Long: `Spend the action on aiming. The next shot has +2, unless the character moves
first. If the target reaches total cover, end it with jasci effect SHEET aiming
--end.`,
		Example: "jasci new Sol --from npc:soldier --edition 2026\njasci aim sol",
	}
	return cli.Bind(c, cli.HasActor|cli.ByTurn|cli.Saves|cli.Forcible|cli.Acts, cli.NoFlags(runAim), &view.Report{})
}

func runAim(call *cli.Call) (view.Value, error) { return call.Do(fight.Aim{}) }
