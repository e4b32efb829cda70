package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
)

func downtimeCommand() *command {
	return &command{
		use: "downtime SHEET... --days N", short: "Pass whole days of eating, treatment and sleep", group: groupSurvival,
		long: `Pass days in which everyone eats, sleeps and eats again. It always stops after a
meal at which anyone falls into crisis, and says what is left of that day.`,
		example: "jasci downtime john ana --days 2\njasci downtime john ana --days 7 --share --medic ana --stop-on short",
		traits:  changing | d20s, args: []completer{sheets}, result: (*view.Downtime)(nil),
		define: func(f *flags) runner {
			var camp roll.Camp
			var medic string
			f.number(&camp.Days, "days N", "how many days", 1, roll.MaxDays)
			list(f, &camp.StopOn, "stop-on LIST", "also stop when anyone is short or poisoned", oneOf(&roll.Stops.List), roll.Stops.Parse)
			menu := menuFlags(f)
			f.text(&medic, "medic SHEET", "treats everyone's wounds before each night", sheets)
			careFlags(f, &camp.Care)
			return onParty(func(c *call, party []*sheet.Character) (err error) {
				if err := f.required("days", "7"); err != nil {
					return err
				}
				if f.given("quality") || f.given("supplies") {
					if err := f.required("medic", "ana"); err != nil {
						return err
					}
				}
				if camp.Menu, err = menu(c); err != nil {
					return err
				}
				if camp.Care.Medic, err = c.maybe(medic); err != nil {
					return err
				}
				stay, err := c.r.Downtime(party, camp)
				c.reply(&view.Downtime{Report: c.report, Stay: stay, Asked: camp.Days})
				return err
			})
		},
	}
}
