package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func healCommand() *command {
	return &command{
		use: "heal SHEET [N]", short: "Heal by the GM's hand, or record a treatment", group: groupSurvival,
		long: `Give N condition points, a number or dice, to the part named by --at or else to
the worst one. With no N and no other flag, heal that part, or else the whole
body, to full. Destroyed parts never heal.`,
		example: "jasci heal john 2 --at torso\njasci heal john --tended standard\njasci heal john",
		traits:  changing, args: []completer{sheets, nil}, result: (*view.Hand)(nil),
		define: func(f *flags) runner {
			var m roll.Remedy
			optional(f, &m.At, "at PART", "the part to heal", oneOf(&rules.Parts.List), rules.Parts.Parse)
			spreadFlag(f, &m.Spread)
			choice(f, &m.Tended, "tended QUALITY", "record a successful treatment: well, standard or poor", &rules.Qualities)
			f.toggle(&m.Cure, "cure", "end food poisoning and sleep loss")
			f.toggle(&m.Revive, "revive", "bring the dead back, stable and with their wounds")
			return onOne(func(c *call, character *sheet.Character, rest []string) (err error) {
				if m.Points, err = c.rollAmount(rest); err != nil {
					return err
				}
				if f.given("spread") && len(rest) == 0 {
					return fault.New(fault.Usage, "--spread needs a number of points to divide").Try("as in: jasci heal john 4 --spread torso,head")
				}
				m.Full = len(rest) == 0 && m.Tended == rules.Untended && !m.Cure && !m.Revive
				err = c.r.Heal(character, m)
				c.noteNoChange(character)
				return err
			})
		},
	}
}
