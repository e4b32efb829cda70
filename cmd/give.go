package cmd

import (
	"cmp"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type giveOptions struct {
	lot    roll.Lot
	place  sheet.Place
	from   string
	fields []*doc.Node
}

func giveCommand() *command {
	return &command{
		use: "give SHEET ITEM", short: "Give an item, or move one from another sheet", group: groupCharacters,
		long: `Give an item from the gear catalog, by any unique part of its name. One that the
catalog lacks needs --kind, and takes its fields from the flags. A container is
put on; anything else is packed where it fits.

With --from, the item moves from that sheet, which may be the same one. A
container takes its contents along.`,
		example: `jasci give john bandage --count 3
jasci give john 'Pot lid (Light)' --covers torso --worn
jasci give john 'Old Faithful' --kind gun --class rifle --damage 1d8 --slots 6
jasci give ana beans --from john --count 2
jasci give john flashlight --from john --in hoodie`,
		traits: changing, args: []completer{sheets, giftable}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			o := &giveOptions{}
			lotFlags(f, &o.lot)
			f.text(&o.from, "from SHEET", "move it from this sheet", sheets)
			f.text(&o.place.In, "in CONTAINER", "pack it in this container", containersOf)
			choice(f, &o.place.Hand, "hand HAND", "hold it: main or off", &sheet.Hands)
			f.toggle(&o.place.Worn, "worn", "put it on")
			itemFlags(f, &o.fields)
			return onOne(func(c *call, to *sheet.Character, rest []string) error {
				if err := cmp.Or(f.exclusive("hand", "worn"), f.exclusive("all", "count"), c.keeps(to)); err != nil {
					return err
				}
				return o.run(c, to, rest[0])
			})
		},
	}
}

func lotFlags(f *flags, lot *roll.Lot) {
	lot.Count = 1
	f.number(&lot.Count, "count N", "how many (1)", 1, rules.MaxCount)
	f.toggle(&lot.All, "all", "every one that the character has")
}

func (o *giveOptions) run(c *call, to *sheet.Character, name string) error {
	from, err := c.maybe(o.from)
	switch {
	case err != nil:
		return err
	case from != nil && len(o.fields) > 0:
		return fault.New(fault.Usage, "--%s describes a new item, and --from moves one as it is", o.fields[0].Key).Try("leave one of them out")
	case from != nil:
		o.lot.Item = name
		return c.r.Transfer(from, to, o.lot, o.place)
	case o.lot.All:
		return fault.New(fault.Usage, "--all needs --from").Try("for new items, use --count")
	}
	item, err := makeItem(c.rules, name, o.lot.Count, o.fields)
	if err != nil {
		return err
	}
	return c.r.Give(to, item, o.place)
}
