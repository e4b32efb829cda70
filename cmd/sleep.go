package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet"
)

func sleepCommand() *command {
	return &command{
		use: "sleep SHEET...", short: "Pass one night, asleep or awake", group: groupSurvival,
		long: `Pass one night, without its meals. Sleep is a long rest, and clears tiredness.
Skipping one night dulls Perception and Dexterity. Skipping more takes a
Willpower check each time, and gives disadvantage on every roll.`,
		example: "jasci eat john ana && jasci sleep john ana && jasci eat john ana\njasci sleep john --skip",
		traits:  changing | d20s, args: []completer{sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			skip := false
			f.toggle(&skip, "skip", "try to stay awake")
			return onParty(func(c *call, party []*sheet.Character) error {
				c.report.Notes = append(c.report.Notes, "meals are not included: run jasci eat before and after the night")
				return c.r.Sleep(party, skip)
			})
		},
	}
}
