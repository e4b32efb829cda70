package camp

import (
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Rest gives a party a short rest.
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

// Sleep passes a night for a party, after the bedtime meal if the edition has
// one. The characters may be told to stay awake instead, and then the command
// fails if any of them falls asleep.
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

// staysAwake reports whether a character manages to stay awake all night. The
// first night needs no roll, and each further night in a row needs a Willpower
// check.
func staysAwake(r *roll.Resolver, c *sheet.Character) bool {
	return c.Status.NightsAwake == 0 || r.PassesCheck(c, rules.Willpower, &r.Rules.StayAwakeDC, roll.ForStayAwake)
}

// settleIn returns the characters who can start a rest or a night. It returns
// an error if anyone is mortally wounded or bleeding, since they would die
// before the rest ends. With --force, it lets them die instead.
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
