package roll

import (
	"path/filepath"
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func (r *Resolver) grapple(req *Request) (Plan, error) {
	if err := r.checkEscape(req); err != nil {
		return nil, err
	}
	toHit := r.newTest(req.Attacker.Character, rules.Attacks, rules.Unarmed)
	return Plan{{Kind: Grapple, weapon: BareHands, escape: req.Escape, toHit: toHit}}, nil
}

func (r *Resolver) checkEscape(req *Request) error {
	c := req.Attacker.Character
	switch {
	case req.Escape && len(req.Defenders) == 0:
		return r.checkHold(nil, c)
	case req.Escape:
		return r.checkHold(req.Defenders[0].Character, c)
	}
	return nil
}

// checkHold refuses unless holder, or anyone if that is nil, is holding held.
func (r *Resolver) checkHold(holder, held *sheet.Character) error {
	if !held.Status.Held() {
		return fault.New(fault.NotAllowed, "%s is not grappled", held.Name).Suggest(fault.NameHeldFirst)
	}
	if holder == nil || held.HeldBy(holder) {
		return nil
	}
	if r.Strict { // and so may not hear of the holder
		return fault.New(fault.NotAllowed, "%s is not held by %s", held.Name, holder.Name).Suggest(fault.SeeFight)
	}
	by := held.Status.GrappledBy
	if file := held.HolderFile(); file != "" {
		by += " (" + filepath.Base(file) + ")"
	}
	return fault.New(fault.NotAllowed, "%s is held by %s, not by %s", held.Name, by, holder.Name).
		Try("name the holder's sheet")
}

// settleGrapple applies a contest that the attacker has won.
func (r *Resolver) settleGrapple(s *Strike, defender *sheet.Character) {
	switch {
	case !s.escape:
		defender.SetHolder(s.attackerName, s.origin)
		r.Tell(defender, Event{Type: Grappled, Other: s.attackerName})
	case s.attacker != nil:
		r.Free(s.attacker)
	}
}

// Free ends the hold on a character who is held.
func (r *Resolver) Free(c *sheet.Character) {
	r.Tell(c, Event{Type: Freed, Other: c.Status.GrappledBy})
	c.Free()
}

// Release ends a hold without a roll. holder is nil if that sheet is elsewhere.
func (r *Resolver) Release(holder, held *sheet.Character) error {
	if err := r.checkHold(holder, held); err != nil {
		return err
	}
	r.Free(held)
	return nil
}

// EndHolds ends every hold, among these characters, whose holder is dead, or in which
// either of the two has had a rest or a night.
func (r *Resolver) EndHolds(all []*sheet.Character) {
	for _, c := range all {
		if c.Status.Held() && (holderIsDead(c, all) || r.Log.outlastsHoldOn(c)) {
			r.Free(c)
		}
	}
}

func (log Log) outlastsHoldOn(held *sheet.Character) bool {
	return slices.ContainsFunc(log, func(e Event) bool { return e.isRest() && (e.Of == held || held.HeldBy(e.Of)) })
}

// holderIsDead reports whether the holder is among these, and dead. A hold that
// goes by name lasts while anyone of that name lives.
func holderIsDead(held *sheet.Character, all []*sheet.Character) bool {
	found := false
	for _, c := range all {
		if !held.HeldBy(c) {
			continue
		}
		if !c.Body.Dead {
			return false
		}
		found = true
	}
	return found
}
