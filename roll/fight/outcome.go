package fight

import (
	"cmp"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Outcome is what a fight has left behind.
type Outcome struct {
	Dead      []*sheet.Character
	Fled      []*sheet.Character
	Survivors []*sheet.Character // of the first side, fled or not, but for stock characters who only helped
	Beaten    []*sheet.Character // those of the second side who are dead or fled
	Spare     []*sheet.Character // those dead or fled who are still as the fight made them
}

// Outcome sorts the members whose sheets can be read, given the sheets of the party.
func (e *Encounter) Outcome(party []sheet.Path) Outcome {
	isExtra := func(m *Member) bool { return m.Made && !slices.Contains(party, m.Sheet) }
	hasHeroes := slices.ContainsFunc(e.Order, func(m *Member) bool { return m.Side == FirstSide && !isExtra(m) })
	var o Outcome
	for _, m := range slices.Concat(e.Order, e.Removed) {
		c, err := e.Character(m)
		if err != nil {
			continue
		}
		if c.Body.Dead {
			o.Dead = append(o.Dead, c)
		} else if m.Fled {
			o.Fled = append(o.Fled, c)
		}
		if m.Side == FirstSide && !c.Body.Dead && !(hasHeroes && isExtra(m)) {
			o.Survivors = append(o.Survivors, c)
		}
		if m.Side == SecondSide && !m.isIn() {
			o.Beaten = append(o.Beaten, c)
		}
		if isExtra(m) && !m.isIn() && cmp.Or(m.Name, c.Name) == c.Name {
			o.Spare = append(o.Spare, c)
		}
	}
	return o
}

// Searcher returns the survivor who is best at Investigation, or nil.
func (o *Outcome) Searcher() *sheet.Character {
	var best *sheet.Character
	for _, c := range o.Survivors {
		if best == nil || c.Modifier(rules.Investigation) > best.Modifier(rules.Investigation) {
			best = c
		}
	}
	return best
}

// Forget takes a character out of a fight that has ended, and tells what is lost with their sheet.
func (e *Encounter) Forget(r *roll.Resolver, c *sheet.Character) {
	for _, item := range c.Inventory {
		r.Tell(c, roll.Event{Type: roll.Lost, Item: item.Name, Count: item.Count})
	}
	r.Tell(c, roll.Event{Type: roll.Deleted})
	e.Order = slices.DeleteFunc(e.Order, func(m *Member) bool { return m.Sheet == c.Origin.Path })
	e.Turn = 0
	e.changed = true
}

// End puts those who were removed back at the end of the order, to be counted.
func (e *Encounter) End() {
	for _, m := range e.Removed {
		m.Fled = m.Fled || e.stands(m) // revived since
		e.Order = append(e.Order, m)
	}
	e.Removed = nil
}

// Disown says that a sheet is somebody new, whatever the fight once made there.
func (e *Encounter) Disown(path sheet.Path) {
	for _, m := range slices.Concat(e.Order, e.Removed) {
		if m.Sheet == path && m.Made {
			m.Made = false
			e.changed = true
		}
	}
}
