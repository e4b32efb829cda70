// Package fight is the Encounter: order, sides, places and turns. Typed commands,
// automatic turns and simulations all drive it.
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

// Loader reads the sheet of a member.
type Loader func(sheet.Path) (*sheet.Character, error)

// Terms are what holds for the whole of a fight.
type Terms struct {
	Range     rules.Distance // between those who have no place
	Surprised Side
	Auto      bool // the second side plays itself
}

// Encounter is a fight: the order of play, whose turn it is, and where everyone
// stands. It reads a member's sheet only when a rule needs it.
//
// A method that takes characters takes any, in the fight or not. It also works on a
// nil Encounter, which is no fight at all.
type Encounter struct {
	Terms
	Round int
	Turn  int // a position in Order
	Order []*Member
	// Removed has those who were taken out of the order when they were dead or had fled.
	Removed []*Member

	waiting int // everyone before this position in Order is Done
	load    Loader
	changed bool
	field   field
	adjust  [numSides]roll.Adjust // to the d20s of automatic turns
}

// Open returns a copy for one command, which reads sheets with load.
func (e *Encounter) Open(load Loader) *Encounter {
	opened := &Encounter{Terms: e.Terms, Round: e.Round, Turn: e.Turn, load: load}
	opened.Order = copies(e.Order)
	opened.Removed = copies(e.Removed)
	for _, m := range opened.Order {
		if m.target != nil {
			m.target = opened.Member(m.target.Sheet)
		}
	}
	return opened
}

func copies(members []*Member) (list []*Member) {
	for _, m := range members {
		list = append(list, &Member{Sheet: m.Sheet, Side: m.Side, Made: m.Made, Name: m.Name, Standing: m.Standing})
	}
	return list
}

// Changed reports whether anything has happened since Open.
func (e *Encounter) Changed() bool { return e.changed }

// Character returns a member's character.
func (e *Encounter) Character(m *Member) (*sheet.Character, error) {
	if m.character != nil {
		return m.character, nil
	}
	return e.loadCharacter(m)
}

func (e *Encounter) loadCharacter(m *Member) (*sheet.Character, error) {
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

// Member returns the member with this sheet, or nil.
func (e *Encounter) Member(path sheet.Path) *Member {
	if e == nil || path == "" {
		return nil
	}
	i := slices.IndexFunc(e.Order, func(m *Member) bool { return m.Sheet == path })
	if i < 0 {
		return nil
	}
	return e.Order[i]
}

// memberOf returns a character's member, or nil.
func (e *Encounter) memberOf(c *sheet.Character) *Member {
	m := e.Member(c.Origin.Path)
	if m != nil {
		m.character = c
	}
	return m
}

// mustHave is memberOf for something that only the living can do, and only in a fight.
func (e *Encounter) mustHave(c *sheet.Character) (*Member, error) {
	m := e.memberOf(c)
	if m == nil {
		return nil, fault.New(fault.NoFight, "%s is not in a fight", c.Name).Suggest(fault.JoinFight)
	}
	return m, roll.Alive(c)
}

// Has reports whether a character is a member who has not fled.
func (e *Encounter) Has(c *sheet.Character) bool {
	m := e.memberOf(c)
	return m != nil && !m.Fled
}

// Current returns the member who has the turn.
func (e *Encounter) Current() *Member { return e.Order[e.Turn] }

// stands reports whether a member is still in the fight. One whose sheet cannot be
// read may be.
func (e *Encounter) stands(m *Member) bool {
	if m.Fled {
		return false
	}
	c, err := e.Character(m)
	return err != nil || !c.Body.Dead
}

func (e *Encounter) anyStands(side Side) bool {
	if e.field.mustered {
		return e.field.sides[side].count > 0
	}
	return slices.ContainsFunc(e.Order, func(m *Member) bool { return m.Side == side && e.stands(m) })
}

// IsOver reports whether a side has lost, or both have.
func (e *Encounter) IsOver() bool {
	return !(e.anyStands(FirstSide) && e.anyStands(SecondSide)) && !e.anyStands(NoSide)
}

// Winner returns the only side that is left, or NoSide.
func (e *Encounter) Winner() Side {
	for side := FirstSide; side <= SecondSide; side++ {
		if e.IsOver() && e.anyStands(side) {
			return side
		}
	}
	return NoSide
}

// IsSurprised reports whether a member has yet to wake up to the fight.
func (e *Encounter) IsSurprised(m *Member) bool { return m.Surprised && e.Round == 1 }
