package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func hurtCommand() *command {
	return &command{
		use: "hurt SHEET DAMAGE", short: "Deal damage by the GM's hand", group: groupSurvival,
		long:    "Deal damage from a fall, a fire or a trap. DAMAGE is a number or dice. Armor\ndoes not count.",
		example: "jasci hurt john 1d4 --at left-leg --cause fall\njasci hurt raider 2d6 --explosive --spread blast",
		traits:  changing, args: []completer{sheets, nil}, result: (*view.Hand)(nil),
		define: func(f *flags) runner {
			var w roll.Wound
			choice(f, &w.At, "at PART", "the part that is hurt (torso)", &rules.Parts)
			spreadFlag(f, &w.Spread)
			f.toggle(&w.Explosive, "explosive", "destroy any part that this brings to 0")
			f.text(&w.Cause, "cause TEXT", "what to record as the cause of a crisis", nil)
			return onOne(func(c *call, character *sheet.Character, rest []string) (err error) {
				if w.Damage, err = c.rollAmount(rest); err != nil {
					return err
				}
				err = c.r.Hurt(character, w)
				c.noteNoChange(character)
				return err
			})
		},
	}
}

// rollAmount rolls an optional argument of dice, and replies with it.
func (c *call) rollAmount(args []string) (int, error) {
	reply := &view.Hand{Report: c.report}
	if c.reply(reply); len(args) == 0 {
		return 0, nil
	}
	e, err := dice.Parse(args[0])
	if err != nil {
		return 0, err
	}
	reply.Rolls = append(reply.Rolls, roll.RollDice(e, c.r.Dice))
	if total := reply.Rolls[0].Total; total < 0 && e.Dice() == 0 {
		return 0, fault.New(fault.Usage, "the amount is negative").Try("jasci hurt takes condition points, and jasci heal gives them")
	}
	return max(0, reply.Rolls[0].Total), nil
}

func (c *call) noteNoChange(character *sheet.Character) {
	if len(c.r.Result.Events) == 0 {
		c.report.Notes = append(c.report.Notes, "nothing changes for "+character.Name)
	}
}
