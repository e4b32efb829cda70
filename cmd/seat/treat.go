package seat

import (
	"slices"

	"jasci/cmd/journal"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func (p *player) treat() (view.Value, error) {
	patient, err := p.patient()
	if err != nil {
		return nil, err
	}
	if err := p.checkSupplies(patient); err != nil {
		return nil, err
	}
	result, err := p.runAsMe(word(patient))
	if err != nil || p.fight.IsOn() {
		return result, err
	}
	p.Entry.Seat.Treated = journal.TreatedIn(p.Resolver.Log)
	return result, p.checkFirstTry()
}

func (p *player) patient() (*fight.Member, error) {
	if len(p.Args) == 0 {
		return p.me, nil
	}
	patient, err := p.onlyObject()
	switch {
	case err != nil:
		return nil, err
	case !p.isOfParty(patient) && !patient.Surrendered:
		return nil, refuse("%s is neither of the party nor a prisoner", patient.Name).Try("treat one who is")
	case p.fight.IsOn() && !patient.IsPresent():
		return nil, refuse("%s is not in the fight", patient.Name).Try("wait until it has ended")
	}
	return patient, nil
}

// checkSupplies keeps a player from searching a prisoner by naming things.
func (p *player) checkSupplies(patient *fight.Member) error {
	supplies := p.Flags.TextOf("supplies")
	if supplies == "" || p.isOfParty(patient) {
		return nil
	}
	isMedical := sheet.OfKind(rules.Medical)
	found, err := p.Seat.Find(supplies, isMedical)
	if err != nil {
		return err
	}
	if !isMedical(found[0]) {
		return refuse("%s is not a medical supply", found[0].Name).Try("name one that you carry")
	}
	return p.Flags.Set("supplies", found[0].Name)
}

// checkFirstTry refuses a wound that this seat has tried to treat since the GM's last step.
func (p *player) checkFirstTry() error {
	now := p.Entry.Seat
	history, err := p.Campaign.Store.History()
	if err != nil || len(now.Treated) == 0 {
		return err
	}
	for step := range history.Newest(history.At, 0) {
		then := journal.SeatOf(step.Journal)
		if then == nil {
			break
		}
		if then.Sheet == now.Sheet && slices.Contains(then.Treated, now.Treated[0]) {
			return refuse("%s has had a try at that %s already", p.Seat.Name, now.Treated[0].Part.Words()).
				Try("treat another wound with --at, or wait for the GM's next step")
		}
	}
	return nil
}
