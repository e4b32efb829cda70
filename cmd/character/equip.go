package character

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/roll/gear"
	"jasci/sheet"
)

type equipOptions struct {
	lot  gear.Lot
	hand sheet.Hand
}

func equipCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "equip [SHEET] ITEM...",
		Short: "Hold an item, or put it on",
		Long: `Put on clothes, armor or a container, or take anything else in the first free
hand. What a hand held is packed away.`,
		Example:           "jasci equip john flashlight\njasci equip john bat --hand off",
		ValidArgsFunction: cli.CobraCompleter(cli.OwnItems()),
	}
	return cli.Bind(c, cli.HasActor|cli.ChangesKinds|cli.Saves|cli.Forcible|cli.Acts, equipOptions{}, &view.Report{})
}

func (o *equipOptions) Define(f *cli.Flags) {
	cli.Choice(f, &o.hand, "hand HAND", "main or off", &sheet.Hands)
	sourceFlags(f, &o.lot)
}

func (o *equipOptions) Run(call *cli.Call) (view.Value, error) {
	lot := o.lot
	lot.Item = call.Object()
	return call.Do(fight.Equip{Lot: lot, Hand: o.hand})
}
