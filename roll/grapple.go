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

// checkHold returns an error unless a character is held by the given grappler.
// A nil grappler matches anyone.
func (r *Resolver) checkHold(holder, held *sheet.Character) error {
	if !held.Status.IsGrappled() {
		return fault.New(fault.NotAllowed, "%s is not grappled", held.Name).Suggest(fault.NameHeldFirst)
	}
	if holder == nil || held.HeldBy(holder) {
		return nil
	}
	if r.Strict { // the error for a player omits the real grappler's name, which may be secret
		return fault.New(fault.NotAllowed, "%s is not held by %s", held.Name, holder.Name).Suggest(fault.SeeFight)
	}
	by := held.Status.GrappledBy
	if file := held.HolderFile(); file != "" {
		by += " (" + filepath.Base(file) + ")"
	}
	return fault.New(fault.NotAllowed, "%s is held by %s, not by %s", held.Name, by, holder.Name).
		Try("name the holder's sheet")
}

// settleGrapple applies a grapple or an escape that the attacker has won.
func (r *Resolver) settleGrapple(s *Strike, defender *sheet.Character) {
	switch {
	case !s.escape:
		defender.SetHolder(s.attackerName, s.origin)
		r.Tell(defender, Event{Type: Grappled, Other: s.attackerName})
	case s.attacker != nil:
		r.Free(s.attacker)
	}
}

// Free ends the grapple that holds a character.
func (r *Resolver) Free(c *sheet.Character) {
	r.Tell(c, Event{Type: Freed, Other: c.Status.GrappledBy})
	c.Free()
}

// Release has a grappler let go of their victim, without a roll. Pass a nil
// grappler if their sheet is on another machine.
func (r *Resolver) Release(holder, held *sheet.Character) error {
	if err := r.checkHold(holder, held); err != nil {
		return err
	}
	r.Free(held)
	return nil
}

// EndHolds frees each grappled character whose grappler is dead. It also ends a
// grapple if the log shows that the grappler or the victim rested or passed a
// night.
func (r *Resolver) EndHolds(all []*sheet.Character) {
	for _, c := range all {
		if c.Status.IsGrappled() && (holderIsDead(c, all) || r.Log.outlastsHoldOn(c)) {
			r.Free(c)
		}
	}
}

func (log Log) outlastsHoldOn(held *sheet.Character) bool {
	return slices.ContainsFunc(log, func(e Event) bool { return e.isRest() && (e.Of == held || held.HeldBy(e.Of)) })
}

// holderIsDead reports whether the one grappling a character is in the given
// list and is dead. If the grappler is known only by name, everyone of that
// name must be dead.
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
