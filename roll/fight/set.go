package fight

import (
	"cmp"

	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// MemberEdit is the GM's direct edits to a combatant's initiative, position,
// side and cover. A nil field changes nothing.
type MemberEdit struct {
	Initiative *int
	Position   *int
	Side       *Side
	Cover      *rules.Cover
}

// Set applies the GM's edits to a member, without using any of the member's
// turn.
func (f *Fight) Set(r *roll.Resolver, m *Member, changes MemberEdit) error {
	if err := m.checkInFight(); err != nil {
		return err
	}
	if changes.Initiative != nil {
		f.reorder(r, m, *changes.Initiative, func() int { return f.countAbove(*changes.Initiative - 1) })
	}
	if changes.Side != nil && *changes.Side != m.Side {
		m.Side = *changes.Side
		m.Control = OnRequest
	}
	if m.Side == SecondSide && !m.Placed {
		m.Position, _ = r.Rules.Feet(f.Range) // point-blank range has no length in feet, so ignore the error and use 0
	}
	m.Position = *cmp.Or(changes.Position, &m.Position)
	if changes.Cover != nil {
		m.Cover = *changes.Cover
		m.FoundCover = false
	}
	m.Placed = m.Placed || m.Side != NoSide || changes.Position != nil
	f.endBrokenHolds(r)
	return nil
}

// Assign tells the automatic tactics which enemy a combatant should attack
// while that is possible. A nil target lets the tactics choose again.
func (f *Fight) Assign(m, target *Member) error {
	if target == nil {
		m.Assigned = nil
		return nil
	}
	if !m.Opposes(target) {
		return fault.New(fault.NotAllowed, "%s is no enemy of %s in this fight", target.Name, m.Name).
			Suggest(fault.SeeFight)
	}
	if !target.Stands() {
		return fault.New(fault.NotAllowed, "%s is out of the fight", target.Name).Suggest(fault.SeeFight)
	}
	m.Assigned = target
	return nil
}

// SetControlOfAll sets whether the automatic tactics or the GM play the whole
// enemy side, including later arrivals.
func (f *Fight) SetControlOfAll(control Control) error {
	if !f.HasSides() {
		return fault.New(fault.NotAllowed, "the fight has no second side to play itself").Suggest(fault.GiveSides)
	}
	f.Control = control
	for _, m := range f.Order {
		if m.Side == SecondSide {
			m.Control = OnRequest
		}
	}
	return nil
}

// SetControl sets whether the automatic tactics or the GM play one combatant,
// of either side.
func (m *Member) SetControl(control Control) error {
	if m.Side == NoSide {
		return onNoSide(m)
	}
	m.Control = control
	return nil
}
