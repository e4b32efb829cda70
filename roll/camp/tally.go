package camp

import (
	"jasci/roll"
	"jasci/sheet"
)

// Tally is one character's downtime.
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
	Foraged        int              `json:"foraged"` // meals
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

// digest keeps the events of many days short: what happens daily is counted
// on its first event, and the rest is marked with its day.
type digest struct {
	result     *roll.Result
	eventsDone int
	checksDone int
	first      map[routine]int // the position of each one's first event
}

// routine is something that happens day after day.
type routine struct {
	kind        roll.EventType
	of          *sheet.Character
	item, other string
	place       string
}

func newDigest(result *roll.Result) *digest { return &digest{result: result, first: map[routine]int{}} }

func (d *digest) closeDay(day int) {
	kept := d.result.Events[:d.eventsDone]
	for _, e := range d.result.Events[d.eventsDone:] {
		if isRoutine(e.Type) {
			key := routine{e.Type, e.Of, e.Item, e.Other, e.Place}
			if i, seen := d.first[key]; seen {
				kept[i].Count += e.Count
				continue
			}
			d.first[key] = len(kept)
		}
		e.Day = day
		kept = append(kept, e)
	}
	d.result.Events = kept
	d.eventsDone = len(kept)
	for ; d.checksDone < len(d.result.Checks); d.checksDone++ {
		d.result.Checks[d.checksDone].Day = day
	}
}

func isRoutine(t roll.EventType) bool {
	switch t {
	case roll.Ate, roll.Drank, roll.NoFood, roll.NoDrink, roll.Slept, roll.Used, roll.Foraged, roll.Gained, roll.Lost:
		return true
	}
	return false
}
