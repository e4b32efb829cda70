package fight

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// field is who stands where, and who needs help, kept so that an automatic turn costs
// the same in a fight of any size. All of it follows from the members and their sheets.
type field struct {
	mustered bool
	isOver   bool // what IsOver would say
	anyHeld  bool
	sides    [numSides]formation
}

// formation is those of one side who are alive and have not fled.
type formation struct {
	count         int
	spots         []spot // in no order
	needy         []*Member
	leastMedicine int
}

// spot is the members who share a place, in the order of play.
type spot struct {
	feet    int
	members []*Member
}

// briefing is what tactics know of one member.
type briefing struct {
	rank     int // in the order of play, among their side
	medicine int
	fielded  bool // they are in their side's formation
	needy    bool // of a medic
	ailing   bool // the end of a turn does something to them
	kit      kit
	shape    shape
	memory   memory
}

// shape is what play changes about a character that their attacks and defenses depend on.
type shape struct {
	held     bool
	lost     rules.PartSet
	crippled rules.PartSet
	effects  sheet.Effects
}

// muster reads every sheet, and draws up the field.
func (e *Encounter) muster(r *roll.Resolver) error {
	e.field.clear()
	var ranks [numSides]int
	for _, m := range e.Order {
		m.rank = ranks[m.Side]
		ranks[m.Side]++
		m.needy = false
		m.fielded = false
		c, err := e.Character(m)
		if err != nil && m.Fled {
			continue
		}
		if err != nil {
			return err
		}
		e.field.anyHeld = e.field.anyHeld || c.Status.Held()
		m.fielded = m.isIn()
		if m.fielded {
			e.field.enlist(m)
			e.notice(r, m)
		}
	}
	e.field.isOver = e.IsOver()
	return nil
}

func (f *field) clear() {
	f.mustered = true
	f.anyHeld = false
	for i := range f.sides {
		side := &f.sides[i]
		*side = formation{spots: side.spots[:0], needy: side.needy[:0]}
	}
}

func (f *field) enlist(m *Member) {
	side := &f.sides[m.Side]
	m.medicine = m.character.Modifier(rules.Medicine)
	if side.count == 0 || m.medicine < side.leastMedicine {
		side.leastMedicine = m.medicine
	}
	side.count++
	side.add(m, m.Position)
	m.takeStock()
}

// notice brings the field up to date with whatever has befallen a member.
func (e *Encounter) notice(r *roll.Resolver, m *Member) {
	if !e.field.mustered || !m.fielded {
		return
	}
	c := m.character
	side := &e.field.sides[m.Side]
	crises, lost := c.Body.Survey()
	side.setNeedy(m, (crises != 0 || c.Body.Bleeding > 0) && m.isIn())
	if !m.isIn() {
		m.fielded = false
		side.count--
		side.remove(m)
		e.field.isOver = e.IsOver()
		if e.field.anyHeld {
			e.releaseFromDead(r)
		}
		return
	}
	m.ailing = m.needy || c.Status.Effects.All() != nil
	now := shape{held: c.Status.Held(), lost: lost, crippled: c.Crippled(), effects: c.Status.Effects}
	if now != m.shape {
		m.shape = now
		m.memory.forget()
		m.takeStock()
	}
}

func (f *formation) setNeedy(m *Member, needy bool) {
	if needy == m.needy {
		return
	}
	m.needy = needy
	if needy {
		f.needy = append(f.needy, m)
		return
	}
	i := slices.Index(f.needy, m)
	f.needy = slices.Delete(f.needy, i, i+1)
}

// shift is called before a member moves.
func (f *field) shift(m *Member, destination int) {
	if f.mustered && m.fielded {
		f.sides[m.Side].remove(m)
		f.sides[m.Side].add(m, destination)
	}
}

func (f *formation) spotAt(feet int) int {
	for i := range f.spots {
		if f.spots[i].feet == feet {
			return i
		}
	}
	return -1
}

func (f *formation) add(m *Member, feet int) {
	i := f.spotAt(feet)
	if i < 0 {
		i = len(f.spots)
		f.spots = slices.Grow(f.spots, 1)[:i+1] // with the list of one that was emptied
		f.spots[i] = spot{feet: feet, members: f.spots[i].members[:0]}
	}
	s := &f.spots[i]
	s.members = append(s.members, m)
	for j := len(s.members) - 1; j > 0 && s.members[j-1].rank > m.rank; j-- {
		s.members[j-1], s.members[j] = m, s.members[j-1]
	}
}

func (f *formation) remove(m *Member) {
	i := f.spotAt(m.Position)
	s := &f.spots[i]
	j := slices.Index(s.members, m)
	s.members = slices.Delete(s.members, j, j+1)
	if len(s.members) > 0 {
		return
	}
	last := len(f.spots) - 1
	f.spots[i], f.spots[last] = f.spots[last], f.spots[i]
	f.spots = f.spots[:last]
}

// within counts the members within some feet of a place.
func (f *formation) within(feet, place int) int {
	count := 0
	for i := range f.spots {
		if apart(f.spots[i].feet, place) <= feet {
			count += len(f.spots[i].members)
		}
	}
	return count
}

// isNearer reports whether a spot is nearer to a place than another, which may be nil.
func (s *spot) isNearer(place int, other *spot) bool {
	if other == nil {
		return true
	}
	mine := max(s.feet-place, place-s.feet)
	theirs := max(other.feet-place, place-other.feet)
	return mine < theirs || mine == theirs && s.feet < other.feet
}

// exposed returns someone at the spot who can be attacked, or nil. Those of different
// ranks get different ones, so that a side does not all fall on one enemy.
func (s *spot) exposed(rank int) *Member {
	for i := range s.members {
		if m := s.members[(rank+i)%len(s.members)]; m.Cover != rules.TotalCover {
			return m
		}
	}
	return nil
}

func needsSide(c *sheet.Character) error {
	return fault.New(fault.NotAllowed, "%s is on no side, and so has no enemies", c.Name).Suggest(fault.GiveSides)
}
