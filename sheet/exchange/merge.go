package exchange

import (
	"fmt"
	"maps"
	"slices"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Preference says who wins where both sides have changed one thing.
type Preference uint8

const (
	Neither Preference = iota
	Mine
	Theirs
)

// Receipt is what came of a line.
type Receipt struct {
	// Character is the sheet as it is now to be. It is nil if the line had nothing new.
	Character *sheet.Character
	Changes   []Change
	// HasNews says that this copy has changes which the sender has not seen.
	HasNews bool
}

// merge is a line being received.
type merge struct {
	line   *Line
	mine   *sheet.Character
	things things
	ledger *Ledger

	taken     []id // from the line
	contested []id
}

// Receive brings a line into a copy, which is nil if there is none yet, and into its ledger.
func Receive(line *Line, mine *sheet.Character, ledger *Ledger, prefer Preference) (Receipt, error) {
	if mine == nil {
		ledger.Seen = line.ledger.Seen
		ledger.Forgotten = line.ledger.Forgotten
		ledger.Records = line.ledger.Records
		return Receipt{Character: line.character}, nil
	}
	if theirs := line.character.Rules().Edition; theirs != mine.Rules().Edition {
		return Receipt{}, fault.New(fault.NotAllowed, "the line's %s is of the %s edition, and the one here of the %s",
			line.File, theirs, mine.Rules().Edition).Try("rename one of the two files")
	}
	if ledger.Seen.hasSeenAll(line.ledger.Seen) {
		return Receipt{}, nil
	}
	root, err := reread(mine)
	if err != nil {
		return Receipt{}, err
	}
	m := &merge{line: line, mine: mine, things: takeApart(root), ledger: ledger}
	hasSharedPast := ledger.Seen.sharesAnyWith(line.ledger.Seen)
	ledger.stampChanges(m.things)
	if hasSharedPast {
		m.compare()
	} else {
		m.compareStrangers()
	}
	if conflicts := m.conflicts(); len(conflicts) > 0 && prefer == Neither {
		return Receipt{}, conflictFault(line.File, conflicts, hasSharedPast)
	}
	return m.finish(root, prefer)
}

func (m *merge) everyID() []id {
	return slices.Sorted(maps.Keys(union(m.ledger.Records, m.line.ledger.Records)))
}

// compare sorts the things by who has a change that the other has not seen.
func (m *merge) compare() {
	theirs := m.line.ledger
	for _, key := range m.everyID() {
		ours, weHave := m.ledger.Records[key]
		other, theyHave := theirs.Records[key]
		weChanged := m.ledger.isNewsTo(theirs, key)
		theyChanged := theirs.isNewsTo(m.ledger, key)
		switch {
		case ours.stamp == other.stamp:
		case weChanged && theyChanged:
			m.contested = append(m.contested, key)
		case theyChanged:
			m.taken = append(m.taken, key)
		case weChanged || ours.Digest == other.Digest || !weHave:
		case !theyHave: // it went so long ago that they have forgotten
			m.taken = append(m.taken, key)
		default: // each has seen the other's, and one has since been undone
			m.contested = append(m.contested, key)
		}
	}
}

// compareStrangers can go only by the values. Keys that are this user's alone stay.
func (m *merge) compareStrangers() {
	isSame := m.mine.Full().Equal(m.line.character.Full())
	for _, key := range m.everyID() {
		ours := m.things[key]
		other := m.line.things[key]
		switch {
		case isSame || ours.digest() == other.digest():
			m.taken = append(m.taken, key)
		case other == nil && ours.isOwn():
		default:
			m.contested = append(m.contested, key)
		}
	}
}

// conflicts describes the contested things. The order of the inventory is never one.
func (m *merge) conflicts() []Change {
	var list []Change
	for _, key := range m.contested {
		if key != orderID() {
			list = append(list, m.describe(key))
		}
	}
	return sorted(list)
}

func (m *merge) finish(root *doc.Node, prefer Preference) (Receipt, error) {
	var changes []Change
	winners := slices.Clone(m.taken)
	for _, key := range m.contested {
		if m.theyWin(key, prefer) {
			winners = append(winners, key)
		}
	}
	for _, key := range winners {
		if key != orderID() && m.things[key].digest() != m.line.things[key].digest() {
			changes = append(changes, m.describe(key))
		}
	}
	m.patch(root, winners, prefer)
	merged, err := sheet.Read(m.mine.Rules(), m.line.File, root.File())
	if err != nil {
		return Receipt{}, fault.New(fault.Conflict, "the two sheets cannot be merged: %s", fault.First(err).Message).
			Try("change that on one side, and send again")
	}
	m.settleLedger(takeApart(merged.Document()))
	return Receipt{Character: merged, Changes: sorted(changes), HasNews: m.hasNews()}, nil
}

// theyWin settles the order of the inventory alike on both sides, with nobody asked.
func (m *merge) theyWin(key id, prefer Preference) bool {
	if key == orderID() && prefer == Neither {
		return m.line.things[key].digest() < m.things[key].digest()
	}
	return prefer == Theirs
}

// settleLedger gives a settled conflict a new stamp, which wins over both of the old.
func (m *merge) settleLedger(now things) {
	for _, key := range m.taken {
		if r, ok := m.line.ledger.Records[key]; ok {
			m.ledger.Records[key] = r
		} else {
			delete(m.ledger.Records, key)
		}
	}
	m.ledger.Seen.absorb(m.line.ledger.Seen)
	m.ledger.Forgotten.absorb(m.line.ledger.Forgotten)
	m.ledger.restamp(m.contested, now)
	m.ledger.forgetOldest()
}

func (m *merge) hasNews() bool {
	for key := range m.ledger.Records {
		if key != orderID() && m.ledger.isNewsTo(m.line.ledger, key) {
			return true
		}
	}
	return false
}

func conflictFault(file string, conflicts []Change, hasSharedPast bool) error {
	texts := make([]string, len(conflicts))
	for i, c := range conflicts {
		texts[i] = fmt.Sprintf("%s (mine: %s; theirs: %s)", c.What, c.From, c.To)
	}
	trouble := "both sides have changed"
	if !hasSharedPast {
		trouble = "this sheet has no shared past with the one that was sent, and they differ in"
	}
	return fault.New(fault.Conflict, "%s %s", trouble, names.Some(texts)).In(file).Suggest(fault.ChooseSide)
}
