// Package sight is the allow-list of what players may see of a command's
// output. Each function starts from an empty value and copies only the allowed
// fields, so a field that is added later stays hidden from players until it is
// listed here.
package sight

import (
	"slices"
	"strings"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/names"
)

// Audience is the players' party, for whom command output and history are
// filtered to hide the GM's secrets. A nil Audience is the GM, who sees
// everything.
type Audience struct {
	Party    []roll.Subject
	fighters []roll.Subject // the characters in the fight, whom the party can see
}

// With returns a copy of the Audience in which the players can also see the
// given fighters.
func (a *Audience) With(fighters []roll.Subject) *Audience {
	return &Audience{Party: a.Party, fighters: fighters}
}

// someone replaces the name of a character whom the players may not see.
const someone = "someone"

func hasSheet(list []roll.Subject, path sheet.Path) bool {
	return slices.ContainsFunc(list, func(s roll.Subject) bool { return s.Sheet == path })
}

func hasName(list []roll.Subject, name string) bool {
	return slices.ContainsFunc(list, func(s roll.Subject) bool { return s.Who == name })
}

func (a *Audience) isOfParty(path sheet.Path) bool { return hasSheet(a.Party, path) }

func (a *Audience) sees(path sheet.Path) bool { return a.isOfParty(path) || hasSheet(a.fighters, path) }

// subject returns a character's name and sheet path as the players may see
// them. For a character outside the party, the path is replaced by the name
// that a player types in commands.
func (a *Audience) subject(s roll.Subject) roll.Subject {
	if a.isOfParty(s.Sheet) {
		return s
	}
	return roll.Subject{Who: s.Who, Sheet: sheet.Path(names.Handle(s.Who))}
}

// name returns a character's name if the character is in the party's view, and
// otherwise "someone".
func (a *Audience) name(who string) string {
	if who == "" || hasName(a.Party, who) || hasName(a.fighters, who) {
		return who
	}
	return someone
}

// inPlainView lists the types of event that players can see happen to any
// member of the fight.
var inPlainView = []roll.EventType{
	roll.Attacked, roll.Struck, roll.Missed, roll.Struggled, roll.Passed, roll.Failed,
	roll.Damaged, roll.Healed, roll.Tended, roll.Untended, roll.CrisisBegan, roll.CountedDown, roll.Stabilized,
	roll.Destroyed, roll.Crippled, roll.Bled, roll.Died, roll.Revived, roll.Grappled, roll.Freed,
	roll.Fired, roll.Reloaded, roll.Unloaded, roll.Threw, roll.Jammed, roll.Unjammed,
	roll.Joined, roll.Left, roll.TurnBegan, roll.TurnEnded, roll.Moved, roll.Interacted, roll.Waited, roll.HungBack,
	roll.Fled,
	roll.Surrendered, roll.Reordered, roll.EffectBegan, roll.EffectHurt, roll.EffectEnded,
}

// notices reports whether the players may know of an event.
func (a *Audience) notices(e *roll.Event) bool {
	isDrawn := e.Type == roll.Placed && strings.HasSuffix(e.Place, " hand")
	isGift := e.Type == roll.Gained && hasName(a.Party, e.Other)
	switch {
	case a.isOfParty(e.Sheet):
		return true
	case !a.sees(e.Sheet):
		return false
	}
	return slices.Contains(inPlainView, e.Type) || isDrawn || isGift
}

// event copies the fields of an event that players may see. The event must be
// one that they may know of.
func (a *Audience) event(e *roll.Event) roll.Event {
	seen := roll.Event{
		Type: e.Type, Subject: a.subject(e.Subject), Other: a.name(e.Other),
		Part: e.Part, Trait: e.Trait, Item: e.Item, Name: e.Name, Cause: e.Cause, Remark: e.Remark,
		Count: e.Count, Amount: e.Amount, From: e.From, To: e.To, Max: e.Max, Turns: e.Turns,
		Quality: e.Quality, Cover: e.Cover, Day: e.Day, Feet: e.Feet, Roll: e.Roll, Automatic: e.Automatic,
	}
	if a.isOfParty(e.Sheet) || e.Type == roll.Placed {
		seen.Place = e.Place
	}
	return seen
}
