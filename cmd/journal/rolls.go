package journal

import (
	"slices"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
)

// Event is a game event, such as an attack or a wound, in the form that the
// undo history stores.
type Event struct {
	roll.Event
	Rolls  *Rolls `json:"rolls,omitzero"`   // nil if the event is not a roll, or was saved by an older jasci
	OnDays []int  `json:"on_days,omitzero"` // the days on which the event happened, if this one record stands for several days of downtime
}

// Rolls is the d20s of an attack or a check.
type Rolls struct {
	Own     *D20         `json:"own,omitzero"` // the roll of the character who acts; nil if it is hidden from players
	Purpose roll.Purpose `json:"purpose"`

	// DC is a check's difficulty class. Against is the best opposing total in
	// an opposed check. Either may be nil.
	DC      *int `json:"dc,omitzero"`
	Against *int `json:"against,omitzero"`

	// Defense, Evasion, IsShared and Scatter are for attacks only.
	Defense  *D20 `json:"defense,omitzero"`
	Evasion  *D20 `json:"evasion,omitzero"`
	IsShared bool `json:"shared,omitzero"`  // the attack reuses the previous attack's roll, as in a blast
	Scatter  int  `json:"scatter,omitzero"` // how far from its target a thrown weapon landed, in feet

	OtherSheet sheet.Path `json:"other_sheet,omitzero"` // the sheet of the character who was attacked or treated
}

// D20 is the result of one d20 roll. Natural, the die's face, is 0 if the roll
// was made elsewhere and only its total is known.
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

// eventOf converts a logged event to its stored form, with the d20s of an
// attack or a check.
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

// Notation is a player's roll of dice notation, such as 2d6+1. In histories
// saved in format version 3, it may also be a check.
type Notation struct {
	What    string `json:"what"`
	Faces   []int  `json:"faces,omitempty"`
	Natural int    `json:"natural,omitzero"` // the d20's face, if the roll kept exactly one d20
	Total   int    `json:"total"`
}

// NotationOf converts a dice roll to the form that the history stores.
func NotationOf(r *roll.Rolled) Notation {
	n := Notation{What: r.Expression, Faces: r.Faces, Total: r.Total}
	isOther := func(die dice.Die) bool { return die.Dropped || die.Lowest != 1 || die.Highest != 20 }
	if d20s := slices.DeleteFunc(slices.Clone(r.Dice), isOther); len(d20s) == 1 {
		n.Natural = d20s[0].Face
	}
	return n
}

// StepRoll is one d20 roll of a logged command, as jasci log --json lists it.
type StepRoll struct {
	roll.Subject
	Purpose roll.Purpose `json:"purpose"`
	Natural int          `json:"natural"`
	Total   int          `json:"total"`
}

// AppendRolls appends a recorded command's d20 rolls to a list, in order.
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
