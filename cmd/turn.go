package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet"
	"jasci/sheet/fault"
)

func turnCommand() *command {
	return &command{
		use: "turn SHEET...", short: "End a turn outside a tracked fight: crises count down", group: groupCombat,
		long:    "End the turn of characters who are not in a tracked fight. Each crisis counts\ndown, and one that reaches 0 kills.",
		example: "jasci turn john\njasci turn john ana raider",
		traits:  changing, args: []completer{sheets}, result: (*view.Report)(nil),
		define: noFlags(onParty(func(c *call, party []*sheet.Character) error {
			party, err := c.r.Living(party)
			for _, character := range party {
				seat, err := c.seat(character)
				if seat != nil {
					return fault.New(fault.NotAllowed, "%s is in the fight, which counts the turns", character.Name).Try("use jasci fight next")
				} else if err != nil {
					return err
				}
				c.r.EndTurn(character)
			}
			return err
		})),
	}
}
