package fight

import (
	"cmp"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Aftermath is what a fight has left behind.
type Aftermath struct {
	Dead      []*sheet.Character
	Survivors []*sheet.Character // of the first side, fled or not, but for stock characters who only helped
	Beaten    []*sheet.Character // those of the second side who are out
	Spare     []*sheet.Character // those dead or fled who are still as the fight made them
	IsLost    bool               // so the second side holds the field
}

// Aftermath sorts the members whose sheets can be read, given the sheets of the party.
func (f *Fight) Aftermath(party []sheet.Path) Aftermath {
	isExtra := func(m *Member) bool { return m.Made && !slices.Contains(party, m.Origin.Path) }
	hasHeroes := slices.ContainsFunc(f.Order, func(m *Member) bool { return m.Side == FirstSide && !isExtra(m) })
	o := Aftermath{IsLost: f.Winner() == SecondSide}
	for _, m := range f.everyoneWhoCounts() {
		c := m.Character
		if m.Missing != nil {
			continue
		}
		if c.Body.Dead {
			o.Dead = append(o.Dead, c)
		}
		if m.Side == FirstSide && !c.Body.Dead && !(hasHeroes && isExtra(m)) {
			o.Survivors = append(o.Survivors, c)
		}
		if m.Side == SecondSide && !m.Stands() {
			o.Beaten = append(o.Beaten, c)
		}
		if isExtra(m) && !m.TakesTurns() && cmp.Or(m.JoinedAs, c.Name) == c.Name {
			o.Spare = append(o.Spare, c)
		}
	}
	return o
}

// everyoneWhoCounts returns the order, and then those who were out when they were removed from it.
func (f *Fight) everyoneWhoCounts() []*Member {
	everyone := slices.Clip(f.Order)
	for _, m := range f.Removed {
		if !m.Stands() {
			everyone = append(everyone, m)
		}
	}
	return everyone
}

// Unrated returns those of the beaten who give no XP, because they have no challenge rating.
func (o *Aftermath) Unrated() []*sheet.Character {
	return slices.DeleteFunc(slices.Clone(o.Beaten), func(c *sheet.Character) bool { return c.Rating.Given() })
}

// Searcher returns the survivor who is best at Investigation, or nil.
func (o *Aftermath) Searcher() *sheet.Character {
	var best *sheet.Character
	for _, c := range o.Survivors {
		if best == nil || c.Modifier(rules.Investigation) > best.Modifier(rules.Investigation) {
			best = c
		}
	}
	return best
}

// Forget takes a character out of a fight that has ended, and tells what is lost with their sheet.
func (f *Fight) Forget(r *roll.Resolver, c *sheet.Character) {
	for _, item := range c.Inventory {
		r.Tell(c, roll.Event{Type: roll.Lost, Item: item.Name, Count: item.Count})
	}
	r.Tell(c, roll.Event{Type: roll.Deleted})
	f.Order = without(f.Order, f.Member(c))
	f.Turn = 0
}

// End returns the fight as it has ended, and leaves none on.
func (f *Fight) End() *Fight {
	ended := &Fight{Terms: f.Terms, Round: f.Round, Turn: f.Turn, Order: f.everyoneWhoCounts()}
	*f = Fight{}
	return ended
}

// Disown says that a sheet is somebody new, whatever the fight once made there.
func (f *Fight) Disown(c *sheet.Character) {
	f.Removed = without(f.Removed, memberAt(f.Removed, c.Origin.Path))
	if m := f.At(c.Origin.Path); m != nil {
		m.Made = false
	}
}
