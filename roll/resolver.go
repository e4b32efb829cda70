// Package roll implements the rules of the tabletop game JASCI, in files that
// follow the sections of the rulebook.
//
// Each rule is a function of the rulebook's tables, the characters, a request
// and a source of dice. It reads no file, clock or flag, and prints nothing. A
// rule that returns an error may have changed its characters: do not save them.
package roll

import (
	"fmt"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Resolver applies the game's rules for one command, and collects the log and
// warnings.
type Resolver struct {
	Rules  *rules.Tables
	Dice   *dice.Source
	Adjust Adjust // the bonus, advantage or disadvantage on each d20 of the characters who act
	Force  bool   // --force: go ahead with actions that the rules forbid but the GM may allow
	Strict bool   // a player, not the GM, typed the command, so some warnings become errors
	// Recording makes the resolver fill in Log, Warnings and Success. A
	// simulated fight leaves it off, as it needs only the characters' final
	// state.
	Recording bool
	Log       Log
	Warnings  []string
	Success   *bool // whether the command succeeded; nil if an attack still awaits its defense roll

	warned  map[string]bool
	scratch []int // reused for each strike's damage rolls
}

// New returns a resolver that keeps a record of every die and event.
func New(tables *rules.Tables, source *dice.Source) *Resolver {
	source.Record = true
	return &Resolver{Rules: tables, Dice: source, Recording: true, Success: new(true), warned: map[string]bool{}}
}

// Warn adds a warning to the command's result, ignoring duplicates.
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

// TellPlace logs an event about an item, with the item's name, its count and
// where it is now worn, held or packed.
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

// HasFailed reports whether the command failed, as with a missed attack. An
// attack that still awaits its defense roll has not failed.
func (r *Resolver) HasFailed() bool { return r.Success != nil && !*r.Success }

// UnlessForced returns the given error, marked as one that --force overrules.
// If --force was given, it only warns and returns nil.
func (r *Resolver) UnlessForced(refusal *fault.Error) error {
	if r.Force {
		r.Warn("forced: %s", refusal.Message)
		return nil
	}
	refusal.Overrulable = true
	return refusal
}

// UnlessLenient returns the given error if a player typed the command. For the
// GM, it only warns and returns nil.
func (r *Resolver) UnlessLenient(refusal *fault.Error) error {
	if r.Strict {
		return refusal
	}
	r.Warn("%s", refusal.Message)
	return nil
}

// UnlessGM returns the given error if a player typed the command. For the GM,
// it returns nil without a warning.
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
