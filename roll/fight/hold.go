package fight

import (
	"cmp"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/names"
)

// inOneHold reports whether either of two members is holding the other.
func inOneHold(a, b *Member) bool {
	return a.Status.Held() && a.HeldBy(b.Character) || b.Status.Held() && b.HeldBy(a.Character)
}

// HolderOf returns the member who is holding another, or nil.
func (f *Fight) HolderOf(held *Member) *Member {
	if !held.Status.Held() {
		return nil
	}
	for _, m := range f.Order {
		if m.TakesTurns() && held.HeldBy(m.Character) {
			return m
		}
	}
	return nil
}

// VictimOf returns a member whom another is holding, or nil.
func (f *Fight) VictimOf(holder *Member) *Member {
	for _, m := range f.Order {
		if m.Status.Held() && m.TakesTurns() && m.HeldBy(holder.Character) {
			return m
		}
	}
	return nil
}

// freeFromDead ends the holds of the dead.
func (f *Fight) freeFromDead(r *roll.Resolver) {
	if slices.ContainsFunc(f.Order, func(m *Member) bool { return m.Status.Held() }) {
		r.ReleaseFromDead(f.Characters())
	}
}

// adoptHolds finds a member for each hold that has only a name: that of a stock
// character, whom the fight has since given a sheet and a number.
func (f *Fight) adoptHolds() {
	all := f.Characters()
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

// closeHolds moves a newcomer who is in a hold up to the other one in it. The first side keeps its places.
func (f *Fight) closeHolds(newcomers []*Member) {
	for _, m := range newcomers {
		other := cmp.Or(f.HolderOf(m), f.VictimOf(m))
		if other == nil || !m.Placed || !other.Placed || m.FeetTo(other) <= Reach {
			continue
		}
		if m.Side == SecondSide || !slices.Contains(newcomers, other) {
			m.Position = other.Position + Reach*cmp.Compare(m.Position, other.Position)
		}
	}
}
