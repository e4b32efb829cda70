package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
)

func interactCommand() *command {
	return &command{
		use: "interact SHEET [WHAT]", short: "Spend the turn's action on an object", group: groupCombat,
		example: "jasci fight start john raider --dice 15,5\njasci interact john 'bars the door'",
		traits:  changing, args: []completer{sheets, nil}, result: (*view.Report)(nil),
		define: noFlags(func(c *call, args []string) error {
			seat, err := c.seated(args[0])
			if err != nil {
				return err
			}
			c.r.Tell(seat.Character, roll.Event{Type: roll.Interacted, Name: arg(args, 1)})
			return c.act(seat.Character, fight.OtherAction)
		}),
	}
}
