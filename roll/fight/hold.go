package fight

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/names"
)

// inOneHold reports whether either of two characters is holding the other.
func inOneHold(a, b *sheet.Character) bool {
	return a.Status.Held() && a.HeldBy(b) || b.Status.Held() && b.HeldBy(a)
}

// holderOf returns the member who is holding a character, or nil.
func (e *Encounter) holderOf(held *sheet.Character) *Member {
	if !held.Status.Held() {
		return nil
	}
	return e.firstStanding(held.HeldBy)
}

// victimOf returns a member whom a character is holding, or nil.
func (e *Encounter) victimOf(holder *sheet.Character) *Member {
	if e.field.mustered && !e.field.anyHeld {
		return nil
	}
	return e.firstStanding(func(c *sheet.Character) bool { return c.HeldBy(holder) })
}

func (e *Encounter) firstStanding(fits func(*sheet.Character) bool) *Member {
	for _, m := range e.Order {
		if c, err := e.Character(m); err == nil && m.isIn() && fits(c) {
			return m
		}
	}
	return nil
}

// EndHolds ends the holds of the dead among some characters and, if any of those
// is in the fight, among all who are.
func (e *Encounter) EndHolds(r *roll.Resolver, involved []*sheet.Character) {
	if slices.ContainsFunc(involved, e.Has) {
		involved = slices.Concat(involved, e.Characters())
	}
	r.ReleaseFromDead(involved)
}

func (e *Encounter) releaseFromDead(r *roll.Resolver) {
	if !r.ReleaseFromDead(e.Characters()) {
		return
	}
	for _, m := range e.Order {
		e.notice(r, m)
	}
}

// adoptHolds finds a member for each hold that has only a name: that of a stock
// character, whom the fight has since given a sheet and a number.
func (e *Encounter) adoptHolds() {
	all := e.Characters()
	for _, held := range all {
		if !held.Status.Held() || held.HolderFile() != "" || slices.ContainsFunc(all, held.HeldBy) {
			continue
		}
		var holder *sheet.Character
		for _, c := range all {
			isCopy := c != held && !c.Body.Dead && names.Equal(names.Unnumbered(c.Name), held.Status.GrappledBy)
			if isCopy && (holder == nil || c.Name < holder.Name) {
				holder = c
			}
		}
		if holder != nil {
			held.SetHolder(holder.Name, holder.Origin)
		}
	}
}
