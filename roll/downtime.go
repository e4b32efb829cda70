package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Stop is a reason for downtime to end early.
type Stop uint8

const (
	StopShort Stop = iota
	StopPoisoned
	StopCrisis // always applies
	StopDead   // a forced start has left nobody alive
)

// Stops names every Stop.
var Stops = names.Set[Stop]{List: names.List{What: "stop condition", Names: []string{"short", "poisoned", "crisis", "dead"}}}

func (s Stop) String() string { return Stops.Names[s] }

// Limits on one stretch of downtime.
const (
	MaxDays          = 3650
	MaxCharacterDays = 40_000
)

// Camp is a stretch of downtime as it is declared.
type Camp struct {
	Days   int
	Menu   Menu
	Care   Treatment // its Medic, if there is one, treats everybody before each night
	StopOn []Stop
}

// Stay is how downtime went.
type Stay struct {
	Days    int     `json:"days"`
	Stopped *Stop   `json:"stopped"`
	MidDay  bool    `json:"mid_day"` // it stopped with a night and a meal of the day to go
	Party   []Tally `json:"party"`
}

// Tally is one character's downtime.
type Tally struct {
	Who            string           `json:"who"`
	Ate            int              `json:"ate"`
	Drank          int              `json:"drank"`
	NoFood         int              `json:"no_food"`
	NoDrink        int              `json:"no_drink"`
	Poisoned       int              `json:"poisoned"`
	Damage         int              `json:"damage"`
	Tended         int              `json:"tended"`
	Healed         int              `json:"healed"`
	DaysOfSupplies int              `json:"days_of_supplies"`
	Character      *sheet.Character `json:"-"`
}

// Downtime passes days of a meal, a night and a meal. It succeeds if all pass.
func (r *Resolver) Downtime(party []*sheet.Character, camp Camp) (*Stay, error) {
	if camp.Days*len(party) > MaxCharacterDays {
		return nil, fault.New(fault.Limit, "days times characters is past the limit of %d", MaxCharacterDays).Try("run it in parts")
	}
	living, err := r.settleIn(party)
	if err == nil {
		err = r.checkCamp(living, &camp)
	}
	if err != nil {
		return nil, err
	}
	stay, log := &Stay{}, digest{result: r.Result, first: map[digestKey]int{}}
	if len(living) == 0 {
		stay.Stopped = new(StopDead)
	}
	for stay.Stopped == nil && stay.Days < camp.Days {
		day := stay.Days + 1
		if stay.Stopped = r.campMeal(living, &camp); stay.Stopped != nil {
			stay.MidDay = true
		} else {
			r.campNight(living, camp.Care)
			stay.Stopped, stay.Days = r.campMeal(living, &camp), day
		}
		log.closeDay(day)
	}
	stay.Party = tally(party, r.Result.Events)
	r.Result.Success = new(stay.Days == camp.Days)
	return stay, nil
}

func (r *Resolver) checkCamp(party []*sheet.Character, camp *Camp) error {
	if care := &camp.Care; care.Medic != nil {
		err := Alive(care.Medic)
		if err == nil {
			care.Supplies, err = suppliesName(append([]*sheet.Character{care.Medic}, party...), care.Supplies)
		}
		if err != nil {
			return err
		}
	}
	return r.checkMenu(party, &camp.Menu)
}

func (r *Resolver) campMeal(party []*sheet.Character, camp *Camp) *Stop {
	short, ill := r.meal(party, &camp.Menu)
	switch {
	case slices.ContainsFunc(party, func(c *sheet.Character) bool { return c.Body.Crises() != 0 }):
		return new(StopCrisis)
	case short && slices.Contains(camp.StopOn, StopShort):
		return new(StopShort)
	case ill && slices.Contains(camp.StopOn, StopPoisoned):
		return new(StopPoisoned)
	}
	return nil
}

func (r *Resolver) campNight(party []*sheet.Character, care Treatment) {
	for _, c := range party {
		if care.Patient = c; care.Medic != nil {
			r.treatParts(&care, uncaredFor(&c.Body, nil))
		}
	}
	for _, c := range party {
		r.night(c, false)
	}
}

// digest keeps the events of many days short: what happens daily is counted
// on its first event, and the rest is marked with its day.
type digest struct {
	result         *Result
	events, checks int // how many are done
	first          map[digestKey]int
}

type digestKey struct {
	kind        EventType
	of          *sheet.Character
	item, other string
}

func (d *digest) closeDay(day int) {
	kept := d.result.Events[:d.events]
	for _, e := range d.result.Events[d.events:] {
		switch e.Type {
		case Ate, Drank, NoFood, NoDrink, Slept, Used:
			key := digestKey{e.Type, e.of, e.Item, e.Other}
			if i, seen := d.first[key]; seen {
				kept[i].Count += e.Count
				continue
			}
			d.first[key] = len(kept)
		}
		e.Day = day
		kept = append(kept, e)
	}
	d.result.Events, d.events = kept, len(kept)
	for ; d.checks < len(d.result.Checks); d.checks++ {
		d.result.Checks[d.checks].Day = day
	}
}

func tally(party []*sheet.Character, events []Event) []Tally {
	tallies, of := make([]Tally, len(party)), map[*sheet.Character]*Tally{}
	for i, c := range party {
		tallies[i] = Tally{Who: c.Name, DaysOfSupplies: c.DaysOfSupplies(), Character: c}
		of[c] = &tallies[i]
	}
	for _, e := range events {
		switch t := of[e.of]; e.Type {
		case Ate:
			t.Ate += e.Count
		case Drank:
			t.Drank += e.Count
		case NoFood:
			t.NoFood += e.Count
		case NoDrink:
			t.NoDrink += e.Count
		case Poisoned:
			t.Poisoned++
		case Damaged:
			t.Damage += e.Amount
		case Tended:
			t.Tended++
		case Healed:
			t.Healed += e.Amount
		}
	}
	return tallies
}
