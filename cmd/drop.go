package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
)

func dropCommand() *command {
	return &command{
		use: "drop SHEET ITEM", short: "Take an item off a sheet for good", group: groupCharacters,
		long: `Drop an item. What was in a container moves to the character's other containers.
If it does not all fit, nothing is dropped unless a flag says what to do.`,
		example: "jasci drop john beans --count 2\njasci drop john backpack --with-contents",
		traits:  changing, args: []completer{sheets, ownItems()}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var lot roll.Lot
			withContents := false
			lotFlags(f, &lot)
			f.text(&lot.In, "in CONTAINER", "only from this container", containersOf)
			choice(f, &lot.Hand, "hand HAND", "only from this hand: main or off", &sheet.Hands)
			f.toggle(&withContents, "with-contents", "drop what is in a container too")
			return onOne(func(c *call, character *sheet.Character, rest []string) error {
				if err := f.exclusive("all", "count"); err != nil {
					return err
				}
				lot.Item = rest[0]
				return c.r.Drop(character, lot, withContents)
			})
		},
	}
}
