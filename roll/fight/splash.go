package fight

import (
	"slices"
	"strings"

	"jasci/roll"
)

// This file decides which bystanders an explosion catches, for typed and
// automatic attacks alike.

// membersNear returns the other living members within a given distance of a
// member, nearest first.
func (f *Fight) membersNear(feet int, centre *Member) (near []*Member) {
	for _, m := range f.Order {
		if m != centre && m.Placed && centre.Placed && m.TakesTurns() && m.FeetTo(centre) <= feet {
			near = append(near, m)
		}
	}
	slices.SortStableFunc(near, func(a, b *Member) int { return a.FeetTo(centre) - b.FeetTo(centre) })
	return near
}

// exposedNear returns the bystanders that an explosion centred on a member
// could catch, nearest first.
func (f *Fight) exposedNear(centre *Member, radius int) []*Member {
	return slices.DeleteFunc(f.membersNear(radius, centre), func(m *Member) bool { return !m.isInTheOpen() })
}

// splash adds nearby combatants as victims of a planned attack's explosions,
// unless the GM has said who is caught.
func (f *Fight) splash(r *roll.Resolver, m *Member, a *Attack) {
	for i := range a.Plan {
		if strike := &a.Plan[i]; strike.Radius() > 0 && len(a.Targets) == 1 && !a.NoBystanders {
			f.addBystanders(r, m, a, strike)
		}
	}
}

func (f *Fight) addBystanders(r *roll.Resolver, m *Member, a *Attack, strike *roll.Strike) {
	strike.ClearBystanders()
	room := r.Rules.MostSplashed
	for _, other := range f.exposedNear(a.Targets[0], strike.Radius()) {
		hasAnotherStrike := other == m && a.Dual // a dual wielder is spared their own blast, as their other shot is planned for an unhurt attacker
		if room == 0 || hasAnotherStrike {
			continue
		}
		if r.AddBystander(strike, f.defender(other, m), f.adjust[other.Side]) {
			room--
		}
	}
}

// WarnOfThoseSpared warns about members who were inside an explosion's radius
// but made no roll against it.
func (f *Fight) WarnOfThoseSpared(r *roll.Resolver, a *Attack) {
	strike := &a.Plan[0]
	if strike.Radius() == 0 || len(a.Targets) == 0 {
		return
	}
	var spared []string
	for _, m := range f.membersNear(strike.Radius(), a.Targets[0]) {
		if strike.Spares(m.Character) {
			spared = append(spared, m.Name)
		}
	}
	if len(spared) > 0 {
		r.Warn("also within the blast's %d ft, and not rolled for: %s", strike.Radius(), strings.Join(spared, ", "))
	}
}
