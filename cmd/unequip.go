package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet"
)

func unequipCommand() *command {
	return &command{
		use: "unequip SHEET ITEM", short: "Pack away an item that is held, worn or loose", group: groupCharacters,
		long:    "Pack an item away. What was in a container moves to the other containers.",
		example: "jasci unequip john bat --in backpack",
		traits:  changing, args: []completer{sheets, ownItems()}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var hand sheet.Hand
			var in string
			f.text(&in, "in CONTAINER", "pack it in this container", containersOf)
			choice(f, &hand, "hand HAND", "which one, if both hands hold one: main or off", &sheet.Hands)
			return onOne(func(c *call, character *sheet.Character, rest []string) error {
				return c.r.Unequip(character, rest[0], in, hand)
			})
		},
	}
}
