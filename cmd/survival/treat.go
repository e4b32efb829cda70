package survival

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type treatOptions struct {
	treatment roll.Treatment
	rollOnly  bool
}

func treatCommand() *cli.Command {
	return &cli.Command{
		Use:   "treat MEDIC [PATIENT]",
		Short: "Roll Medicine to tend a wound or end a crisis",
		Long: `Treat one part of a patient, or of the medic if none is named. Without --at it
is the most urgent crisis, else the worst untended wound.

  poor      DC 10  heals 1 a night; does not end a crisis
  standard  DC 15  heals 1 a rest and 3 a night; ends a crisis
  well      DC 18  heals 2 a rest and all in a night; ends a crisis at 1 CP`,
		Example: `jasci treat ana john --supplies bandage
jasci treat ana john --all --quality poor
jasci treat ana --roll-only --at left-arm --quality well`,
		Features: cli.Saves | cli.Adjustable | cli.HasOdds | cli.Acts,
		Args:     []cli.Completer{cli.Sheets},
		Results:  cli.PlainReport,
		New:      func() cli.Options { return &treatOptions{} },
	}
}

func (o *treatOptions) Define(f *cli.Flags) {
	cli.OptionalChoice(f, &o.treatment.At, "at PART", "the part to treat", &rules.Parts)
	careFlags(f, &o.treatment)
	f.Toggle(&o.treatment.All, "all", "one try at each part that is in crisis or untended")
	f.Toggle(&o.rollOnly, "roll-only", "the patient's sheet is elsewhere: print their heal line")
}

func careFlags(f *cli.Flags, t *roll.Treatment) {
	t.Quality = rules.Standard
	cli.Choice(f, &t.Quality, "quality QUALITY", "well, standard or poor (standard)", &rules.Qualities)
	f.Text(&t.Supplies, "supplies ITEM", "use one, the medic's or else the patient's").Offer(cli.PartyItems(rules.Medical))
}

func (o *treatOptions) Run(call *cli.Call) (view.Value, error) {
	if err := o.check(call); err != nil {
		return nil, err
	}
	medic, encounter, err := call.Actor()
	if err != nil {
		return nil, err
	}
	patient, err := call.Cast.Optional(call.Arg(1))
	if err != nil {
		return nil, err
	}
	if patient == nil && !o.rollOnly {
		patient = medic
	}
	if err := encounter.Attend(call.Resolver, medic, patient); err != nil {
		return nil, err
	}
	treatment := o.treatment
	treatment.Medic = medic
	treatment.Patient = patient
	if call.Odds {
		odds, err := call.Resolver.TreatOdds(treatment)
		call.Report.Odds = odds
		return call.Report, err
	}
	if err := call.Resolver.Treat(treatment); err != nil {
		return nil, err
	}
	if len(call.Report.Checks) == 0 {
		call.Note(patient.Name + " has no wound that needs tending")
		return call.Report, nil
	}
	if o.rollOnly && !call.Report.Failed() {
		call.Offer("The patient runs, with their own sheet:", healLine(treatment))
	}
	encounter.Act(call.Resolver, medic, fight.OtherAction)
	return call.Report, nil
}

func (o *treatOptions) check(call *cli.Call) error {
	if err := call.Flags.Exclusive("all", "at"); err != nil {
		return err
	}
	if err := call.Flags.Exclusive("all", "roll-only"); err != nil {
		return err
	}
	if o.rollOnly && len(call.Args) > 1 {
		return fault.New(fault.Usage, "--roll-only is for a patient whose sheet is elsewhere").
			Try("leave out the patient, or the flag")
	}
	return nil
}

func healLine(t roll.Treatment) string {
	line := "jasci heal SHEET --tended " + t.Quality.String()
	if t.At != nil {
		line += " --at " + t.At.String()
	}
	return line
}
