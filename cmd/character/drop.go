package character

import (
	"cmp"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/roll/gear"
	"jasci/sheet"
)

type dropOptions struct {
	lot          gear.Lot
	withContents bool
}

func dropCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "drop [SHEET] ITEM...",
		Short: "Take an item off a sheet for good",
		Long: `Drop an item, or a list of them. What was in a container moves to the other
containers. If it does not all fit, nothing is dropped unless a flag says what
to do.`,
		Example:           "jasci drop john '2 beans, rope'\njasci drop john backpack --with-contents",
		ValidArgsFunction: cli.CobraCompleter(cli.OwnItems()),
	}
	return cli.Bind(c, cli.HasActor|cli.ChangesKinds|cli.Saves|cli.Forcible|cli.Acts, dropOptions{}, &view.Report{})
}

func (o *dropOptions) Define(f *cli.Flags) {
	lotFlags(f, &o.lot)
	sourceFlags(f, &o.lot)
	cli.Choice(f, &o.lot.Hand, "hand HAND", "only from this hand: main or off", &sheet.Hands)
	f.Toggle(&o.withContents, "with-contents", "drop what is in a container too")
}

func (o *dropOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.Flags.Exclusive("all", "count"); err != nil {
		return nil, err
	}
	owner, f, err := call.Member()
	if err != nil {
		return nil, err
	}
	lots, err := parseLots(call.Object(), o.lot, owner.ItemNames)
	if err := cmp.Or(err, gear.CheckNames(owner.Character, lots)); err != nil {
		return nil, err
	}
	for _, lot := range lots {
		if err := f.Do(call.Resolver, owner, fight.Drop{Lot: lot, WithContents: o.withContents}); err != nil {
			return nil, err
		}
	}
	return call.Report, nil
}

// parseLots parses a list of items with optional counts. It uses the known item
// names to tell where one entry ends. An entry without its own count uses
// --count or --all.
func parseLots(text string, flags gear.Lot, known func() []string) ([]gear.Lot, error) {
	list, err := sheet.ParseList(text, known)
	lots := make([]gear.Lot, len(list))
	for i, entry := range list {
		lots[i] = flags
		lots[i].Item = entry.Name
		if entry.Count > 0 {
			lots[i].Count = entry.Count
			lots[i].All = false
		}
	}
	return lots, err
}

// sourceFlags defines --in and --spoiled, which choose among items with the
// same name.
func sourceFlags(f *cli.Flags, lot *gear.Lot) {
	f.Text(&lot.In, "in CONTAINER", "only from this container").CompleteWith(cli.Containers)
	cli.Optional(f, &lot.Spoiled, "spoiled", "only what is spoiled; with =false, what is not", cli.ParseBool)
}
