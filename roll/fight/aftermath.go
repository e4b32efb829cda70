package fight

import (
	"cmp"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Aftermath groups the characters of a finished fight by what became of them.
type Aftermath struct {
	Dead       []*sheet.Character
	Survivors  []*sheet.Character // the living on the players' side, even if they fled, except throwaway NPC allies
	Beaten     []*sheet.Character // the enemies who died, fled or surrendered
	Disposable []*sheet.Character // throwaway NPCs who died or fled, and were not renamed during the fight
	IsLost     bool               // the enemies won
}

// Aftermath groups the fight's members by what became of them, skipping any
// whose sheet cannot be read. Nobody in the party counts as a throwaway NPC,
// even if their sheet was made for this fight.
func (f *Fight) Aftermath(party []sheet.Path) Aftermath {
	isExtra := func(m *Member) bool { return m.Made && !slices.Contains(party, m.Origin.Path) }
	hasHeroes := slices.ContainsFunc(f.Order, func(m *Member) bool { return m.Side == FirstSide && !isExtra(m) })
	a := Aftermath{IsLost: f.Winner() == SecondSide}
	for _, m := range f.everyoneWhoCounts() {
		c := m.Character
		if m.Missing != nil {
			continue
		}
		if c.Body.Dead {
			a.Dead = append(a.Dead, c)
		}
		if m.Side == FirstSide && !c.Body.Dead && !(hasHeroes && isExtra(m)) {
			a.Survivors = append(a.Survivors, c)
		}
		if m.Side == SecondSide && !m.Stands() {
			a.Beaten = append(a.Beaten, c)
		}
		if isExtra(m) && !m.TakesTurns() && cmp.Or(m.JoinedAs, c.Name) == c.Name {
			a.Disposable = append(a.Disposable, c)
		}
	}
	return a
}

// everyoneWhoCounts returns the members in the turn order, followed by the
// removed members who had died, fled or surrendered.
func (f *Fight) everyoneWhoCounts() []*Member {
	everyone := slices.Clip(f.Order)
	for _, m := range f.Removed {
		if !m.Stands() {
			everyone = append(everyone, m)
		}
	}
	return everyone
}

// Unrated returns the beaten enemies who give no XP because they have no
// challenge rating.
func (a *Aftermath) Unrated() []*sheet.Character {
	return slices.DeleteFunc(slices.Clone(a.Beaten), func(c *sheet.Character) bool { return c.Rating.Given() })
}

// Searcher returns who should loot the bodies: the survivor on the players'
// side who is best at Investigation, or nil.
func (a *Aftermath) Searcher() *sheet.Character {
	var best *sheet.Character
	for _, c := range a.Survivors {
		if best == nil || c.Modifier(rules.Investigation) > best.Modifier(rules.Investigation) {
			best = c
		}
	}
	return best
}

// Forget removes a character from a finished fight, and logs the deletion of
// their sheet and the loss of its items.
func (f *Fight) Forget(r *roll.Resolver, c *sheet.Character) {
	for _, item := range c.Inventory {
		r.Tell(c, roll.Event{Type: roll.Lost, Item: item.Name, Count: item.Count})
	}
	r.Tell(c, roll.Event{Type: roll.Deleted})
	f.Order = without(f.Order, f.Member(c))
	f.Turn = 0
}

// End clears the current fight, and returns its final state.
func (f *Fight) End() *Fight {
	ended := &Fight{Terms: f.Terms, Round: f.Round, Turn: f.Turn, Order: f.everyoneWhoCounts()}
	*f = Fight{}
	return ended
}

// Disown records that a throwaway NPC's sheet file was overwritten with a new
// character. The file is then not deleted when the fight ends.
func (f *Fight) Disown(c *sheet.Character) {
	f.Removed = without(f.Removed, memberAt(f.Removed, c.Origin.Path))
	if m := f.At(c.Origin.Path); m != nil {
		m.Made = false
	}
}
