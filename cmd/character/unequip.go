package character

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet"
)

type unequipOptions struct {
	in   string
	hand sheet.Hand
}

func unequipCommand() *cobra.Command {
	c := &cobra.Command{
		Use:               "unequip [SHEET] ITEM...",
		Short:             "Pack away an item that is held, worn or loose",
		Long:              "Pack an item away. What was in a container moves to the other containers.",
		Example:           "jasci unequip john bat --in backpack",
		ValidArgsFunction: cli.CobraCompleter(cli.OwnItems()),
	}
	return cli.Bind(c, cli.HasActor|cli.ChangesKinds|cli.Saves|cli.Forcible|cli.Acts, unequipOptions{}, &view.Report{})
}

func (o *unequipOptions) Define(f *cli.Flags) {
	f.Text(&o.in, "in CONTAINER", "pack it in this container").CompleteWith(cli.Containers)
	cli.Choice(f, &o.hand, "hand HAND", "which one, if both hands hold one: main or off", &sheet.Hands)
}

func (o *unequipOptions) Run(call *cli.Call) (view.Value, error) {
	return call.Do(fight.Unequip{Item: call.Object(), In: o.in, Hand: o.hand})
}
