package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Stop is a reason for downtime to end early.
type Stop uint8

const (
	StopShort Stop = iota
	StopPoisoned
	StopCrisis // always applies
	StopDead   // a forced start has left nobody alive
	StopEncounter
)

// Stops names every Stop.
var Stops = names.NewSet[Stop]("stop condition", "short", "poisoned", "crisis", "dead", "encounter")

func (s Stop) String() string               { return Stops.Names[s] }
func (s Stop) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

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

	Foragers []*sheet.Character
	// Encounter rolls before each day, and reports whether anything came. It may be nil.
	Encounter func() bool
}

// Stay is how downtime went.
type Stay struct {
	Days    int     `json:"days"`
	Stopped *Stop   `json:"stopped"`
	MidDay  bool    `json:"mid_day"` // it stopped with a night and a meal of the day to go
	Party   []Tally `json:"party"`

	Unshared *Unshared `json:"-"` // the first time
}

// Downtime passes days of meals, care and sleep. It succeeds if all pass.
func (r *Resolver) Downtime(party []*sheet.Character, camp Camp) (*Stay, error) {
	if camp.Days*len(party) > MaxCharacterDays {
		return nil, fault.New(fault.Limit, "days times characters is past the limit of %d", MaxCharacterDays).
			Try("run it in parts")
	}
	living, err := r.settleIn(party)
	if err != nil {
		return nil, err
	}
	if err := r.checkHands(&camp, party); err != nil {
		return nil, err
	}
	if err := r.checkMenu(living, &camp.Menu); err != nil {
		return nil, err
	}
	stay := &Stay{}
	if len(living) == 0 {
		stay.Stopped = new(StopDead)
	}
	diary := newDigest(r.Result)
	for day := 1; day <= camp.Days && stay.Stopped == nil; day++ {
		if err := r.campDay(living, &camp, stay); err != nil {
			return nil, err
		}
		diary.closeDay(day)
	}
	stay.Party = tally(party, r.Result.Events)
	r.Result.Success = new(stay.Days == camp.Days)
	return stay, nil
}

// checkHands checks the medic and the foragers, and passes over any who are dead.
func (r *Resolver) checkHands(camp *Camp, party []*sheet.Character) error {
	for _, c := range camp.Foragers {
		if !slices.Contains(party, c) {
			return fault.New(fault.Usage, "%s is to forage, and is not among those who pass the days", c.Name).
				Try("name them too")
		}
	}
	camp.Foragers = slices.DeleteFunc(slices.Clone(camp.Foragers), func(c *sheet.Character) bool { return c.Body.Dead })
	camp.Menu.foraging = len(camp.Foragers) > 0
	camp.Menu.watchful = true
	medic := camp.Care.Medic
	if medic == nil {
		return nil
	}
	if medic.Body.Dead {
		r.Warn("%s is dead, and treats nobody", medic.Name)
		camp.Care.Medic = nil
		return nil
	}
	return camp.Care.nameSupplies(append([]*sheet.Character{medic}, party...))
}

func (r *Resolver) campDay(party []*sheet.Character, camp *Camp, stay *Stay) error {
	if camp.Encounter != nil && camp.Encounter() {
		stay.Stopped = new(StopEncounter)
		return nil
	}
	for _, c := range camp.Foragers {
		if err := r.forage(c); err != nil {
			return err
		}
	}
	r.liveDay(party, camp, stay)
	for _, c := range camp.Foragers {
		r.leaveSurplus(c)
	}
	return nil
}

// liveDay passes the edition's day. A reason to stop cuts it short, if there is a meal to go.
func (r *Resolver) liveDay(party []*sheet.Character, camp *Camp, stay *Stay) {
	for i, chore := range r.Rules.Day {
		switch chore {
		case rules.Meal:
			stay.Stopped = r.campMeal(party, camp, stay)
		case rules.Care:
			r.treatEverybody(party, camp.Care)
		case rules.Night:
			for _, c := range party {
				r.Pass(c, NightAsleep)
			}
		}
		if stay.Stopped != nil && slices.Contains(r.Rules.Day[i+1:], rules.Meal) {
			stay.MidDay = true
			return
		}
	}
	stay.Days++
}

// campMeal returns the reason to stop after a meal, or nil.
func (r *Resolver) campMeal(party []*sheet.Character, camp *Camp, stay *Stay) *Stop {
	outcome := r.meal(party, &camp.Menu)
	if outcome.unshared != nil {
		stay.Unshared = outcome.unshared
		camp.Menu.watchful = false
	}
	inCrisis := func(c *sheet.Character) bool { return c.Body.Crises() != 0 }
	switch {
	case slices.ContainsFunc(party, inCrisis):
		return new(StopCrisis)
	case outcome.short && slices.Contains(camp.StopOn, StopShort):
		return new(StopShort)
	case outcome.ill && slices.Contains(camp.StopOn, StopPoisoned):
		return new(StopPoisoned)
	}
	return nil
}

func (r *Resolver) treatEverybody(party []*sheet.Character, care Treatment) {
	if care.Medic == nil {
		return
	}
	for _, c := range party {
		care.Patient = c
		for _, part := range uncaredFor(&c.Body) {
			r.treatPart(&care, part)
		}
	}
}
