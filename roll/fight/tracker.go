// Package fight is turn order, and simulated fights on top of it.
package fight

import (
	"slices"

	"jasci/roll"
	"jasci/roll/dice"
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
	Sheet      string // the path from the campaign folder
	Initiative int
	roll.Stance
	Acted, Moved bool // in this turn of theirs
	OffHandLeft  bool // the action was a main-hand attack, which an off-hand one may follow

	// Character is nil until the caller has loaded the sheet.
	Character *sheet.Character
}

// Fight is the order of play and whose turn it is.
type Fight struct {
	Round int
	Turn  int // a position in Order
	Range rules.Distance
	Order []*Member
}

// Member returns the member with this sheet, or nil. f may be nil.
func (f *Fight) Member(path string) *Member {
	if f != nil {
		for _, m := range f.Order {
			if m.Sheet == path {
				return m
			}
		}
	}
	return nil
}

// Start rolls initiative, and gives the first turn to the highest.
func Start(r *roll.Resolver, members []*Member, distance rules.Distance) (*Fight, error) {
	f := &Fight{Range: distance}
	if err := f.Add(r, members); err != nil {
		return nil, err
	}
	f.Round, f.Turn = 1, 0
	f.begin(r)
	return f, nil
}

// Add rolls initiative for newcomers. The turn stays with whoever has it, so
// one who rolls higher than that waits for the next round.
func (f *Fight) Add(r *roll.Resolver, members []*Member) error {
	if len(f.Order)+len(members) > MaxMembers {
		return tooMany()
	}
	for _, m := range members {
		if f.Member(m.Sheet) != nil {
			return fault.New(fault.NotAllowed, "%s is already in the fight", m.Character.Name).Try("jasci fight shows the order")
		}
		test := InitiativeTest(r, m.Character)
		m.Initiative = rollInitiative(r, m.Character, &test)
	}
	for _, m := range members {
		at := place(r.Dice, len(f.Order), m.Initiative, func(i int) int { return f.Order[i].Initiative })
		if at <= f.Turn && len(f.Order) > 0 {
			f.Turn++
		}
		f.Order = slices.Insert(f.Order, at, m)
		r.Tell(m.Character, roll.Event{Type: roll.Joined})
	}
	return nil
}

// InitiativeTest returns the roll that sets a character's place in the order.
func InitiativeTest(r *roll.Resolver, c *sheet.Character) roll.Test {
	return r.Test(c, rules.Dexterity)
}

func rollInitiative(r *roll.Resolver, c *sheet.Character, test *roll.Test) int {
	return r.RollCheck(c, test, rules.Dexterity, nil, roll.ForInitiative)
}

// place returns where an initiative goes among n in order: after the higher
// ones, and anywhere among its equals with the same chance. Ties are settled
// with d20s, so that any faces rolled at the table will do.
func place(source *dice.Source, n, initiative int, at func(int) int) int {
	first, places := 0, 1
	for i := range n {
		if other := at(i); other > initiative {
			first++
		} else if other == initiative {
			places++
		}
	}
	for places > 1 {
		value, span := 0, 1
		for ; span < places; span *= 20 {
			value = value*20 + source.Roll(20) - 1
		}
		if value < span-span%places {
			return first + value%places
		}
	}
	return first
}

// Next ends the turn, counting crises down, and starts that of the next who is
// alive. Every member must be loaded.
func (f *Fight) Next(r *roll.Resolver) error {
	if !f.anyAlive() {
		return fault.New(fault.Dead, "nobody in the fight is alive").Try("use jasci fight end")
	}
	if c := f.Order[f.Turn].Character; !c.Body.Dead {
		r.EndTurn(c)
	}
	f.passTo(r, f.Turn+1)
	return nil
}

func (f *Fight) anyAlive() bool {
	return slices.ContainsFunc(f.Order, func(m *Member) bool { return !m.Character.Body.Dead })
}

// passTo gives the turn to the first living member from a position on.
func (f *Fight) passTo(r *roll.Resolver, from int) {
	if !f.anyAlive() {
		f.Turn = max(0, min(f.Turn, len(f.Order)-1))
		return
	}
	for f.Turn = from; ; f.Turn++ {
		if f.Turn == len(f.Order) {
			f.Round, f.Turn = f.Round+1, 0
		}
		if !f.Order[f.Turn].Character.Body.Dead {
			f.begin(r)
			return
		}
	}
}

func (f *Fight) begin(r *roll.Resolver) {
	m := f.Order[f.Turn]
	m.Moving, m.Acted, m.Moved, m.OffHandLeft = false, false, false, false
	r.Tell(m.Character, roll.Event{Type: roll.TurnBegan})
}

// Remove takes members out. If one had the turn, it passes to the next who stays.
func (f *Fight) Remove(r *roll.Resolver, leaving []*Member) {
	hadTurn := false
	for _, m := range leaving {
		i := slices.Index(f.Order, m)
		if i < 0 {
			continue
		}
		if f.Order = slices.Delete(f.Order, i, i+1); i < f.Turn {
			f.Turn--
		} else if i == f.Turn {
			hadTurn = true
		}
		r.Tell(m.Character, roll.Event{Type: roll.Left})
	}
	if hadTurn {
		f.passTo(r, f.Turn)
	}
}

// Action is what a member spends their action on, as far as the order cares.
type Action uint8

const (
	OtherAction Action = iota
	MainHandAttack
	OffHandAttack
)

// Act records an action, with a warning if it is not the member's to take.
func (f *Fight) Act(r *roll.Resolver, m *Member, action Action) {
	if f.checkTurn(r, m) && m.Acted && !(action == OffHandAttack && m.OffHandLeft) {
		r.Warn("%s has already acted this turn", m.Character.Name)
	}
	m.Acted, m.OffHandLeft = true, action == MainHandAttack
}

// Move records a movement, which ends in the given cover.
func (f *Fight) Move(r *roll.Resolver, m *Member, cover rules.Cover) {
	if f.checkTurn(r, m) && m.Moved {
		r.Warn("%s has already moved this turn", m.Character.Name)
	}
	m.Moved, m.Stance = true, roll.Stance{Moving: true, Cover: cover}
	r.Tell(m.Character, roll.Event{Type: roll.Moved, Cover: cover})
}

func (f *Fight) checkTurn(r *roll.Resolver, m *Member) bool {
	if f.Order[f.Turn] != m {
		r.Warn("it is not %s's turn", m.Character.Name)
	}
	return f.Order[f.Turn] == m
}
