package fight

import (
	"slices"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Start rolls initiative, and gives the first turn to the highest.
func Start(r *roll.Resolver, members []*Member, distance rules.Distance) (*Encounter, error) {
	e := &Encounter{Round: 1, Range: distance}
	if err := e.Add(r, members); err != nil {
		return nil, err
	}
	e.Turn = 0
	e.beginTurn(r)
	return e, nil
}

// Add rolls initiative for newcomers. The turn stays with whoever has it, so
// one who rolls higher than that waits for the next round.
func (e *Encounter) Add(r *roll.Resolver, members []*Member) error {
	if len(e.Order)+len(members) > MaxMembers {
		return tooMany()
	}
	for _, m := range members {
		if e.Member(m.Sheet) != nil {
			return fault.New(fault.NotAllowed, "%s is already in the fight", m.character.Name).Suggest(fault.SeeFight)
		}
		test := r.Test(m.character, rules.Dexterity)
		m.Initiative = rollInitiative(r, m.character, &test)
	}
	for _, m := range members {
		at := place(r.Dice, len(e.Order), m.Initiative, func(i int) int { return e.Order[i].Initiative })
		if at <= e.Turn && len(e.Order) > 0 {
			e.Turn++
		}
		e.Order = slices.Insert(e.Order, at, m)
		r.Tell(m.character, roll.Event{Type: roll.Joined})
	}
	e.changed = true
	e.adoptHolds()
	return nil
}

// adoptHolds finds a member for each hold that has only a name: that of a stock
// character, whom the fight has since given a sheet and a number.
func (e *Encounter) adoptHolds() {
	all := e.Characters()
	for _, held := range all {
		if !held.Status.Held() || held.HolderFile() != "" || slices.ContainsFunc(all, held.HeldBy) {
			continue
		}
		var holder *sheet.Character
		for _, c := range all {
			isCopy := c != held && !c.Body.Dead && names.Equal(names.Unnumbered(c.Name), held.Status.GrappledBy)
			if isCopy && (holder == nil || c.Name < holder.Name) {
				holder = c
			}
		}
		if holder != nil {
			held.SetHolder(holder.Name, holder.Origin)
		}
	}
}

func rollInitiative(r *roll.Resolver, c *sheet.Character, test *roll.Test) int {
	return r.RollCheck(c, test, rules.Dexterity, nil, roll.ForInitiative)
}

// place returns where an initiative goes among n in order: after the higher
// ones, and anywhere among its equals with the same chance.
func place(source *dice.Source, n, initiative int, initiativeAt func(int) int) int {
	higher := 0
	equal := 0
	for i := range n {
		switch other := initiativeAt(i); {
		case other > initiative:
			higher++
		case other == initiative:
			equal++
		}
	}
	return higher + drawLot(source, equal+1)
}

// drawLot returns a number from 0 to n-1, each with the same chance. It rolls
// only d20s, so that any faces rolled at the table will do.
func drawLot(source *dice.Source, n int) int {
	if n == 1 {
		return 0
	}
	for {
		value := 0
		span := 1
		for ; span < n; span *= 20 {
			value = value*20 + source.Roll(20) - 1
		}
		if value < span-span%n { // the rest would favour low numbers
			return value % n
		}
	}
}

// Next ends the turn, counting crises down, and starts that of the next who is alive.
func (e *Encounter) Next(r *roll.Resolver) error {
	c, err := e.Character(e.Current())
	if err != nil {
		return err
	}
	wasAlive := !c.Body.Dead
	if wasAlive {
		r.Pass(c, roll.Turn)
	}
	anyAlive, err := e.passTo(r, e.Turn+1)
	if err != nil {
		return err
	}
	if !anyAlive && !wasAlive {
		return fault.New(fault.Dead, "nobody in the fight is alive").Suggest(fault.EndFight)
	}
	e.changed = true
	return nil
}

// passTo gives the turn to the first living member from a position on, and
// reports whether there is one.
func (e *Encounter) passTo(r *roll.Resolver, from int) (bool, error) {
	for position := from; position < from+len(e.Order); position++ {
		c, err := e.Character(e.Order[position%len(e.Order)])
		if err != nil {
			return false, err
		}
		if c.Body.Dead {
			continue
		}
		e.Round += position / len(e.Order)
		e.Turn = position % len(e.Order)
		e.beginTurn(r)
		return true, nil
	}
	e.Turn = max(0, min(e.Turn, len(e.Order)-1))
	return false, nil
}

func (e *Encounter) beginTurn(r *roll.Resolver) {
	m := e.Current()
	m.Moving = false
	m.Acted = false
	m.Moved = false
	m.OffHandLeft = false
	r.Tell(m.character, roll.Event{Type: roll.TurnBegan})
	if m.character.Status.Held() {
		r.ReleaseFromDead(e.Characters())
	}
}

// Remove takes members out, even those whose sheets are gone. If one had the
// turn, it passes to the next who stays.
func (e *Encounter) Remove(r *roll.Resolver, leaving []*Member) error {
	hadTurn := false
	for _, m := range leaving {
		i := slices.Index(e.Order, m)
		if i < 0 {
			continue
		}
		e.Order = slices.Delete(e.Order, i, i+1)
		if i < e.Turn {
			e.Turn--
		} else if i == e.Turn {
			hadTurn = true
		}
		r.Tell(e.characterOrStandIn(r, m), roll.Event{Type: roll.Left})
	}
	e.changed = true
	if !hadTurn {
		return nil
	}
	_, err := e.passTo(r, e.Turn)
	return err
}

// characterOrStandIn names a member by their sheet, if that cannot be read.
func (e *Encounter) characterOrStandIn(r *roll.Resolver, m *Member) *sheet.Character {
	if c, err := e.Character(m); err == nil {
		return c
	}
	standIn := sheet.New(r.Rules, string(m.Sheet))
	standIn.Origin.Path = m.Sheet
	return standIn
}
