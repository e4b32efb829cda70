package journal

import (
	"slices"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
)

// Event is one of a log's events as the history keeps it.
type Event struct {
	roll.Event
	Rolls  *Rolls `json:"rolls,omitzero"`   // nil for a change, and for a roll that an older jasci saved
	OnDays []int  `json:"on_days,omitzero"` // the days of downtime that a merged event covers
}

// Rolls is the d20s of an attack or a check.
type Rolls struct {
	Own     *D20         `json:"own,omitzero"` // nil if it is hidden
	Purpose roll.Purpose `json:"purpose"`

	// A check may have a DC, or the best total of the other side.
	DC      *int `json:"dc,omitzero"`
	Against *int `json:"against,omitzero"`

	// An attack may have these.
	Defense  *D20 `json:"defense,omitzero"`
	Evasion  *D20 `json:"evasion,omitzero"`
	IsShared bool `json:"shared,omitzero"`  // its own roll is that of the attack before
	Scatter  int  `json:"scatter,omitzero"` // in feet

	OtherSheet sheet.Path `json:"other_sheet,omitzero"` // of the defender, or the patient
}

// D20 is how one came out. Its natural is 0 if it was rolled elsewhere.
type D20 struct {
	Natural int `json:"natural"`
	Total   int `json:"total"`
}

func d20Of(r *roll.Roll) *D20 {
	if r == nil {
		return nil
	}
	return &D20{Natural: r.Natural, Total: r.Total}
}

// eventOf returns an event with its d20s, if it is a roll.
func eventOf(e roll.Event) Event {
	switch {
	case e.Attack != nil:
		e.Part = e.Attack.Target
		return Event{Event: e, Rolls: rollsOfAttack(e.Attack)}
	case e.Check != nil:
		e.Part = e.Check.Part
		e.Other = e.Check.Patient
		return Event{Event: e, Rolls: rollsOfCheck(e.Check)}
	}
	return Event{Event: e, OnDays: e.Days}
}

func rollsOfAttack(a *roll.Attack) *Rolls {
	rolls := &Rolls{
		Own:        d20Of(&a.Attack),
		Purpose:    roll.ForAttack,
		Defense:    d20Of(a.Defense),
		Evasion:    d20Of(a.Evasion),
		IsShared:   a.Shared,
		OtherSheet: a.DefenderSheet,
	}
	if a.Scatter != nil {
		rolls.Scatter = a.Scatter.Feet
	}
	return rolls
}

func rollsOfCheck(c *roll.Check) *Rolls {
	return &Rolls{Own: d20Of(&c.Roll), Purpose: c.Purpose, DC: c.DC, Against: c.Against, OtherSheet: c.PatientSheet}
}

// Notation is some dice that a seat has rolled. In format 3 it may be a check too.
type Notation struct {
	What    string `json:"what"`
	Faces   []int  `json:"faces,omitempty"`
	Natural int    `json:"natural,omitzero"` // if one d20 counts, and no other
	Total   int    `json:"total"`
}

// NotationOf returns some dice as the history keeps them.
func NotationOf(r *roll.Rolled) Notation {
	n := Notation{What: r.Expression, Faces: r.Faces, Total: r.Total}
	isOther := func(die dice.Die) bool { return die.Dropped || die.Lowest != 1 || die.Highest != 20 }
	if d20s := slices.DeleteFunc(slices.Clone(r.Dice), isOther); len(d20s) == 1 {
		n.Natural = d20s[0].Face
	}
	return n
}

// StepRoll is one d20 of a step, as a result lists it.
type StepRoll struct {
	roll.Subject
	Purpose roll.Purpose `json:"purpose"`
	Natural int          `json:"natural"`
	Total   int          `json:"total"`
}

// AppendRolls adds an entry's d20s to a list, in order.
func (e *Entry) AppendRolls(list []StepRoll) []StepRoll {
	add := func(who roll.Subject, purpose roll.Purpose, d20 *D20) {
		if d20 != nil && d20.Natural > 0 {
			list = append(list, StepRoll{Subject: who, Purpose: purpose, Natural: d20.Natural, Total: d20.Total})
		}
	}
	if e.Seat != nil {
		for _, n := range e.Seat.Rolls {
			add(e.Seat.Subject, roll.ForNotation, &D20{Natural: n.Natural, Total: n.Total})
		}
	}
	for _, event := range e.Events {
		rolls := event.Rolls
		if rolls == nil {
			continue
		}
		if !rolls.IsShared {
			add(event.Subject, rolls.Purpose, rolls.Own)
		}
		defender := roll.Subject{Who: event.Other, Sheet: rolls.OtherSheet}
		add(defender, roll.ForDefense, rolls.Defense)
		add(defender, roll.ForDefense, rolls.Evasion)
	}
	return list
}
