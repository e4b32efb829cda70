package fight

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Each member has one turn in a round, wherever they are moved to in the order: the
// next is always that of the first who is not Done.

// Next ends the turn, and starts that of the next who can have one.
func (e *Encounter) Next(r *roll.Resolver) error {
	m := e.Current()
	c, err := e.Character(m)
	if err != nil {
		return err
	}
	hadTurnToEnd := !c.Body.Dead && !m.Done
	e.endTurn(r, m)
	anyLeft, err := e.passTurn(r)
	if err != nil {
		return err
	}
	if !anyLeft && !hadTurnToEnd {
		return fault.New(fault.Dead, "nobody in the fight is alive").Suggest(fault.EndFight)
	}
	return nil
}

// endTurn lets the turn's time pass for the member who has it.
func (e *Encounter) endTurn(r *roll.Resolver, m *Member) {
	if m.Done {
		return
	}
	e.changed = true
	m.Done = true
	m.LostTurn = false
	fresh := m.Fresh
	m.Fresh = nil
	isUneventful := e.field.mustered && !m.ailing && !r.Recording
	if isUneventful || m.character.Body.Dead {
		return
	}
	disabling := m.character.Status.Effects.Disabling()
	m.LostTurn = disabling != nil && !slices.Contains(fresh, disabling.Name)
	r.EndTurn(m.character, fresh)
	e.notice(r, m)
}

// passTurn gives the turn to the next member, and reports whether there is one.
func (e *Encounter) passTurn(r *roll.Resolver) (bool, error) {
	for {
		for ; e.waiting < len(e.Order); e.waiting++ {
			m := e.Order[e.waiting]
			if m.Done || m.Fled {
				continue
			}
			c, err := e.Character(m)
			if err != nil {
				return false, err
			}
			if !c.Body.Dead && !e.IsSurprised(m) {
				e.beginTurn(r, m)
				return true, nil
			}
			m.Done = true
		}
		if !slices.ContainsFunc(e.Order, e.stands) {
			return false, nil
		}
		e.beginRound()
	}
}

func (e *Encounter) beginRound() {
	e.Round++
	e.waiting = 0
	for _, m := range e.Order {
		m.Done = false
	}
}

func (e *Encounter) beginTurn(r *roll.Resolver, m *Member) {
	e.Turn = e.waiting
	e.changed = true
	if !m.Delayed {
		m.Moving = false
		m.Spent = Spent{Travelled: m.Debt}
		m.Debt = 0
	}
	m.Delayed = false
	if r.Recording {
		r.Tell(m.character, roll.Event{Type: roll.TurnBegan})
	}
	if m.character.Status.Held() {
		e.releaseFromDead(r)
	}
}

// Delay moves a character to just after another in the order. If they had the turn,
// they take the rest of it then.
func (e *Encounter) Delay(r *roll.Resolver, c, after *sheet.Character) error {
	m, err := e.mustHave(c)
	if err != nil {
		return err
	}
	leader, err := e.mustHave(after)
	if err != nil {
		return err
	}
	hasTurn := m == e.Current() && !m.Done
	switch {
	case m == leader:
		return fault.New(fault.Usage, "%s cannot wait for themselves", c.Name).Try("name someone else")
	case hasTurn && (leader.Done || leader.Fled):
		return fault.New(fault.NotAllowed, "%s has no turn left in this round, so %s would lose theirs",
			after.Name, c.Name).
			Suggest(fault.SetInitiative)
	}
	e.reorder(r, m, leader.Initiative, func() int { return slices.Index(e.Order, leader) + 1 })
	if !hasTurn {
		return nil
	}
	m.Delayed = true
	_, err = e.passTurn(r)
	return err
}

// reorder gives a member a new initiative, and the position that find returns for the
// order without them. The turn stays with whoever has it.
func (e *Encounter) reorder(r *roll.Resolver, m *Member, initiative int, find func() int) {
	current := e.Current()
	e.Order = slices.DeleteFunc(e.Order, func(other *Member) bool { return other == m })
	e.Order = slices.Insert(e.Order, find(), m)
	e.Turn = slices.Index(e.Order, current)
	e.waiting = 0
	e.changed = true
	r.Tell(m.character, roll.Event{Type: roll.Reordered, From: new(m.Initiative), To: &initiative})
	m.Initiative = initiative
}

// Ruling is what the GM sets for a member by hand. Whatever is nil stays as it is.
type Ruling struct {
	Initiative *int
	Position   *int
	Side       *Side
	Cover      *rules.Cover
}

// Set applies a ruling, which costs the member nothing.
func (e *Encounter) Set(r *roll.Resolver, c *sheet.Character, ruling Ruling) error {
	m, err := e.mustHave(c)
	if err != nil {
		return err
	}
	if ruling.Initiative != nil {
		e.reorder(r, m, *ruling.Initiative, func() int { return e.countAbove(*ruling.Initiative - 1) })
	}
	if ruling.Side != nil {
		m.Side = *ruling.Side
	}
	if m.Side == SecondSide && !m.Placed {
		m.Position, _ = r.Rules.Feet(e.Range) // point blank is 0
	}
	if ruling.Position != nil {
		m.Position = *ruling.Position
	}
	if ruling.Cover != nil {
		m.Cover = *ruling.Cover
	}
	m.Placed = m.Placed || m.Side != NoSide || ruling.Position != nil
	e.changed = true
	return nil
}

// EndTurnsOutside ends a turn for each of a party who are not in the fight.
func (e *Encounter) EndTurnsOutside(r *roll.Resolver, party []*sheet.Character) error {
	party, err := r.Living(party)
	if err != nil {
		return err
	}
	for _, c := range party {
		if e.Has(c) {
			return fault.New(fault.NotAllowed, "%s is in the fight, which counts the turns", c.Name).
				Suggest(fault.NextTurn)
		}
		r.Pass(c, roll.Turn)
	}
	return nil
}

// WarnOfLongWait says so if any of a party, for whom hours are to pass, is in the fight.
func (e *Encounter) WarnOfLongWait(r *roll.Resolver, party []*sheet.Character) {
	if i := slices.IndexFunc(party, e.Has); i >= 0 {
		r.Warn("%s is in the middle of a fight, which is still in round %d", party[i].Name, e.Round)
	}
}
