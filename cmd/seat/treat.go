package seat

import "jasci/cmd/view"

func (p *player) treat() (view.Value, error) {
	args := p.objects(p.Args, 1)
	if len(args) == 0 {
		return p.runAsMe(word(p.me))
	}
	if len(args) > 1 {
		return nil, p.wrongArgs()
	}
	patients, err := p.Cast.All(args[0])
	if err != nil {
		return nil, err
	}
	for _, patient := range p.fight.Members(patients) {
		if !p.isOfParty(patient) && !patient.Surrendered {
			return nil, refuse("%s is neither of the party nor a prisoner", patient.Name).Try("treat one who is")
		}
	}
	return p.runAsMe(args[0])
}
