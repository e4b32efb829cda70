package character

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type giveOptions struct {
	lot    gear.Lot
	place  sheet.Place
	from   string
	fields itemFields
}

func giveCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "give [SHEET] ITEM...",
		Short: "Give an item, or move one from another sheet",
		Long: `Give an item from the gear catalog, by words for which jasci gear finds only it,
or a list of them. A general word such as shotgun gives a typical one.
One that the catalog lacks needs --kind, and takes its fields from the
flags. A container is put on; anything else is packed where it fits. If
SHEET is the party, each of them gets it.

With --from, the item moves from that sheet, which may be the same one. A
container takes its contents along. Of several things of one name, NAME#2 is the
second, and --spoiled or --spoiled=false chooses too.`,
		Example: `jasci give john '3 bandages, knife'
jasci give ana 2 canned beans
jasci give john 'Pot lid (Light)' --covers torso --worn
jasci give john 'Old Faithful' --kind gun --class rifle --damage 1d8 --slots 6
jasci give ana beans --from john --count 2
jasci give john flashlight --from john --in hoodie`,
		ValidArgsFunction: cli.CobraCompleter(giftable),
	}
	return cli.Bind(c, cli.HasActor|cli.ForSeveral|cli.ChangesKinds|cli.Saves|cli.Forcible|cli.Acts, giveOptions{}, &view.Report{})
}

func giftable(at *cli.Completion) []string {
	if from := at.Flags.TextOf("from"); from != "" {
		return at.Carried([]string{from}, sheet.OfKind())
	}
	return cli.Catalog(at)
}

func (o *giveOptions) Define(f *cli.Flags) {
	lotFlags(f, &o.lot)
	f.Text(&o.from, "from SHEET", "move it from this sheet")
	f.Text(&o.place.In, "in CONTAINER", "pack it in this container").CompleteWith(cli.Containers)
	cli.Choice(f, &o.place.Hand, "hand HAND", "hold it: main or off", &sheet.Hands)
	f.Toggle(&o.place.Worn, "worn", "put it on")
	o.fields.define(f)
}

func lotFlags(f *cli.Flags, lot *gear.Lot) {
	lot.Count = 1
	f.Number(&lot.Count, "count N", "how many (1)", 1, rules.MaxCount)
	f.Toggle(&lot.All, "all", "every one that the character has")
}

func (o *giveOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.Flags.Exclusive("hand", "worn"); err != nil {
		return nil, err
	}
	if err := call.Flags.Exclusive("all", "count"); err != nil {
		return nil, err
	}
	if call.Seat != nil { // a player can give only their own items
		o.from = string(call.Seat.Sheet)
	}
	receivers, err := o.receivers(call)
	if err != nil {
		return nil, err
	}
	give := o.transfer
	if o.from == "" {
		give = o.giveNew
	}
	for _, to := range receivers {
		if err := call.Cast.CheckSaved(to, "so the items would be lost"); err != nil {
			return nil, err
		}
		if err := give(call, to); err != nil {
			return nil, err
		}
	}
	return call.Report, nil
}

// receivers returns the characters who get the items. If several are named, it
// leaves out the dead and the giver.
func (o *giveOptions) receivers(call *cli.Call) ([]*sheet.Character, error) {
	party := slices.Clone(call.Actors)
	if len(party) == 1 {
		return party, nil
	}
	if o.lot.All {
		return nil, fault.New(fault.Usage, "--all cannot go to each of several").Try("name one, or use --count")
	}
	giver, err := call.Cast.One(o.from)
	if err != nil {
		return nil, err
	}
	return call.Resolver.Living(slices.DeleteFunc(party, func(c *sheet.Character) bool { return c == giver }))
}

func (o *giveOptions) giveNew(call *cli.Call, to *sheet.Character) error {
	if o.lot.All {
		return fault.New(fault.Usage, "--all needs --from").Try("for new items, use --count")
	}
	known := call.Cast.Rules().GearNames
	if call.Flags.Given("kind") || call.Flags.Given("covers") { // the whole argument is the name of one custom item
		known = func() []string { return []string{call.Object()} }
	}
	lots, err := o.lots(call, known)
	if err != nil {
		return err
	}
	if call.Flags.Given("kind") && !call.NamesActor && len(call.Objects) > 1 {
		return fault.New(fault.Usage, "%q may be a receiver with no sheet, or part of the item's name", call.Objects[0]).
			Try("name the receiver, or quote the item: %s", shell.Join(call.Object()))
	}
	items := make([]*sheet.Item, len(lots))
	var faults fault.List
	for i, lot := range lots {
		items[i], err = sheet.MakeItem(call.Cast.Rules(), lot.Item, lot.Count, o.fields)
		faults.Add(err)
	}
	if faults != nil {
		return faults
	}
	for _, item := range items {
		if err := gear.Give(call.Resolver, to, item, o.place); err != nil {
			return err
		}
	}
	return nil
}

func (o *giveOptions) lots(call *cli.Call, known func() []string) ([]gear.Lot, error) {
	lots, err := parseLots(call.Object(), o.lot, known)
	if len(lots) > 1 && o.place.Hand != sheet.NoHand {
		return nil, fault.New(fault.Usage, "a hand holds one item, and this is a list").Try("leave out --hand")
	}
	return lots, err
}

func (o *giveOptions) transfer(call *cli.Call, to *sheet.Character) error {
	var spoiled *bool
	for _, field := range o.fields {
		if field.Key != "spoiled" {
			return fault.New(fault.Usage, "--%s describes a new item, and --from moves one as it is", field.Key).
				Try("leave one of them out")
		}
		spoiled = new(field.Equal(doc.Bool(true)))
	}
	from, err := call.Cast.One(o.from)
	if err != nil {
		return err
	}
	lots, err := o.lots(call, from.ItemNames)
	if err := cmp.Or(err, gear.CheckNames(from, lots)); err != nil {
		return err
	}
	f, err := call.Cast.FightFor(from)
	if err != nil {
		return err
	}
	for _, lot := range lots {
		lot.Spoiled = spoiled
		gift := fight.Give{To: f.Member(to), Lot: lot, Place: o.place}
		if err := f.Do(call.Resolver, f.Member(from), gift); err != nil {
			return err
		}
	}
	call.NoteIfUnchanged(to)
	return nil
}
