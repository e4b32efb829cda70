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

// Start places everyone, rolls initiative, and gives the first turn to the highest.
func Start(r *roll.Resolver, entrants []Entrant, terms Terms) (*Encounter, error) {
	e := &Encounter{Terms: terms, Round: 1}
	if err := e.Add(r, entrants); err != nil {
		return nil, err
	}
	return e, e.begin(r)
}

func (e *Encounter) begin(r *roll.Resolver) error {
	for _, m := range e.Order {
		m.Surprised = m.Side != NoSide && m.Side == e.Surprised
	}
	e.Round = 0
	e.beginRound()
	_, err := e.passTurn(r)
	return err
}

// Add brings newcomers in, or back. The turn stays with whoever has it, so one who
// rolls higher than that waits for the next round.
func (e *Encounter) Add(r *roll.Resolver, entrants []Entrant) error {
	members, err := e.admit(r, entrants)
	if err != nil {
		return err
	}
	for i, m := range members {
		if given := entrants[i].Initiative; given != nil {
			m.Initiative = *given
			continue
		}
		test := r.Test(m.character, rules.Dexterity)
		m.rollInitiative(r, &test)
	}
	for _, m := range members {
		e.enter(r, m)
	}
	e.adoptHolds()
	return nil
}

// admit makes a member of each entrant, with a place if they have a side.
func (e *Encounter) admit(r *roll.Resolver, entrants []Entrant) ([]*Member, error) {
	members := make([]*Member, len(entrants))
	for i, entrant := range entrants {
		c := entrant.Character
		if e.Has(c) {
			return nil, fault.New(fault.NotAllowed, "%s is already in the fight", c.Name).Suggest(fault.SeeFight)
		}
		members[i] = &Member{Sheet: c.Origin.Path, Side: entrant.Side, Made: entrant.Made, Name: c.Name, character: c}
		members[i].Cover = entrant.Cover
		if former := e.Former(c); former != nil {
			if err := e.readmit(r, former, members[i]); err != nil {
				return nil, err
			}
		}
	}
	if len(e.Order)+len(members) > MaxMembers {
		return nil, tooMany()
	}
	return members, e.placeEntrants(r.Rules, members, entrants)
}

// Former returns the member that a character was before they fled or died, or nil.
func (e *Encounter) Former(c *sheet.Character) *Member {
	for _, m := range slices.Concat(e.Order, e.Removed) {
		if m.Sheet == c.Origin.Path && m.Sheet != "" {
			return m
		}
	}
	return nil
}

// readmit carries over the record of someone who had fled, and the turn that they have had.
func (e *Encounter) readmit(r *roll.Resolver, former, m *Member) error {
	m.Made = former.Made
	m.Name = former.Name
	m.Fired = former.Fired
	m.Done = former.Done
	err := e.Remove(r, []*Member{former})
	e.Removed = slices.DeleteFunc(e.Removed, func(other *Member) bool { return other == former })
	return err
}

// placeEntrants puts each side at its range from the nearest of the other. The first
// side's usual place is 0, and it is placed last so that it can hang back.
func (e *Encounter) placeEntrants(tables *rules.Tables, members []*Member, entrants []Entrant) error {
	everyone := e.Order
	for _, side := range []Side{SecondSide, FirstSide} {
		front := e.front(everyone, side.Other())
		for i, m := range members {
			if m.Side != side {
				continue
			}
			m.Placed = true
			everyone = append(slices.Clip(everyone), m)
			if side == FirstSide && entrants[i].Range == nil {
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

// front returns the place of those of a side who are farthest forward, or 0.
func (e *Encounter) front(members []*Member, side Side) int {
	front := 0
	found := false
	for _, m := range members {
		if m.Side == side && (!found || (front-m.Position)*side.rear() > 0) && e.stands(m) {
			front = m.Position
			found = true
		}
	}
	return front
}

func (m *Member) rollInitiative(r *roll.Resolver, test *roll.Test) {
	m.Initiative = r.RollCheck(m.character, test, rules.Dexterity, nil, roll.ForInitiative)
}

// enter puts a member in the order: after the higher initiatives, and anywhere among
// their equals with the same chance.
func (e *Encounter) enter(r *roll.Resolver, m *Member) {
	higher := e.countAbove(m.Initiative)
	equal := e.countAbove(m.Initiative-1) - higher
	at := higher + drawLot(r.Dice, equal+1)
	if at <= e.Turn && len(e.Order) > 0 {
		e.Turn++
		m.Done = true
	}
	e.Order = slices.Insert(e.Order, at, m)
	e.waiting = 0
	e.changed = true
	r.Tell(m.character, roll.Event{Type: roll.Joined})
}

func (e *Encounter) countAbove(initiative int) int {
	return sort.Search(len(e.Order), func(i int) bool { return e.Order[i].Initiative <= initiative })
}

// drawLot returns a number from 0 to n-1, each with the same chance. It rolls
// only d20s, so that any faces rolled at the table will do.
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
		if value < span-span%n { // the rest would favour low numbers
			return value % n
		}
	}
}

// Remove takes members out, even those whose sheets are gone. If one had the turn, it
// passes to the next who stays. The dead and the fled still count when the fight ends.
func (e *Encounter) Remove(r *roll.Resolver, leaving []*Member) error {
	hadTurn := false
	for _, m := range leaving {
		i := slices.Index(e.Order, m)
		if i < 0 {
			continue
		}
		e.Order = slices.Delete(e.Order, i, i+1)
		if !e.stands(m) {
			e.Removed = append(e.Removed, m)
		}
		if i < e.Turn {
			e.Turn--
		} else if i == e.Turn {
			hadTurn = true
		}
		r.Tell(e.characterOrStandIn(r, m), roll.Event{Type: roll.Left})
	}
	for _, m := range e.Order {
		if slices.Contains(leaving, m.target) {
			m.target = nil
		}
	}
	e.waiting = 0
	e.changed = true
	if !hadTurn {
		return nil
	}
	e.Turn = max(0, min(e.Turn, len(e.Order)-1))
	_, err := e.passTurn(r)
	return err
}

// characterOrStandIn names a member by their sheet, if that cannot be read.
func (e *Encounter) characterOrStandIn(r *roll.Resolver, m *Member) *sheet.Character {
	if c, err := e.Character(m); err == nil {
		return c
	}
	standIn := sheet.New(r.Rules, string(m.Sheet))
	standIn.Origin.Path = m.Sheet
	return standIn
}
