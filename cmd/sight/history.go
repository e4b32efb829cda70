package sight

import (
	"jasci/cmd/journal"
	"jasci/roll"
	"jasci/sheet/store"
)

// Step returns what the players may see of a step of the undo history, or nil
// if they may see nothing. Command lines and file names are left out.
func (a *Audience) Step(step *store.Step) *store.Step {
	if a == nil {
		return step
	}
	seen := &store.Step{Number: step.Number, Time: step.Time, Undone: step.Undone}
	for entry := range journal.Entries(step.Journal) {
		if part := a.Entry(entry); part != nil {
			seen.Journal = part.AppendTo(seen.Journal)
		}
	}
	if seen.Journal == nil {
		return nil
	}
	return seen
}

// Entry returns what the players may see of one command's record in the
// history, or nil if the command involved neither the party nor the fight.
func (a *Audience) Entry(e *journal.Entry) *journal.Entry {
	if a == nil {
		return e
	}
	seen := &journal.Entry{Command: e.Command, Day: e.Day, Fight: e.Fight, Up: e.Up}
	if e.Seat != nil {
		seen.Seat = &journal.Seat{Subject: e.Seat.Subject, Rolls: e.Seat.Rolls}
	}
	watching := a.With(e.Fighters)
	for i := range e.Events {
		if event := watching.keptEvent(&e.Events[i]); event != nil {
			seen.Events = append(seen.Events, *event)
		}
	}
	if e.Camp != nil && seen.Events != nil {
		seen.Camp = &journal.Camp{Days: e.Camp.Days}
	}
	if seen.Events == nil && e.Seat == nil && e.Up == "" && e.Fight == nil {
		return nil
	}
	return seen
}

// keptEvent returns what the players may see of an event in the history, or
// nil. If an attacker is out of sight, only the defender's roll is shown.
func (a *Audience) keptEvent(e *journal.Event) *journal.Event {
	isNoticed := a.notices(&e.Event)
	isDefended := e.Rolls != nil && e.Rolls.Defense != nil && a.sees(e.Rolls.OtherSheet)
	if !isNoticed && !isDefended {
		return nil
	}
	seen := &journal.Event{Event: a.event(&e.Event), OnDays: e.OnDays}
	if !isNoticed {
		seen.Subject = roll.Subject{Who: someone}
	}
	if e.Rolls != nil {
		seen.Rolls = a.rolls(e)
	}
	return seen
}

func (a *Audience) rolls(e *journal.Event) *journal.Rolls {
	seen := &journal.Rolls{Purpose: e.Rolls.Purpose, DC: e.Rolls.DC, Against: e.Rolls.Against}
	if a.sees(e.Sheet) {
		seen.Own = e.Rolls.Own
		seen.IsShared = e.Rolls.IsShared
		seen.Scatter = e.Rolls.Scatter
	}
	if a.sees(e.Rolls.OtherSheet) {
		seen.Defense = e.Rolls.Defense
		seen.Evasion = e.Rolls.Evasion
		seen.OtherSheet = a.subject(roll.Subject{Who: e.Other, Sheet: e.Rolls.OtherSheet}).Sheet
	}
	return seen
}
