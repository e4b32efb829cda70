package fight

import (
	"cmp"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/names"
)

// inOneHold reports whether either of two combatants is grappling the other.
func inOneHold(a, b *Member) bool {
	return a.Status.IsGrappled() && a.HeldBy(b.Character) || b.Status.IsGrappled() && b.HeldBy(a.Character)
}

// HolderOf returns the combatant who is grappling the given one, or nil.
func (f *Fight) HolderOf(held *Member) *Member {
	if !held.Status.IsGrappled() {
		return nil
	}
	for _, m := range f.Order {
		if m.TakesTurns() && held.HeldBy(m.Character) {
			return m
		}
	}
	return nil
}

// VictimOf returns a combatant whom the given one is grappling, or nil.
func (f *Fight) VictimOf(holder *Member) *Member {
	for _, m := range f.Order {
		if m.Status.IsGrappled() && m.TakesTurns() && m.HeldBy(holder.Character) {
			return m
		}
	}
	return nil
}

// endHoldsOf ends every grapple that a combatant is in, as grappler or as
// victim.
func (f *Fight) endHoldsOf(r *roll.Resolver, m *Member) {
	for victim := f.VictimOf(m); victim != nil; victim = f.VictimOf(m) {
		r.Free(victim.Character)
	}
	if m.Status.IsGrappled() {
		r.Free(m.Character)
	}
}

// endBrokenHolds frees each grappled combatant whose grappler is dead, has left
// the fight, or is out of reach.
func (f *Fight) endBrokenHolds(r *roll.Resolver) {
	for _, m := range f.Order {
		if m.Status.IsGrappled() && f.isHoldBroken(m) {
			r.Free(m.Character)
		}
	}
}

// isHoldBroken reports whether the one grappling a combatant is dead, gone or
// out of reach. A grappler who never joined the fight keeps their hold.
func (f *Fight) isHoldBroken(held *Member) bool {
	if holder := f.HolderOf(held); holder != nil {
		return held.isApartFrom(holder)
	}
	isHolder := func(m *Member) bool { return held.HeldBy(m.Character) }
	return slices.ContainsFunc(f.Order, isHolder) || slices.ContainsFunc(f.Removed, isHolder)
}

// isApartFrom reports whether two members both have positions and are out of
// each other's reach.
func (m *Member) isApartFrom(other *Member) bool {
	return m.Placed && other.Placed && m.FeetTo(other) > Reach
}

// closeUp moves a member into reach of their partner in a grapple.
func (m *Member) closeUp(other *Member) {
	if m.isApartFrom(other) {
		m.Position = other.Position - Reach*m.wayTo(other)
	}
}

// settleHolds updates the grapples of characters who join a fight. A newcomer
// is freed if their grappler is not in the fight. Otherwise a newcomer moves
// next to their partner in the grapple. If both partners are new, only an enemy
// moves.
func (f *Fight) settleHolds(r *roll.Resolver, newcomers []*Member) {
	f.adoptHolds()
	for _, m := range newcomers {
		if m.Status.IsGrappled() && f.HolderOf(m) == nil {
			r.Free(m.Character)
		}
		other := cmp.Or(f.HolderOf(m), f.VictimOf(m))
		if other != nil && (m.Side == SecondSide || !slices.Contains(newcomers, other)) {
			m.closeUp(other)
		}
	}
}

// adoptHolds links each grappled combatant to their grappler's sheet, where
// only the grappler's name was recorded. That happens with a ready-made NPC,
// such as "Raider", who has no sheet until they join the fight.
func (f *Fight) adoptHolds() {
	all := f.Characters()
	for _, held := range all {
		if !held.Status.IsGrappled() || held.HolderFile() != "" || slices.ContainsFunc(all, held.HeldBy) {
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
