package cmd

import (
	"strings"

	"jasci/cmd/view"
	"jasci/sheet/rules"
)

func checkCommand() *command {
	return &command{
		use: "check SKILL|STAT SHEET...", short: "Roll a skill or a stat, against a DC if there is one", group: groupRolls,
		long: `Roll d20 plus a modifier for each character. This is also how persuasion and
intimidation are rolled. It succeeds if every total meets the DC.

Named DCs: very_easy 5, easy 10, medium 15, hard 20, very_hard 25 and
nearly_impossible 30.`,
		example: "jasci check persuasion ana --dc medium\njasci check stealth john ana --dc 12 --odds\njasci check per john --adv",
		traits:  rolling | d20s | hasOdds, args: []completer{oneOf(&rules.Traits.List), sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var dcText string
			f.text(&dcText, "dc DC", "a number, or a name such as hard", oneOf(&rules.Difficulties.List))
			return func(c *call, args []string) error {
				trait, err := rules.Traits.Parse(args[0])
				if err != nil {
					return err
				}
				dc, err := parseDC(c.rules, dcText)
				if err != nil {
					return err
				}
				party, err := c.party(args[1:])
				if err != nil {
					return err
				}
				if !c.inv.odds {
					return c.r.Check(party, trait, dc)
				}
				c.report.Odds, err = c.r.CheckOdds(party, trait, dc)
				return err
			}
		},
	}
}

func parseDC(tables *rules.Tables, text string) (*int, error) {
	if text == "" {
		return nil, nil
	}
	if strings.ContainsAny(text, "0123456789") {
		dc, err := parseNumber(text, -rules.MaxScore, rules.MaxScore)
		return &dc, err
	}
	name, err := rules.Difficulties.Parse(text)
	return &tables.Difficulty[name], err
}
