package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet/rules"
)

type unloadOptions struct{ weapon string }

func unloadCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "unload [SHEET]",
		Short: "Put a gun's rounds back in the inventory",
		Long: `Empty the first held gun that is loaded, or any carried --weapon. In a fight, it
takes the character's action.`,
		Example: "jasci unload ana",
	}
	return cli.Bind(c, cli.HasActor|cli.ByTurn|cli.Saves|cli.Forcible|cli.Acts, unloadOptions{}, &view.Report{})
}

func (o *unloadOptions) Define(f *cli.Flags) {
	f.Text(&o.weapon, "weapon,w ITEM", "the gun to empty").CompleteWith(cli.OwnItems(rules.Gun))
}

func (o *unloadOptions) Run(call *cli.Call) (view.Value, error) {
	return call.Do(fight.Unload{Weapon: o.weapon})
}
