package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func (r *Resolver) grapple(req *Request) (Plan, error) {
	c := req.Attacker.Character
	plan := Plan{{Kind: Grapple, weapon: BareHands, escape: req.Escape, hit: newTest(c, rules.Unarmed)}}
	if req.Escape {
		var holder *sheet.Character
		if len(req.Defenders) > 0 {
			holder = req.Defenders[0].Character
		}
		return plan, checkHold(holder, c)
	}
	armed := func(hand sheet.Hand) bool {
		return c.Wielding(hand, rules.Melee) != nil || c.Wielding(hand, rules.Gun) != nil
	}
	if armed(sheet.MainHand) && armed(sheet.OffHand) {
		return plan, r.unlessForced(fault.New(fault.NotAllowed, "%s cannot grapple with a weapon in each hand", c.Name).Try("use jasci unequip"))
	}
	return plan, nil
}

// checkHold refuses unless holder, or anyone if that is nil, is holding held.
func checkHold(holder, held *sheet.Character) error {
	by := held.Status.GrappledBy
	if by == "" {
		return fault.New(fault.NotAllowed, "%s is not grappled", held.Name).
			Try("--escape names the one held first; --release names the holder first, or only the one held")
	}
	if holder != nil && !names.Equal(by, holder.Name) {
		return fault.New(fault.NotAllowed, "%s is held by %s, not by %s", held.Name, by, holder.Name).Try("name the holder's sheet")
	}
	return nil
}

// settleGrapple applies a contest that the attacker has won.
func (r *Resolver) settleGrapple(s *Strike, defender *sheet.Character) {
	switch {
	case !s.escape:
		defender.Status.GrappledBy = s.by
		r.Tell(defender, Event{Type: Grappled, Other: s.by})
	case s.attacker != nil:
		r.free(s.attacker)
	}
}

func (r *Resolver) free(c *sheet.Character) {
	r.Tell(c, Event{Type: Freed, Other: c.Status.GrappledBy})
	c.Status.GrappledBy = ""
}

// Release ends a hold without a roll. holder is nil if that sheet is elsewhere.
func (r *Resolver) Release(holder, held *sheet.Character) error {
	err := checkHold(holder, held)
	if err == nil {
		r.free(held)
	}
	return err
}

// ReleaseFromDead ends every hold, among these characters, whose holder is
// dead. It reports whether there was one.
func (r *Resolver) ReleaseFromDead(all []*sheet.Character) (released bool) {
	for _, c := range all {
		holder := func(dead bool) bool {
			return slices.ContainsFunc(all, func(h *sheet.Character) bool {
				return h != c && h.Body.Dead == dead && names.Equal(h.Name, c.Status.GrappledBy)
			})
		}
		if c.Status.GrappledBy != "" && holder(true) && !holder(false) {
			r.free(c)
			released = true
		}
	}
	return released
}
