package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func moveCommand() *command {
	return &command{
		use: "move SHEET", short: "Take the turn's movement, perhaps into cover", group: groupCombat,
		long: `Take the movement of a turn in a fight. The character counts as moving until
their next turn, and leaves cover unless the move ends in --cover.`,
		example: "jasci fight start john raider --dice 15,5\njasci move john --cover half --range close",
		traits:  changing, args: []completer{sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var cover rules.Cover
			var distance *rules.Distance
			coverFlag(f, &cover)
			optional(f, &distance, "range RANGE", "the fight's range from now on", oneOf(&rules.Bands.List), rules.ParseDistance)
			return func(c *call, args []string) error {
				seat, err := c.seated(args[0])
				if err != nil {
					return err
				}
				if c.tracker.fight.Move(c.r, seat, cover); distance != nil {
					c.tracker.fight.Range = *distance
					c.report.Notes = append(c.report.Notes, "the range is now "+names.Words(distance.String()))
				}
				return nil
			}
		},
	}
}
