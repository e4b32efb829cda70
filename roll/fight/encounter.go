// Package fight is turn order, and simulated fights on top of it.
package fight

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// MaxMembers is the most characters in one fight.
const MaxMembers = 200

func tooMany() error {
	return fault.New(fault.Limit, "a fight is limited to %d characters", MaxMembers).Try("leave some out")
}

// Member is one character's place in a fight.
type Member struct {
	Sheet      sheet.Path
	Initiative int
	roll.Stance
	Acted, Moved bool // in this turn of theirs
	OffHandLeft  bool // the action was a main-hand attack, which an off-hand one may follow

	character *sheet.Character // nil until it is needed
}

// NewMember returns a place for a character who has a sheet.
func NewMember(c *sheet.Character) *Member { return &Member{Sheet: c.Origin.Path, character: c} }

// Loader reads the sheet of a member.
type Loader func(sheet.Path) (*sheet.Character, error)

// Encounter is a fight: the order of play, whose turn it is, and where everyone
// stands. It reads a member's sheet only when a rule needs it.
type Encounter struct {
	Round int
	Turn  int // a position in Order
	Range rules.Distance
	Order []*Member

	load    Loader
	changed bool
}

// Open readies the encounter for one command, which reads sheets with load.
func (e *Encounter) Open(load Loader) {
	e.load = load
	e.changed = false
	for _, m := range e.Order {
		m.character = nil
	}
}

// Changed reports whether anything has happened since Open.
func (e *Encounter) Changed() bool { return e.changed }

// Clone returns a copy that shares no member.
func (e *Encounter) Clone() *Encounter {
	clone := *e
	clone.Order = make([]*Member, len(e.Order))
	for i, m := range e.Order {
		clone.Order[i] = new(*m)
	}
	return &clone
}

// Character returns a member's character.
func (e *Encounter) Character(m *Member) (*sheet.Character, error) {
	if m.character != nil {
		return m.character, nil
	}
	c, err := e.load(m.Sheet)
	if err != nil {
		return nil, fault.First(err).Suggest(fault.RemoveMember).For(string(m.Sheet))
	}
	m.character = c
	return c, nil
}

// Characters returns those of the members whose sheets can be read.
func (e *Encounter) Characters() []*sheet.Character {
	var all []*sheet.Character
	for _, m := range e.Order {
		if c, err := e.Character(m); err == nil {
			all = append(all, c)
		}
	}
	return all
}

// Member returns the member with this sheet, or nil. e may be nil, for no fight.
func (e *Encounter) Member(path sheet.Path) *Member {
	if e == nil {
		return nil
	}
	i := slices.IndexFunc(e.Order, func(m *Member) bool { return m.Sheet == path })
	if i < 0 {
		return nil
	}
	return e.Order[i]
}

// Current returns the member who has the turn.
func (e *Encounter) Current() *Member { return e.Order[e.Turn] }
