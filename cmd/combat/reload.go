package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet/rules"
)

type reloadOptions struct{ weapon string }

func reloadCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "reload [SHEET]",
		Short: "Load a gun from the rounds that are carried",
		Long: `Load the first held gun that is not full, or any carried --weapon, with as many
rounds as fit or as are left. It takes the character's action.`,
		Example: "jasci reload ana\njasci reload ana --weapon glock --force",
	}
	return cli.Bind(c, cli.HasActor|cli.ByTurn|cli.Saves|cli.Forcible|cli.Acts, reloadOptions{}, &view.Report{})
}

func (o *reloadOptions) Define(f *cli.Flags) {
	f.Text(&o.weapon, "weapon,w ITEM", "the gun to load").CompleteWith(cli.OwnItems(rules.Gun))
}

func (o *reloadOptions) Run(call *cli.Call) (view.Value, error) {
	return call.Do(fight.Reload{Weapon: o.weapon})
}
