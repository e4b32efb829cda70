package journal

import (
	"slices"
	"strings"

	"jasci/roll"
	"jasci/sheet/store"
)

// Audience is the party, as those who may see some of the history. For nil, the GM sees it all.
type Audience []roll.Subject

// stranger stands for the name of someone whom the audience may not see.
const stranger = "someone"

// Entry returns what the audience may see of one, which is nil if it touched neither them
// nor the fight. It starts from nothing, so that whatever entries gain stays the GM's.
func (a Audience) Entry(e *Entry) *Entry {
	if a == nil {
		return e
	}
	seen := &Entry{Command: e.Command, Day: e.Day, Fight: e.Fight, Seat: e.Seat, Up: e.Up}
	known := slices.Concat(a, e.Fighters)
	watched := a
	if e.isInTheOpen() {
		watched = known
	}
	for _, event := range e.Events {
		if !slices.ContainsFunc(watched, func(s roll.Subject) bool { return s.Sheet == event.Sheet }) {
			continue
		}
		if event.Other != "" && !slices.ContainsFunc(known, func(s roll.Subject) bool { return s.Who == event.Other }) {
			event.Other = stranger
		}
		seen.Events = append(seen.Events, event)
	}
	if e.Camp != nil && seen.Events != nil {
		seen.Camp = &Camp{Days: e.Camp.Days}
	}
	if seen.Events == nil && e.Seat == nil && e.Up == "" && !strings.HasPrefix(e.Command, "fight") {
		return nil
	}
	return seen
}

// OpenCommands are those whose work on an enemy the party would see. What the GM gives them is not.
var OpenCommands = []string{
	"attack", "melee", "ranged", "thrown", "grapple", "defend", "treat", "reload", "unload", "unjam", "aim", "interact",
	"effect", "move", "flee", "check", "hurt", "heal", "turn", "next", "auto", "fight",
}

func (e *Entry) isInTheOpen() bool {
	command, _, _ := strings.Cut(e.Command, " ")
	return e.Seat != nil || slices.Contains(OpenCommands, command)
}

// Step returns what the audience may see of one, or nil. It has no commands or files.
func (a Audience) Step(step *store.Step) *store.Step {
	if a == nil {
		return step
	}
	seen := &store.Step{Number: step.Number, Time: step.Time, Undone: step.Undone}
	for entry := range Entries(step.Journal) {
		if part := a.Entry(entry); part != nil {
			seen.Journal = part.AppendTo(seen.Journal)
		}
	}
	if seen.Journal == nil {
		return nil
	}
	return seen
}
