package fight

import (
	"cmp"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
)

// Each combatant has one turn a round, even if the turn order is rearranged:
// the next turn always goes to the first who has not had theirs.

// HasTurn reports whether a member's turn has begun, and has not ended.
func (f *Fight) HasTurn(m *Member) bool { return !m.isOutsider && m == f.Current() && !m.Done }

// Next ends the current turn, and starts the turn of the next member who can
// take one.
func (f *Fight) Next(r *roll.Resolver) error {
	m := f.Current()
	if m.Missing != nil {
		return m.Missing
	}
	hadTurnToEnd := !m.Done
	f.endTurn(r, m)
	if !hadTurnToEnd && !slices.ContainsFunc(f.Order, (*Member).TakesTurns) {
		return fault.New(fault.Dead, "nobody in the fight is alive").Suggest(fault.EndFight)
	}
	return f.passTurn(r)
}

// endTurn marks a combatant's turn as over, and advances their death
// countdowns, bleeding and status effects by one turn.
func (f *Fight) endTurn(r *roll.Resolver, m *Member) {
	if m.Done {
		return
	}
	fresh := m.Fresh
	disabling := m.Status.Effects.Disabling()
	m.Done = true
	m.LostTurn = disabling != nil && !slices.Contains(fresh, disabling.Name)
	m.Fresh = nil
	if m.Body.Dead {
		return
	}
	if m.Fled { // once a combatant has fled, the fight stops advancing their wounds and status effects
		r.Tell(m.Character, roll.Event{Type: roll.TurnEnded})
		return
	}
	r.EndTurn(m.Character, fresh)
	if m.Body.Dead {
		f.endBrokenHolds(r)
	}
}

// passTurn gives the turn to the next member, if there is one.
func (f *Fight) passTurn(r *roll.Resolver) error {
	for {
		for i, m := range f.Order {
			switch {
			case m.Done || m.Fled:
			case m.Missing != nil:
				return m.Missing
			case m.Body.Dead || f.IsSurprised(m):
				m.Done = true
			default:
				f.Turn = i
				f.beginTurn(r, m)
				return nil
			}
		}
		if !slices.ContainsFunc(f.Order, (*Member).TakesTurns) {
			return nil
		}
		f.beginRound()
	}
}

func (f *Fight) beginRound() {
	f.Round++
	for _, m := range f.Order {
		m.Done = false
	}
}

// refresh restores a member's action and movement for a new turn, unless the
// member is resuming a delayed turn.
func (m *Member) refresh() {
	if !m.Delayed {
		m.Moving = false
		m.Exposed = false
		m.Spent = Spent{Travelled: m.Debt}
		m.Debt = 0
	}
	m.Delayed = false
}

func (f *Fight) beginTurn(r *roll.Resolver, m *Member) {
	m.refresh()
	if r.Recording {
		r.Tell(m.Character, roll.Event{Type: roll.TurnBegan})
	}
	if m.Status.IsGrappled() {
		f.endBrokenHolds(r)
	}
}

// Delay moves a combatant to just after another in the turn order. If it was
// the delayer's turn, that turn is suspended until their new place comes up.
func (f *Fight) Delay(r *roll.Resolver, m, leader *Member) error {
	if err := cmp.Or(m.checkInFight(), leader.checkInFight()); err != nil {
		return err
	}
	hasTurn := f.HasTurn(m)
	switch {
	case m.Fled:
		return hasFled(m)
	case m == leader:
		return fault.New(fault.Usage, "%s cannot wait for themselves", m.Name).Try("name someone else")
	case hasTurn && (leader.Done || leader.Fled):
		return fault.New(fault.NotAllowed, "%s has no turn left in this round, so %s would lose theirs",
			leader.Name, m.Name).Suggest(fault.SetInitiative)
	}
	f.reorder(r, m, leader.Initiative, func() int { return slices.Index(f.Order, leader) + 1 })
	if !hasTurn {
		return nil
	}
	m.Delayed = true
	return f.passTurn(r)
}

// reorder gives a combatant a new initiative and a new place in the turn order.
// A callback picks the place, while the combatant is out of the order. The
// current turn stays with the same character.
func (f *Fight) reorder(r *roll.Resolver, m *Member, initiative int, find func() int) {
	current := f.Current()
	f.Order = without(f.Order, m)
	f.Order = slices.Insert(f.Order, find(), m)
	f.Turn = slices.Index(f.Order, current)
	r.Tell(m.Character, roll.Event{Type: roll.Reordered, From: new(m.Initiative), To: &initiative})
	m.Initiative = initiative
}

func without(members []*Member, m *Member) []*Member {
	return slices.DeleteFunc(members, func(other *Member) bool { return other == m })
}

// EndTurnsOutside lets one turn pass for each character of a party. It refuses
// any character who is in the fight.
func (f *Fight) EndTurnsOutside(r *roll.Resolver, party []*sheet.Character) error {
	party, err := r.Living(party)
	if err != nil {
		return err
	}
	for _, c := range party {
		if f.Has(c) {
			return fault.New(fault.NotAllowed, "%s is in the fight, which counts the turns", c.Name).
				Suggest(fault.NextTurn)
		}
		r.Pass(c, roll.Turn)
	}
	return nil
}

// WarnOfLongWait warns if a character who is about to rest or sleep is still in
// the fight.
func (f *Fight) WarnOfLongWait(r *roll.Resolver, party []*sheet.Character) {
	if i := slices.IndexFunc(party, f.Has); i >= 0 {
		r.Warn("%s is in the middle of a fight, which is still in round %d", party[i].Name, f.Round)
	}
}
