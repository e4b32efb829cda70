package survival

import (
	"fmt"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type treatOptions struct {
	treatment roll.Treatment
	at        rules.PartSet
	rollOnly  bool
}

func treatCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "treat [MEDIC] [PATIENT...]",
		Short: "Roll Medicine to tend a wound or end a crisis",
		Long: `Treat one part of a patient, or of the medic if none is named. Without --at it
is the most urgent crisis, else the worst untended wound. Of several patients,
such as party, it treats each who has such a wound. In a fight, a lone name that
is a prisoner, or an ally of whoever has the turn, is treated by them.

  poor      DC 10  heals 1 a night; does not end a crisis
  standard  DC 15  heals 1 a rest and 3 a night; ends a crisis
  well      DC 18  heals 2 a rest and all in a night; ends a crisis at 1 CP

In the 2026 edition the DCs are 5, 10 and 15, and bleeding is treated first:
standard or well stops it.`,
		Example: `jasci treat ana john --supplies bandage
jasci treat ana john --all --quality poor
jasci treat ana --roll-only --at left-arm --quality well`,
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.Forcible|cli.Adjustable|cli.HasOdds|cli.Acts, treatOptions{}, &view.Report{})
}

func (o *treatOptions) Define(f *cli.Flags) {
	cli.PartFlag(f, &o.at, "the part to treat")
	careFlags(f, &o.treatment)
	f.Toggle(&o.treatment.All, "all", "one try at each part that is in crisis or untended")
	f.Toggle(&o.rollOnly, "roll-only", "the patient's sheet is elsewhere: print their heal line")
}

func careFlags(f *cli.Flags, t *roll.Treatment) {
	t.Quality = rules.Standard
	cli.Choice(f, &t.Quality, "quality QUALITY", "well, standard or poor (standard)", &rules.Qualities)
	f.Text(&t.Supplies, "supplies ITEM", "use one, the medic's or else the patient's").
		CompleteWith(cli.PartyItems(rules.Medical))
}

// IsTarget reports whether the only character named in a treatment is the
// patient. That is so if they have surrendered, or are an ally of whoever has
// the turn.
func (o *treatOptions) IsTarget(call *cli.Call, named *sheet.Character) bool {
	return !o.rollOnly && call.IsActedOnByTurn(named, (*fight.Member).WouldTreat)
}

func (o *treatOptions) Run(call *cli.Call) (view.Value, error) {
	if err := o.check(call); err != nil {
		return nil, err
	}
	medic, f, err := call.Member()
	if err != nil {
		return nil, err
	}
	treatments, err := o.treatments(call, f)
	if err != nil {
		return nil, err
	}
	if call.Odds {
		return call.Report, treatmentOdds(call, f, medic, treatments)
	}
	if err := f.TreatEach(call.Resolver, medic, treatments); err != nil {
		return nil, err
	}
	if o.treatment.Supplies == "" && len(call.Resolver.Log.Checks()) > 0 {
		noteUnusedSupplies(call, treatments[0].By(medic))
	}
	if len(call.Objects) == 0 && !o.rollOnly && call.ActedForAnother() {
		yours := shell.Join("jasci", "treat", campaign.MySheet, call.Args[0])
		call.Note("that was " + medic.Name + "'s own treatment; for yours of them: " + yours)
	}
	switch first := treatments[0]; {
	case o.rollOnly && !call.Resolver.HasFailed():
		offerHealLine(call, first.Care)
	case len(call.Resolver.Log.Checks()) > 0:
	case len(treatments) == 1:
		call.Note(first.Patient.Name + " has no wound that needs tending")
	case len(first.Care.Tried) > 0:
		call.Note("nobody has a wound that is still to be tried")
	default:
		call.Note("nobody has a wound that needs tending")
	}
	return call.Report, nil
}

func noteUnusedSupplies(call *cli.Call, treatment roll.Treatment) {
	if best := treatment.BestSupplies(); best != nil {
		call.Note(fmt.Sprintf("no supplies were used: %s would add %d", shell.Join("--supplies", best.Name), best.Bonus))
	}
}

// treatments returns the treatment that the flags describe for each patient.
func (o *treatOptions) treatments(call *cli.Call, f *fight.Fight) ([]fight.Treat, error) {
	patients, err := o.patients(call)
	if err != nil {
		return nil, err
	}
	tried, err := call.TriedWounds()
	treatments := make([]fight.Treat, len(patients))
	for i, patient := range patients {
		t := &treatments[i]
		t.Care = o.treatment
		t.Care.At = call.Resolver.PartToTend(patient, o.at)
		t.Care.Tried = tried
		if patient != nil {
			t.Patient = f.Member(patient)
			t.Care.OwnSupplies = !call.SeesGearOf(patient)
		}
	}
	return treatments, err
}

// patients returns the characters to treat. A nil entry stands for a patient
// whose sheet is on another player's machine.
func (o *treatOptions) patients(call *cli.Call) ([]*sheet.Character, error) {
	if o.rollOnly {
		return []*sheet.Character{nil}, nil
	}
	if len(call.Objects) == 0 {
		return call.Actors, nil
	}
	return call.Cast.All(call.Objects...)
}

func treatmentOdds(call *cli.Call, f *fight.Fight, medic *fight.Member, treatments []fight.Treat) error {
	if len(treatments) > 1 {
		return fault.New(fault.Usage, "the odds of a treatment need one patient").Try("name one")
	}
	if err := f.ReadyForOdds(call.Resolver, medic, treatments[0]); err != nil {
		return err
	}
	odds, err := call.Resolver.TreatOdds(treatments[0].By(medic))
	call.Report.Odds = odds
	return err
}

func (o *treatOptions) check(call *cli.Call) error {
	if err := call.Flags.Exclusive("all", "at"); err != nil {
		return err
	}
	if err := call.Flags.Exclusive("all", "roll-only"); err != nil {
		return err
	}
	if o.rollOnly && len(call.Objects) > 0 {
		return fault.New(fault.Usage, "--roll-only is for a patient whose sheet is elsewhere").
			Try("leave out the patient, or the flag")
	}
	return nil
}

// offerHealLine prints a "jasci heal" command for a patient's player to run on
// their own machine. Its --id comes before the sheet's name, because a command
// cut off after the name would otherwise heal the patient in full.
func offerHealLine(call *cli.Call, t roll.Treatment) {
	var rolled cli.RolledFlags
	rolled.Add("tended", t.Quality.String())
	if t.At != nil {
		rolled.Add("at", t.At.String())
	}
	words := append([]string{"jasci", "heal", "--id", call.NewID(rolled), campaign.MySheet}, rolled.Words()...)
	call.SuggestLines("The patient runs, with their own sheet:", shell.Join(words...))
}
