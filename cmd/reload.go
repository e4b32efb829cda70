package cmd

import (
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func reloadCommand() *command {
	return &command{
		use: "reload SHEET", short: "Load a gun from the rounds that are carried", group: groupCombat,
		long: `Load the first held gun that is not full, or any carried --weapon, with as many
rounds as fit or as are left. It takes the character's action.`,
		example: "jasci reload ana\njasci reload ana --weapon glock --force",
		traits:  changing, args: []completer{sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var weapon string
			f.text(&weapon, "weapon,w ITEM", "the gun to load", ownItems(rules.Gun))
			return onOne(func(c *call, character *sheet.Character, _ []string) error {
				if err := c.r.Reload(character, weapon); err != nil {
					return err
				}
				return c.act(character, fight.OtherAction)
			})
		},
	}
}
