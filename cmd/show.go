package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet"
)

func showCommand() *command {
	return &command{
		use: "show SHEET...", short: "Show a sheet, or a party at a glance", group: groupCharacters,
		long:    "Show one character in full, or a table of several. With --json, each is one\nline: a valid sheet with every default filled in, and its modifiers.",
		example: "jasci show john\njasci show john ana npc:dog\njasci show john --json",
		args:    []completer{sheets}, result: (*view.Sheet)(nil),
		define: noFlags(onParty(func(c *call, party []*sheet.Character) error {
			if len(party) > 1 && !c.inv.json {
				c.reply(view.Party(party))
				return nil
			}
			for _, character := range party {
				c.reply(&view.Sheet{Character: character, Rules: c.rules})
				if c.inv.json { // whose output must stay a plain sheet
					c.asides = append(c.asides, character.Warnings()...)
				}
			}
			return nil
		})),
	}
}
