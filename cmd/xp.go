package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func xpCommand() *command {
	return &command{
		use: "xp AMOUNT SHEET...", short: "Award experience, and level up", group: groupCharacters,
		long: `Award XP to each character. AMOUNT is a number; a deed that was easy, medium or
hard; or enemies beaten, such as 3xCR2, which the party shares. Each level gives
15 skill points and an attribute, and each fifth gives 2 stat points.`,
		example: "jasci xp hard john ana\njasci xp 3xCR2 john ana\njasci xp 0 john --skill-points 5",
		traits:  changing, args: []completer{oneOf(&rules.Deeds.List), sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var extra sheet.Unspent
			f.number(&extra.SkillPoints, "skill-points N", "also award skill points", 0, rules.MaxScore)
			f.number(&extra.StatPoints, "stat-points N", "also award stat points", 0, rules.MaxScore)
			f.number(&extra.Attributes, "attributes N", "also award attributes to choose", 0, sheet.MaxAttributes)
			return func(c *call, args []string) error {
				award, err := roll.ParseAward(args[0])
				if err != nil {
					return err
				}
				party, err := c.party(args[1:])
				if err != nil {
					return err
				}
				return c.r.GiveXP(party, award, extra)
			}
		},
	}
}
