package fight

import (
	"cmp"

	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Changes is what the GM sets for a member by hand. Whatever is nil stays as it is.
type Changes struct {
	Initiative *int
	Position   *int
	Side       *Side
	Cover      *rules.Cover
}

// Set makes changes that cost the member nothing.
func (f *Fight) Set(r *roll.Resolver, m *Member, changes Changes) error {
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
		m.Position, _ = r.Rules.Feet(f.Range) // point blank is 0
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

// Assign has the tactics attack one enemy while they can or, for nil, choose for themselves.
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

// SetControlOfAll gives all of the second side, with any latecomers, to the tactics or to the GM.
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

// SetControl gives one member, of either side, to the tactics or takes them back.
func (m *Member) SetControl(control Control) error {
	if m.Side == NoSide {
		return onNoSide(m)
	}
	m.Control = control
	return nil
}
