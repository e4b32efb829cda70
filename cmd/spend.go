package cmd

import (
	"strings"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func spendCommand() *command {
	return &command{
		use: "spend SHEET [TRAIT=N...]", short: "Spend skill points, stat points and attributes", group: groupCharacters,
		long: `Raise skills and stats with unspent points. Raising a stat by 1 raises each of
its skills by 2. Stats stop at 10, and skills at 100.`,
		example: `jasci xp 3000 john
jasci spend john guns=10 str=1
jasci spend john --attribute 'Steady hands' --bonus guns=1`,
		traits: changing, args: []completer{sheets, assignments(&rules.Traits.List)}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var attribute sheet.Attribute
			var bonuses []roll.Points
			f.text(&attribute.Name, "attribute NAME", "choose an attribute", nil)
			f.text(&attribute.Note, "note TEXT", "what the attribute does", nil)
			list(f, &bonuses, "bonus LIST", "what it adds to modifiers, as in guns=1", assignments(&rules.Traits.List), pointsOf(&rules.Traits.List, -rules.MaxModifier))
			return onOne(func(c *call, character *sheet.Character, rest []string) error {
				raises, err := parseList(strings.Join(rest, ","), pointsOf(&rules.Traits.List, 1))
				if err != nil {
					return err
				}
				if attribute.Name == "" && (len(raises) == 0 || f.given("note") || f.given("bonus")) {
					return fault.New(fault.Usage, "say what to spend on").Try("as in guns=10, str=1, or --attribute NAME with its --note and --bonus")
				}
				if err := c.r.Spend(character, raises); err != nil || attribute.Name == "" {
					return err
				}
				for _, bonus := range bonuses {
					attribute.Bonus[bonus.Trait] = bonus.N
				}
				return c.r.Choose(character, attribute)
			})
		},
	}
}
