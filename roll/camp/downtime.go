// Package camp implements the rules of meals, rests, nights and whole days.
package camp

import (
	"slices"

	"jasci/roll"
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
	StopCrisis // someone is mortally wounded, which always stops downtime
	StopDead   // everyone was mortally wounded, and died because --force let the downtime start
	StopEncounter
)

// Stops holds the name of every reason for downtime to end early.
var Stops = names.NewSet[Stop]("stop condition", "short", "poisoned", "crisis", "dead", "encounter")

func (s Stop) String() string               { return Stops.Names[s] }
func (s Stop) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Limits on one stretch of downtime.
const (
	MaxDays          = 3650
	MaxCharacterDays = 40_000
)

// Schedule describes a stretch of downtime to be played.
type Schedule struct {
	Days   int
	Menu   Menu
	Care   roll.Treatment // the nightly medical treatment of everybody; none if Care.Medic is nil
	StopOn []Stop
	// Ration is what the characters skip to save supplies: food, drink or both.
	// They skip it at each day's second meal. In an edition with one meal a
	// day, they skip it on even days.
	Ration Course
	// Calendar gives the campaign day on which the downtime starts, for each
	// character listed in Party.
	Calendar Calendar
	Party    []sheet.Path

	Foragers []*sheet.Character
	// Encounter rolls for a random encounter before each day of downtime,
	// counted from 1, and reports whether one happened. It may be nil.
	Encounter  func(day int) (bool, error)
	KeepsGoing bool // an encounter does not stop the downtime
}

// Stay is the result of a stretch of downtime.
type Stay struct {
	Days    int     `json:"days"`
	Stopped *Stop   `json:"stopped"`
	MidDay  bool    `json:"mid_day"` // downtime stopped between two meals of one day
	Party   []Tally `json:"-"`

	Unshared *Unshared `json:"-"` // the first time that someone went short while another had supplies to spare, or nil
}

// IsUnfinished reports whether downtime stopped partway through a day.
func (s *Stay) IsUnfinished() bool {
	return s.MidDay || s.Stopped != nil && *s.Stopped == StopEncounter
}

// Downtime passes days of meals, medical care and sleep. If an earlier downtime
// stopped partway through a day, the first day is the rest of that one. It
// succeeds if nothing stops it early.
func Downtime(r *roll.Resolver, party []*sheet.Character, plan Schedule) (*Stay, error) {
	if plan.Days*len(party) > MaxCharacterDays {
		return nil, fault.New(fault.Limit, "days times characters is past the limit of %d", MaxCharacterDays).
			Try("run it in parts")
	}
	living, err := settleIn(r, party)
	if err != nil {
		return nil, err
	}
	if err := checkMedicAndForagers(r, &plan, party); err != nil {
		return nil, err
	}
	if err := checkMenu(r, living, &plan.Menu); err != nil {
		return nil, err
	}
	plan.forgetOtherDays(living)
	plan.warnOfUnevenRations(r, living)
	hasForaged := func(c *sheet.Character) bool { return c.Status.Day.HasForaged }
	plan.Menu.foraging = len(plan.Foragers) > 0 || slices.ContainsFunc(living, hasForaged)
	stay := &Stay{}
	if len(living) == 0 {
		stay.Stopped = new(StopDead)
	}
	diary := &diary{first: map[routine]int{}}
	for day := 1; day <= plan.Days && stay.Stopped == nil; day++ {
		if err := passDay(r, living, &plan, stay); err != nil {
			return nil, err
		}
		r.Log = diary.closeDay(r.Log, day)
	}
	stay.Party = tally(party, r.Log)
	r.Success = new(stay.Days == plan.Days)
	return stay, nil
}

// dayOf returns the campaign day that a character reaches after the given days
// of downtime, and whether they are in the campaign's party. Only the party has
// a calendar, so anyone else counts from day 1.
func (plan *Schedule) dayOf(c *sheet.Character, days int) (day int, isOfParty bool) {
	if !slices.Contains(plan.Party, c.Origin.Path) {
		return 1 + days, false
	}
	return min(plan.Calendar.DayOf(c)+days, MaxDay), true
}

// forgetOtherDays discards each character's record of a day that an earlier
// downtime left unfinished, if the calendar has since moved to another day.
func (plan *Schedule) forgetOtherDays(travellers []*sheet.Character) {
	for _, c := range travellers {
		stopped := c.Status.Day.Number
		if today, isOfParty := plan.dayOf(c, 0); isOfParty && stopped != 0 && stopped != today {
			c.Status.Day = sheet.Day{}
		}
	}
}

// warnOfUnevenRations warns that a character outside the campaign's party may
// skip too few meals. Rationing skips the meal on even days, but such a
// character has no calendar, so every downtime starts on their day 1.
func (plan *Schedule) warnOfUnevenRations(r *roll.Resolver, travellers []*sheet.Character) {
	if plan.Ration == NoCourse || !r.Rules.EatsAtBedtime() || plan.Days%2 == 0 {
		return
	}
	for _, c := range travellers {
		if _, isOfParty := plan.dayOf(c, 0); !isOfParty {
			r.Warn("%s is not of the party, so for rations each downtime starts on an odd day", c.Name)
		}
	}
}

