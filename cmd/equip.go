package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet"
)

func equipCommand() *command {
	return &command{
		use: "equip SHEET ITEM", short: "Hold an item, or put it on", group: groupCharacters,
		long:    "Put on clothes, armor or a container, or take anything else in the first free\nhand. What a hand held is packed away.",
		example: "jasci equip john flashlight\njasci equip john bat --hand off",
		traits:  changing, args: []completer{sheets, ownItems()}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var hand sheet.Hand
			choice(f, &hand, "hand HAND", "main or off", &sheet.Hands)
			return onOne(func(c *call, character *sheet.Character, rest []string) error {
				return c.r.Equip(character, rest[0], hand)
			})
		},
	}
}
