package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Rest is a short rest for a party.
func (r *Resolver) Rest(party []*sheet.Character) error {
	party, err := r.settleIn(party)
	for _, c := range party {
		r.Tell(c, Event{Type: Rested})
		r.mend(c, func(row rules.TreatmentRow) int { return row.ShortRest })
	}
	return err
}

// Sleep passes a night for a party. With skip they try to stay awake, and it
// succeeds if all of them do.
func (r *Resolver) Sleep(party []*sheet.Character, skip bool) error {
	party, err := r.settleIn(party)
	for _, c := range party {
		r.night(c, skip)
	}
	return err
}

func (r *Resolver) night(c *sheet.Character, skip bool) {
	status := &c.Status
	if skip && (status.NightsAwake == 0 || r.passes(c, rules.Willpower, &r.Rules.StayAwakeDC, ForStayAwake)) {
		status.NightsAwake++
		r.Tell(c, Event{Type: StayedAwake, Count: status.NightsAwake})
	} else {
		r.require(!skip)
		status.NightsAwake = 0
		r.Tell(c, Event{Type: Slept, Count: 1})
		r.mend(c, func(row rules.TreatmentRow) int { return row.LongRest })
	}
	if status.FoodPoisoning {
		status.FoodPoisoning = false
		r.Tell(c, Event{Type: Recovered})
	}
}

// mend heals each tended part by its row of the treatment table.
func (r *Resolver) mend(c *sheet.Character, points func(rules.TreatmentRow) int) {
	before := r.watch(c)
	for i, p := range c.Body.Parts {
		if p.Tended != rules.Untended {
			c.Body.Heal(rules.Part(i), points(r.Rules.Treatment[p.Tended]))
		}
	}
	r.tellChanges(c, before, "")
}

// settleIn returns those of a party who can start a rest or a night. A crisis
// would run out long before either ends, so one stops everybody unless forced.
func (r *Resolver) settleIn(party []*sheet.Character) ([]*sheet.Character, error) {
	party, err := r.Living(party)
	var resting []*sheet.Character
	for _, c := range party {
		crises := c.Body.Crises().Parts()
		if len(crises) == 0 {
			resting = append(resting, c)
			continue
		}
		refusal := fault.New(fault.InCrisis, "%s's %s is in crisis, which would kill long before a rest ends", c.Name, crises[0].Words()).
			Try("use jasci treat first")
		if err := r.unlessForced(refusal); err != nil {
			return nil, err
		}
		before := r.watch(c)
		for !c.Body.Dead {
			c.Body.EndTurn()
		}
		r.tellChanges(c, before, "")
	}
	return resting, err
}