// checkMedicAndForagers refuses a forager who is not taking part in the
// downtime, drops a dead medic or forager, and expands the typed name of the
// medical supplies.
func checkMedicAndForagers(r *roll.Resolver, plan *Schedule, party []*sheet.Character) error {
	for _, c := range plan.Foragers {
		if !slices.Contains(party, c) {
			return fault.New(fault.Usage, "%s is to forage, and is not among those who pass the days", c.Name).
				Try("name them too")
		}
	}
	plan.Foragers = slices.DeleteFunc(slices.Clone(plan.Foragers), func(c *sheet.Character) bool { return c.Body.Dead })
	plan.Menu.watchful = true
	medic := plan.Care.Medic
	if medic == nil {
		return nil
	}
	if medic.Body.Dead {
		r.Warn("%s is dead, and treats nobody", medic.Name)
		plan.Care.Medic = nil
		return nil
	}
	return plan.Care.NameSupplies(append([]*sheet.Character{medic}, party...))
}

func passDay(r *roll.Resolver, party []*sheet.Character, plan *Schedule, stay *Stay) error {
	isMet, err := beginDay(party, plan, stay.Days+1)
	if err != nil {
		return err
	}
	if isMet && !plan.KeepsGoing {
		stay.Stopped = new(StopEncounter)
		return nil
	}
	for _, c := range plan.Foragers {
		if err := forage(r, c); err != nil {
			return err
		}
	}
	liveDay(r, party, plan, stay)
	if stay.MidDay || !plan.Menu.foraging {
		return nil
	}
	for _, c := range party {
		leaveSurplus(r, c)
	}
	return nil
}

// beginDay marks a day of downtime as begun, and rolls for a random encounter.
// It skips the roll when resuming a day that anyone had already begun.
func beginDay(party []*sheet.Character, plan *Schedule, day int) (isMet bool, err error) {
	isBegun := false
	for _, c := range party {
		isBegun = isBegun || c.Status.Day.IsBegun
		c.Status.Day.IsBegun = true
		if today, isOfParty := plan.dayOf(c, day-1); isOfParty {
			c.Status.Day.Number = today
		}
	}
	if isBegun || plan.Encounter == nil {
		return false, nil
	}
	return plan.Encounter(day)
}

// sittings returns, for each of the day's meals, the characters who have not
// had it yet.
func sittings(party []*sheet.Character, meals int) [][]*sheet.Character {
	diners := make([][]*sheet.Character, meals)
	for _, c := range party {
		for i := c.Status.Day.Meals; i < meals; i++ {
			diners[i] = append(diners[i], c)
		}
	}
	return diners
}

// rationsAt returns the diners who must skip food or drink at one meal of a
// downtime, to save supplies.
func (plan *Schedule) rationsAt(diners []*sheet.Character, meal, days int) (rationed []*sheet.Character) {
	if plan.Ration == NoCourse {
		return nil
	}
	for _, c := range diners {
		day, _ := plan.dayOf(c, days)
		if meal == 1 || c.Rules().EatsAtBedtime() && day%2 == 0 {
			rationed = append(rationed, c)
		}
	}
	return rationed
}

// liveDay plays one day's meals, medical care and night, in the order that the
// rules give. If a meal stops the downtime and another meal is still due, the
// day is left unfinished.
func liveDay(r *roll.Resolver, party []*sheet.Character, plan *Schedule, stay *Stay) {
	diners := sittings(party, r.Rules.MealsInADay())
	meals := 0
	for i, chore := range r.Rules.Day {
		switch chore {
		case rules.Meal:
			plan.Menu.ration = ration{plan.Ration, plan.rationsAt(diners[meals], meals, stay.Days)}
			outcome := meal(r, party, diners[meals], &plan.Menu)
			stay.Stopped = reasonToStop(outcome, party, plan, stay)
			meals++
		case rules.Care:
			treatEverybody(r, party, plan.Care)
		case rules.Night:
			for _, c := range party {
				r.Pass(c, roll.NightAsleep)
			}
		}
		if stay.Stopped != nil && slices.Contains(r.Rules.Day[i+1:], rules.Meal) {
			stay.MidDay = true
			return
		}
	}
	stay.Days++
}

// reasonToStop returns the reason that downtime should stop after a meal, or
// nil.
func reasonToStop(outcome hardship, party []*sheet.Character, plan *Schedule, stay *Stay) *Stop {
	if outcome.unshared != nil {
		stay.Unshared = outcome.unshared
		plan.Menu.watchful = false
	}
	inCrisis := func(c *sheet.Character) bool { return c.Body.Crises() != 0 }
	switch {
	case slices.ContainsFunc(party, inCrisis):
		return new(StopCrisis)
	case outcome.short && slices.Contains(plan.StopOn, StopShort):
		return new(StopShort)
	case outcome.ill && slices.Contains(plan.StopOn, StopPoisoned):
		return new(StopPoisoned)
	}
	return nil
}

func treatEverybody(r *roll.Resolver, party []*sheet.Character, care roll.Treatment) {
	if care.Medic == nil {
		return
	}
	for _, c := range party {
		care.Patient = c
		r.TreatRoutinely(care)
	}
}
