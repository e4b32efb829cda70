package camp

import (
	"jasci/roll"
	"jasci/sheet"
)

// Tally is one character's totals of meals, damage and healing over a stretch
// of downtime.
type Tally struct {
	roll.Subject
	Ate            int              `json:"ate"`
	Drank          int              `json:"drank"`
	NoFood         int              `json:"no_food"`
	NoDrink        int              `json:"no_drink"`
	Poisoned       int              `json:"poisoned"`
	Damage         int              `json:"damage"`
	Tended         int              `json:"tended"`
	Healed         int              `json:"healed"`
	Foraged        int              `json:"foraged"` // how many meals' worth the character foraged
	DaysOfSupplies int              `json:"days_of_supplies"`
	Character      *sheet.Character `json:"-"`
}

func tally(party []*sheet.Character, events []roll.Event) []Tally {
	tallies := make([]Tally, len(party))
	tallyOf := map[*sheet.Character]*Tally{}
	for i, c := range party {
		tallies[i] = Tally{Subject: roll.SubjectOf(c), DaysOfSupplies: c.DaysOfSupplies(), Character: c}
		tallyOf[c] = &tallies[i]
	}
	for _, e := range events {
		if t := tallyOf[e.Of]; t != nil {
			t.count(e)
		}
	}
	return tallies
}

func (t *Tally) count(e roll.Event) {
	switch e.Type {
	case roll.Ate:
		t.Ate += e.Count
	case roll.Drank:
		t.Drank += e.Count
	case roll.NoFood:
		t.NoFood += e.Count
	case roll.NoDrink:
		t.NoDrink += e.Count
	case roll.Poisoned:
		t.Poisoned++
	case roll.Exhausted:
		if e.Cause == roll.CauseSpoiled {
			t.Poisoned++
		}
	case roll.Damaged:
		t.Damage += e.Amount
	case roll.Foraged:
		t.Foraged += e.Count
	case roll.Tended:
		t.Tended++
	case roll.Healed:
		t.Healed += e.Amount
	}
}

// diary keeps the log of a long downtime short. It merges the repeats of a
// daily event, such as eating, into the first one, and marks every remaining
// event with its day.
type diary struct {
	done  int             // how many log events belong to finished days
	first map[routine]int // where in the log each repeating event first occurred
}

// routine identifies an event that repeats day after day.
type routine struct {
	kind         roll.EventType
	of           *sheet.Character
	item, other  string
	place, cause string
}

func (d *diary) closeDay(log roll.Log, day int) roll.Log {
	kept := log[:d.done]
	for _, e := range log[d.done:] {
		if isRoutine(e.Type) {
			key := routine{e.Type, e.Of, e.Item, e.Other, e.Place, e.Cause}
			if i, seen := d.first[key]; seen {
				kept[i].Count += e.Count
				noteHardDay(&kept[i], day)
				continue
			}
			noteHardDay(&e, day)
			d.first[key] = len(kept)
		}
		e.Day = day
		if e.Check != nil {
			e.Check.Day = day
		}
		kept = append(kept, e)
	}
	d.done = len(kept)
	return kept
}

// noteHardDay adds a day to an event's list of the days on which a character
// went without food or drink. It ignores other events.
func noteHardDay(e *roll.Event, day int) {
	isNoted := len(e.Days) > 0 && e.Days[len(e.Days)-1] == day
	if (e.Type == roll.NoFood || e.Type == roll.NoDrink) && !isNoted {
		e.Days = append(e.Days, day)
	}
}

func isRoutine(t roll.EventType) bool {
	switch t {
	case roll.Ate, roll.Drank, roll.NoFood, roll.NoDrink, roll.Slept, roll.Used, roll.Foraged, roll.Gained, roll.Lost:
		return true
	}
	return false
}
