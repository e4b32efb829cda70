package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Rest is a short rest for a party.
func (r *Resolver) Rest(party []*sheet.Character) error {
	party, err := r.settleIn(party)
	if err != nil {
		return err
	}
	for _, c := range party {
		r.Pass(c, ShortRest)
	}
	return nil
}

// Sleep passes a night for a party. With skip they try to stay awake, and it
// succeeds if all of them do.
func (r *Resolver) Sleep(party []*sheet.Character, skip bool) error {
	party, err := r.settleIn(party)
	if err != nil {
		return err
	}
	for _, c := range party {
		switch {
		case !skip:
			r.Pass(c, NightAsleep)
		case r.staysAwake(c):
			r.Pass(c, NightAwake)
		default:
			r.fail()
			r.Pass(c, NightAsleep)
		}
	}
	return nil
}

// staysAwake takes a check on every night in a row but the first.
func (r *Resolver) staysAwake(c *sheet.Character) bool {
	return c.Status.NightsAwake == 0 || r.passes(c, rules.Willpower, &r.Rules.StayAwakeDC, ForStayAwake)
}

// settleIn returns those of a party who can start a rest or a night. A crisis or
// bleeding would kill long before either ends, so one stops everybody unless forced.
func (r *Resolver) settleIn(party []*sheet.Character) ([]*sheet.Character, error) {
	party, err := r.Living(party)
	if err != nil {
		return nil, err
	}
	var resting []*sheet.Character
	for _, c := range party {
		if !c.Body.InDanger() {
			resting = append(resting, c)
			continue
		}
		refusal := fault.New(fault.InCrisis, "%s, which would kill long before a rest ends", danger(c))
		if err := r.UnlessForced(refusal.Suggest(fault.TreatFirst)); err != nil {
			return nil, err
		}
		r.Pass(c, Neglect)
	}
	return resting, nil
}

func danger(c *sheet.Character) string {
	if crises := c.Body.Crises().Parts(); len(crises) > 0 {
		return c.Name + "'s " + crises[0].Words() + " is in crisis"
	}
	return c.Name + " is bleeding"
}
