package fight

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Outcome is what a fight has left behind.
type Outcome struct {
	Dead      []*sheet.Character
	Fled      []*sheet.Character
	Survivors []*sheet.Character // of the first side, whether or not they fled
	Beaten    []*sheet.Character // those of the second side who are dead or fled
	Spare     []*sheet.Character // those dead or fled whose sheets the fight made
}

// Outcome sorts the members whose sheets can be read.
func (e *Encounter) Outcome() Outcome {
	var o Outcome
	for _, m := range e.Order {
		c, err := e.Character(m)
		if err != nil {
			continue
		}
		if c.Body.Dead {
			o.Dead = append(o.Dead, c)
		} else if m.Fled {
			o.Fled = append(o.Fled, c)
		}
		if m.Side == FirstSide && !c.Body.Dead {
			o.Survivors = append(o.Survivors, c)
		}
		if m.Side == SecondSide && !m.isIn() {
			o.Beaten = append(o.Beaten, c)
		}
		if m.Made && !m.isIn() {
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
