package character

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/gear"
	"jasci/sheet"
)

type equipOptions struct {
	lot  gear.Lot
	hand sheet.Hand
}

func equipCommand() *cli.Command {
	return &cli.Command{
		Use:   "equip SHEET ITEM",
		Short: "Hold an item, or put it on",
		Long: `Put on clothes, armor or a container, or take anything else in the first free
hand. What a hand held is packed away.`,
		Example:  "jasci equip john flashlight\njasci equip john bat --hand off",
		Features: cli.Saves,
		Complete: cli.OwnItems(),
		Results:  cli.PlainReport,
		New:      func() cli.Options { return &equipOptions{} },
	}
}

func (o *equipOptions) Define(f *cli.Flags) {
	cli.Choice(f, &o.hand, "hand HAND", "main or off", &sheet.Hands)
	sourceFlags(f, &o.lot)
}

func (o *equipOptions) Run(call *cli.Call) (view.Value, error) {
	character, err := call.FirstSheet()
	if err != nil {
		return nil, err
	}
	lot := o.lot
	lot.Item = call.Args[1]
	return call.Report, gear.Equip(call.Resolver, character, lot, o.hand)
}
