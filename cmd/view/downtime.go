package view

import (
	"fmt"

	"jasci/loot"
	"jasci/roll"
	"jasci/roll/camp"
)

// Downtime is the result of jasci downtime, which passes days of rest or
// travel.
type Downtime struct {
	*Report
	*camp.Stay
	Encounter []Encounter `json:"encounter"`
	Asked     int         `json:"asked"` // the number of days requested
	Party     []Camper    `json:"party"`
}

// Encounter is a random encounter during downtime. Days are counted from 1.
type Encounter struct {
	loot.Result
	Day int `json:"day"`
}

// Camper is what one character's days of downtime added up to, and their wounds
// afterwards.
type Camper struct {
	camp.Tally
	Condition Condition `json:"condition"`
}

// FillFrom fills in the output of jasci downtime, once the days have been
// played.
func (d *Downtime) FillFrom(stay *camp.Stay) {
	d.Stay = stay
	for _, tally := range stay.Party {
		d.Party = append(d.Party, Camper{tally, conditionOf(tally.Character)})
	}
}

var stopWords = [...]string{
	camp.StopShort:     "somebody went short",
	camp.StopPoisoned:  "somebody has food poisoning",
	camp.StopCrisis:    "somebody is in crisis",
	camp.StopEncounter: "an encounter",
	camp.StopDead:      "nobody is left alive",
}

func (d *Downtime) Text(p *Page) {
	if d.Stopped == nil {
		p.line(0, won.of(count(d.Days, "day")), normal.of(" of downtime"))
	} else {
		why := stopWords[*d.Stopped]
		p.line(0, lost.of("STOPPED"), normal.f("  after %d of %s: %s", d.Days, count(d.Asked, "day"), why))
	}
	for _, met := range d.Encounter {
		heading := cell{alarm.of("ENCOUNTER"), faint.f("  day %d of these %d: ", met.Day, d.Asked)}
		p.line(0, append(heading, resultText(&met.Result)...)...)
	}
	rows := make([][]cell, 0, 2*len(d.Party))
	for _, t := range d.Party {
		rows = append(rows, []cell{{strong.of(clip(t.Who, longestName))}, joined(tallyFacts(&t.Tally), " ")})
		rows = append(rows, []cell{nil, append(cell{faint.of("now ")}, state(t.Character)...)})
	}
	p.table(0, rows)
	for i := range d.Events {
		if e := &d.Events[i]; e.Type == roll.CrisisBegan || e.Type == roll.Died {
			p.event(0, e)
		}
	}
	if d.IsUnfinished() {
		p.line(0, normal.of("The next downtime does what is left of this day, as the first of its --days."))
	} else if d.Stopped != nil && d.Days > 0 {
		p.line(0, normal.of("The day is complete: the next downtime starts a new one."))
	}
	d.footer(p)
}

func tallyFacts(t *camp.Tally) []span {
	facts := []span{normal.f("ate %d,", t.Ate), normal.f("drank %d,", t.Drank)}
	add := func(n int, s style, text string) {
		if n > 0 {
			facts = append(facts, s.of(text+",").whole())
		}
	}
	add(t.Foraged, good, "foraged "+count(t.Foraged, "meal"))
	add(t.NoFood, wary, count(t.NoFood, "meal")+" without food")
	add(t.NoDrink, wary, count(t.NoDrink, "meal")+" without drink")
	add(t.Poisoned, wary, "poisoned at "+count(t.Poisoned, "meal"))
	add(t.Damage, bad, fmt.Sprintf("lost %d %s", t.Damage, t.Character.Rules().PointsName))
	add(t.Tended, normal, count(t.Tended, "wound")+" tended")
	add(t.Healed, good, fmt.Sprintf("healed %d %s", t.Healed, t.Character.Rules().PointsName))
	return append(facts, normal.of(count(t.DaysOfSupplies, "day")+" of supplies left").whole())
}
