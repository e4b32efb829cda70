package cmd

import (
	"cmp"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func treatCommand() *command {
	return &command{
		use: "treat MEDIC [PATIENT]", short: "Roll Medicine to tend a wound or end a crisis", group: groupSurvival,
		long: `Treat one part of a patient, or of the medic if none is named. Without --at it
is the most urgent crisis, else the worst untended wound.

  poor      DC 10  heals 1 a night; does not end a crisis
  standard  DC 15  heals 1 a rest and 3 a night; ends a crisis
  well      DC 18  heals 2 a rest and all in a night; ends a crisis at 1 CP`,
		example: `jasci treat ana john --supplies bandage
jasci treat ana john --all --quality poor
jasci treat ana --roll-only --at left-arm --quality well`,
		traits: changing | d20s | hasOdds, args: []completer{sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var t roll.Treatment
			rollOnly := false
			optional(f, &t.At, "at PART", "the part to treat", oneOf(&rules.Parts.List), rules.Parts.Parse)
			careFlags(f, &t)
			f.toggle(&t.All, "all", "one try at each part that is in crisis or untended")
			f.toggle(&rollOnly, "roll-only", "the patient's sheet is elsewhere: print their heal line")
			return func(c *call, args []string) error {
				if err := cmp.Or(f.exclusive("all", "at"), f.exclusive("all", "roll-only")); err != nil {
					return err
				}
				if rollOnly && len(args) > 1 {
					return fault.New(fault.Usage, "--roll-only is for a patient whose sheet is elsewhere").Try("leave out the patient, or the flag")
				}
				return runTreat(c, args, t, rollOnly)
			}
		},
	}
}

func careFlags(f *flags, t *roll.Treatment) {
	t.Quality = rules.Standard
	choice(f, &t.Quality, "quality QUALITY", "well, standard or poor (standard)", &rules.Qualities)
	f.text(&t.Supplies, "supplies ITEM", "use one, the medic's or else the patient's", partyItems(rules.Medical))
}

func runTreat(c *call, args []string, t roll.Treatment, rollOnly bool) (err error) {
	if t.Medic, err = c.one(args[0]); err != nil {
		return err
	}
	if t.Patient, err = c.maybe(arg(args, 1)); err != nil {
		return err
	}
	if t.Patient == nil && !rollOnly {
		t.Patient = t.Medic
	}
	if c.inv.odds {
		c.report.Odds, err = c.r.TreatOdds(t)
		return err
	}
	if err := c.r.Treat(t); err != nil {
		return err
	}
	if len(c.r.Result.Checks) == 0 {
		c.report.Notes = append(c.report.Notes, t.Patient.Name+" has no wound that needs tending")
		return nil
	}
	if rollOnly && *c.r.Result.Success {
		line := "jasci heal SHEET --tended " + t.Quality.String()
		if t.At != nil {
			line += " --at " + t.At.String()
		}
		c.report.Intro, c.report.Next = "The patient runs, with their own sheet:", []string{line}
	}
	return c.act(t.Medic, fight.OtherAction)
}
