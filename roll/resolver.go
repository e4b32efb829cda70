// Package roll implements the rules of JASCI, in files that follow the sections
// of the rulebook.
//
// A rule is a function of the tables, the characters, a request and a source of
// dice. It reads no file, clock or flag, and prints nothing. A rule that
// returns an error may have changed its characters: do not save them.
package roll

import (
	"fmt"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Resolver applies the rules for one command.
type Resolver struct {
	Rules  *rules.Tables
	Dice   *dice.Source
	Adjust Adjust // the GM's adjustment to each d20 of the acting characters
	Force  bool   // the GM overrules refusals that are a matter of judgement
	Strict bool   // a player is typing, so what would only warn the GM is refused
	// Recording turns on Log, Warnings and Success. A simulation leaves it off,
	// as it needs only the characters' final state.
	Recording bool
	Log       Log
	Warnings  []string
	Success   *bool // nil if only the attacker's half of an attack was rolled

	warned  map[string]bool
	scratch []int // reused for each strike's damage rolls
}

// New returns a resolver that keeps a record of every die and event.
func New(tables *rules.Tables, source *dice.Source) *Resolver {
	source.Record = true
	return &Resolver{Rules: tables, Dice: source, Recording: true, Success: new(true), warned: map[string]bool{}}
}

// Warn adds a warning to the result, ignoring duplicates.
func (r *Resolver) Warn(format string, args ...any) {
	if !r.Recording {
		return
	}
	warning := fmt.Sprintf(format, args...)
	if !r.warned[warning] {
		r.warned[warning] = true
		r.Warnings = append(r.Warnings, warning)
	}
}

// Tell logs an event that happened to a character.
func (r *Resolver) Tell(c *sheet.Character, e Event) {
	if r.Recording {
		e.Subject = SubjectOf(c)
		e.Of = c
		r.Log = append(r.Log, e)
	}
}

// TellPlace logs an event about an item, with the item's name, count and
// current place.
func (r *Resolver) TellPlace(c *sheet.Character, item *sheet.Item, e Event) {
	e.Item = item.Name
	e.Count = item.Count
	e.Place = item.Place.String()
	r.Tell(c, e)
}

// Fail marks the command's result as a failure.
func (r *Resolver) Fail() {
	if r.Recording {
		r.Success = new(false)
	}
}

// HasFailed reports whether the command's result is decided, and is a failure.
func (r *Resolver) HasFailed() bool { return r.Success != nil && !*r.Success }

// UnlessForced returns a refusal that the GM may overrule, or nil if they have.
func (r *Resolver) UnlessForced(refusal *fault.Error) error {
	if r.Force {
		r.Warn("forced: %s", refusal.Message)
		return nil
	}
	refusal.Overrulable = true
	return refusal
}

// UnlessLenient returns a refusal to a player, whose resolver is strict. The GM
// gets only a warning.
func (r *Resolver) UnlessLenient(refusal *fault.Error) error {
	if r.Strict {
		return refusal
	}
	r.Warn("%s", refusal.Message)
	return nil
}

// UnlessGM returns a refusal to a player, whose resolver is strict. The GM is
// taken at their word, with no warning.
func (r *Resolver) UnlessGM(refusal *fault.Error) error {
	if r.Strict {
		return refusal
	}
	return nil
}

// Alive returns an error if any of the characters is dead.
func Alive(characters ...*sheet.Character) error {
	for _, c := range characters {
		if c.Body.Dead {
			return fault.New(fault.Dead, "%s is dead", c.Name).Suggest(fault.Revive)
		}
	}
	return nil
}

// Living returns a party's living characters, and warns of each dead one. It
// returns an error if all are dead.
func (r *Resolver) Living(party []*sheet.Character) ([]*sheet.Character, error) {
	living := make([]*sheet.Character, 0, len(party))
	for _, c := range party {
		if c.Body.Dead {
			r.Warn("%s is dead, and is skipped", c.Name)
			continue
		}
		living = append(living, c)
	}
	if len(living) == 0 {
		return nil, Alive(party...)
	}
	return living, nil
}
