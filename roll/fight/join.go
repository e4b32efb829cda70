package fight

import (
	"cmp"
	"slices"
	"sort"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Start positions everyone, rolls initiative, and gives the first turn to the
// highest roll.
func (f *Fight) Start(r *roll.Resolver, entrants []Entrant, terms Terms) error {
	*f = Fight{Terms: terms}
	if err := f.Add(r, entrants); err != nil {
		return err
	}
	return f.begin(r)
}

func (f *Fight) begin(r *roll.Resolver) error {
	for _, m := range f.Order {
		m.Surprised = m.Surprised || m.Side != NoSide && m.Side == f.Surprised
	}
	f.Round = 0
	f.beginRound()
	return f.passTurn(r)
}

// Add brings new or returning characters into the fight. The current turn does
// not change, so a newcomer whose place in the turn order has already passed
// waits for the next round.
func (f *Fight) Add(r *roll.Resolver, entrants []Entrant) error {
	members, err := f.admit(r, entrants)
	if err != nil {
		return err
	}
	for i, m := range members {
		if given := entrants[i].Initiative; given != nil {
			m.Initiative = *given
		} else {
			m.Initiative = r.RollInitiative(m.Character)
		}
	}
	for _, m := range members {
		f.enter(r, m)
	}
	f.settleHolds(r, members)
	return nil
}

// admit creates a fight entry for each joining character, and gives a position
// to those who have a side.
func (f *Fight) admit(r *roll.Resolver, entrants []Entrant) ([]*Member, error) {
	outBefore := f.outOf(SecondSide)
	members := make([]*Member, len(entrants))
	for i, entrant := range entrants {
		c := entrant.Character
		if present := f.At(c.Origin.Path); present != nil && !present.Fled && !present.Surrendered {
			return nil, fault.New(fault.NotAllowed, "%s is already in the fight", c.Name).Suggest(fault.SeeFight)
		}
		m := &Member{Character: c}
		m.Standing = Standing{Side: entrant.Side, Cover: entrant.Cover, Made: entrant.Made, JoinedAs: c.Name}
		m.Surprised = entrant.Surprised
		m.OutBefore = outBefore
		if former := f.Former(c); former != nil {
			if err := f.readmit(r, former, m); err != nil {
				return nil, err
			}
		}
		members[i] = m
	}
	if len(f.Order)+len(members) > MaxMembers {
		return nil, fault.New(fault.Limit, "a fight is limited to %d characters", MaxMembers).Try("leave some out")
	}
	return members, f.placeEntrants(r.Rules, members, entrants)
}

// Former returns a character's entry in the turn order or among the removed
// members, or nil.
func (f *Fight) Former(c *sheet.Character) *Member {
	return cmp.Or(f.At(c.Origin.Path), memberAt(f.Removed, c.Origin.Path))
}

// readmit replaces the old fight entry of a character who rejoins, carrying
// over such things as their shots fired, their morale checks and whether they
// have had this round's turn.
func (f *Fight) readmit(r *roll.Resolver, former, m *Member) error {
	m.Made = m.Made || former.Made
	m.Fired = former.Fired
	m.Nerve = former.Nerve
	if former.Surrendered && !former.Fled { // someone who surrendered rejoins at the same position
		m.Placed = former.Placed
		m.Position = former.Position
		m.Cover = cmp.Or(m.Cover, former.Cover)
	}
	if m.Side == former.Side {
		m.Control = former.Control
	}
	m.Done = former.Done && !former.Body.Dead && slices.Contains(f.Order, former)
	err := f.takeOut(r, []*Member{former})
	f.Removed = without(f.Removed, former)
	return err
}

// placeEntrants positions each joining character at their requested distance
// from the foremost opponent. Enemies are placed first, so that the players'
// side can measure from them. On the players' side, the default is position 0.
func (f *Fight) placeEntrants(tables *rules.Tables, members []*Member, entrants []Entrant) error {
	everyone := f.Order
	for _, side := range []Side{SecondSide, FirstSide} {
		front := frontOf(everyone, side.Other())
		for i, m := range members {
			if m.Side != side {
				continue
			}
			hasPlace := m.Placed || side == FirstSide
			m.Placed = true
			everyone = append(slices.Clip(everyone), m)
			if hasPlace && entrants[i].Range == nil {
				continue
			}
			feet, err := tables.Feet(*cmp.Or(entrants[i].Range, &rules.Distance{}))
			if err != nil {
				return err
			}
			m.Position = front + side.rear()*feet
		}
	}
	return nil
}

// frontOf returns the position of whoever on a side is farthest toward the
// enemy and still fighting, or 0 if there is nobody.
func frontOf(members []*Member, side Side) int {
	front := 0
	found := false
	for _, m := range members {
		if m.Side == side && m.Stands() && (!found || (front-m.Position)*side.rear() > 0) {
			front = m.Position
			found = true
		}
	}
	return front
}

// enter inserts a member into the turn order by initiative, breaking ties
// uniformly at random.
func (f *Fight) enter(r *roll.Resolver, m *Member) {
	higher := f.countAbove(m.Initiative)
	equal := f.countAbove(m.Initiative-1) - higher
	at := higher + drawLot(r.Dice, equal+1)
	if at <= f.Turn && f.IsOn() {
		f.Turn++
		m.Done = true
	}
	f.Order = slices.Insert(f.Order, at, m)
	r.Tell(m.Character, roll.Event{Type: roll.Joined})
}

func (f *Fight) countAbove(initiative int) int {
	return sort.Search(len(f.Order), func(i int) bool { return f.Order[i].Initiative <= initiative })
}

// drawLot returns a number from 0 to n-1, each with the same chance. It rolls
// only d20s, so that faces the user supplies from real d20s are always valid.
func drawLot(source *dice.Source, n int) int {
	if n == 1 {
		return 0
	}
	for {
		value := 0
		span := 1
		for ; span < n; span *= 20 {
			value = value*20 + source.Roll(20) - 1
		}
		if value < span-span%n { // reroll values past the last multiple of n, which would favour low results
			return value % n
		}
	}
}

// Remove takes combatants out of the turn order, even if their sheets are gone.
// Any who had died, fled or surrendered still count for XP and loot when the
// fight ends.
func (f *Fight) Remove(r *roll.Resolver, leaving []*Member) error {
	for _, m := range leaving {
		if !slices.Contains(f.Removed, m) {
			f.Removed = append(f.Removed, m)
			r.Tell(m.Character, roll.Event{Type: roll.Left})
			f.endHoldsOf(r, m)
		}
	}
	return f.takeOut(r, leaving)
}

// takeOut deletes combatants from the turn order, and stops anyone from
// targeting them. If it was the turn of one of them, the turn passes on.
func (f *Fight) takeOut(r *roll.Resolver, leaving []*Member) error {
	if !f.IsOn() { // the turn order can be empty here, as when everyone had fled and all rejoin at once
		return nil
	}
	current := f.Current()
	f.Order = slices.DeleteFunc(f.Order, func(m *Member) bool { return slices.Contains(leaving, m) })
	for _, m := range f.Order {
		if slices.Contains(leaving, m.target) {
			m.target = nil
		}
		if slices.Contains(leaving, m.Assigned) {
			m.Assigned = nil
		}
	}
	f.Turn = max(0, slices.Index(f.Order, current))
	if !slices.Contains(leaving, current) {
		return nil
	}
	return f.passTurn(r)
}
