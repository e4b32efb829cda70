package camp

import (
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Rest is a short rest for a party.
func Rest(r *roll.Resolver, party []*sheet.Character) error {
	party, err := settleIn(r, party)
	if err != nil {
		return err
	}
	for _, c := range party {
		r.Pass(c, roll.ShortRest)
	}
	return nil
}

// Sleep passes a night for a party, after any meal that the edition has with it. With skip
// they try to stay awake, and it succeeds if all of them do.
func Sleep(r *roll.Resolver, party []*sheet.Character, menu Menu, skip bool) error {
	party, err := settleIn(r, party)
	if err != nil {
		return err
	}
	if err := haveSupper(r, party, menu); err != nil {
		return err
	}
	for _, c := range party {
		switch {
		case !skip:
			r.Pass(c, roll.NightAsleep)
		case staysAwake(r, c):
			r.Pass(c, roll.NightAwake)
		default:
			r.Fail()
			r.Pass(c, roll.NightAsleep)
		}
	}
	return nil
}

func haveSupper(r *roll.Resolver, party []*sheet.Character, menu Menu) error {
	if !r.Rules.EatsAtBedtime() {
		return refuseMenu(r.Rules, menu)
	}
	if err := checkMenu(r, party, &menu); err != nil {
		return err
	}
	meal(r, party, party, &menu)
	return nil
}

func refuseMenu(tables *rules.Tables, menu Menu) error {
	if menu.Food == "" && menu.Drink == "" && menu.Pantry == nil && !menu.NoSpoiled && !menu.Share {
		return nil
	}
	return fault.New(fault.Usage, "a night of the %s edition has no meal in it", tables.Edition).
		Suggest(fault.EatApart)
}

// staysAwake takes a check on every night in a row but the first.
func staysAwake(r *roll.Resolver, c *sheet.Character) bool {
	return c.Status.NightsAwake == 0 || r.PassesCheck(c, rules.Willpower, &r.Rules.StayAwakeDC, roll.ForStayAwake)
}

// settleIn returns those of a party who can start a rest or a night. A crisis or
// bleeding would kill long before either ends, so one stops everybody unless forced.
func settleIn(r *roll.Resolver, party []*sheet.Character) ([]*sheet.Character, error) {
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
		r.Pass(c, roll.Neglect)
	}
	return resting, nil
}

func danger(c *sheet.Character) string {
	if crises := c.Body.Crises().Parts(); len(crises) > 0 {
		return c.Name + "'s " + crises[0].Words() + " is in crisis"
	}
	return c.Name + " is bleeding"
}
