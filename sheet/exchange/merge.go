package exchange

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Preference says whether the local or the received copy of a sheet wins when
// both have changed the same value.
type Preference uint8

const (
	Neither Preference = iota
	Mine
	Theirs
)

// Receipt is the result of merging in a sheet that another machine sent.
type Receipt struct {
	// Character is the merged sheet, or nil if the received copy had nothing
	// new.
	Character *sheet.Character
	Changes   []Change
	// HasNews is true if the local copy of the sheet has changes that the
	// sender of the other copy has not seen.
	HasNews bool
}

// merge holds the state of merging a received copy of a sheet into the local
// copy.
type merge struct {
	line      *Line
	theirPast past
	mine      *sheet.Character
	things    things
	ledger    *Ledger

	taken     []id // the pieces of the sheet that take their value from the received copy
	contested []id
}

// Receive merges a sheet sent by another machine into the local copy of the
// character, and logs the merge. The local copy is nil if there is none yet.
func Receive(line *Line, mine *sheet.Character, ledger *Ledger, prefer Preference) (Receipt, error) {
	m := &merge{line: line, ledger: ledger}
	m.theirPast, _ = ledger.parents.trace(line.versions)
	if mine == nil {
		m.taken = m.everyID()
		m.record(line.things)
		return Receipt{Character: line.character}, nil
	}
	if theirs := line.character.Rules().Edition; theirs != mine.Rules().Edition {
		return Receipt{}, fault.New(fault.NotAllowed, "the line's %s is of the %s edition, and the one here of the %s",
			line.File, theirs, mine.Rules().Edition).Try("rename the file here, to keep both")
	}
	if ledger.past.has(line.versions[0]) {
		return Receipt{}, nil
	}
	fresh, err := reread(mine)
	if err != nil {
		return Receipt{}, err
	}
	m.mine = fresh
	m.things = takeApart(fresh)
	isShared := len(ledger.roots) > 0
	hasSharedPast := ledger.Knows(line)
	ledger.noteChanges(m.things)
	if hasSharedPast {
		m.compare()
	} else {
		m.compareStrangers()
	}
	conflicts := m.conflicts()
	switch {
	case len(m.taken)+len(m.contested) == 0:
		return Receipt{}, nil
	case prefer != Neither:
	case !hasSharedPast && (isShared || len(conflicts) > 0):
		return Receipt{}, strangerFault(conflicts).In(string(mine.Origin.Path))
	case len(conflicts) > 0:
		return Receipt{}, conflictFault("both sides have changed", conflicts).In(string(mine.Origin.Path))
	}
	return m.finish(prefer)
}

func (m *merge) everyID() []id {
	return slices.Sorted(maps.Keys(union(m.ledger.digests, m.line.stamps.of)))
}

// compare decides which pieces of a sheet to take from the received copy, and
// which are in conflict, by which copy has a change that the other has not
// seen.
func (m *merge) compare() {
	for _, key := range m.everyID() {
		weChanged := m.ledger.stamps.newsTo(m.theirPast, key) != ""
		theyChanged := m.line.stamps.newsTo(m.ledger.past, key) != ""
		switch {
		case weChanged && theyChanged:
			m.contested = append(m.contested, key)
		case theyChanged:
			m.taken = append(m.taken, key)
		case !weChanged && m.differ(key): // the two sheets differ though neither logged a change, as after restoring a backup
			m.contested = append(m.contested, key)
		}
	}
}

func (m *merge) differ(key id) bool { return m.things[key].digest() != m.line.things[key].digest() }

// compareStrangers compares a local and a received sheet that have no shared
// history, by their values alone. Keys that the user added only to the local
// sheet are kept.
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

// conflicts describes the pieces of a sheet on which the local and received
// copies conflict. The order of the inventory is never reported as a conflict.
func (m *merge) conflicts() []Change {
	var list []Change
	for _, key := range m.contested {
		if key != orderID() {
			list = append(list, m.describe(key, m.line.character))
		}
	}
	return sorted(list)
}

func (m *merge) finish(prefer Preference) (Receipt, error) {
	winners := slices.Clone(m.taken)
	for _, key := range m.contested {
		if m.theyWin(key, prefer) {
			winners = append(winners, key)
		}
	}
	merged, err := sheet.Read(m.mine.Rules(), m.line.File, m.patched(winners, prefer).File())
	if err != nil {
		return Receipt{}, fault.New(fault.Conflict, "the two sheets cannot be merged: %s", fault.First(err).Message).
			Try("change that on one side, and send again")
	}
	var changes []Change
	for _, key := range winners {
		if key != orderID() && m.differ(key) {
			changes = append(changes, m.describe(key, merged))
		}
	}
	m.record(takeApart(merged))
	return Receipt{Character: merged, Changes: sorted(changes), HasNews: m.hasNews()}, nil
}

// theyWin reports whether the received copy of a sheet wins a conflict with the
// local copy. If the user prefers neither, a conflict over the inventory's
// order is settled by comparing hashes, so both machines pick the same order
// without asking.
func (m *merge) theyWin(key id, prefer Preference) bool {
	if key == orderID() && prefer == Neither {
		return m.line.things[key].digest() < m.things[key].digest()
	}
	return prefer == Theirs
}

// record adds a merge to the shared sheet's change log. A settled conflict
// counts as a new local change, which supersedes both conflicting values.
func (m *merge) record(now things) {
	line := m.line
	isSeen := m.ledger.past.has
	_, parents := m.ledger.parents.trace(line.versions[1:])
	e := &entry{Changes: map[id]record{}}
	e.Line = &arrival{Version: line.versions[0], Parents: parents, Roots: line.roots}
	e.Line.Forgotten = slices.DeleteFunc(slices.Clone(line.stamps.forgotten), isSeen)
	for _, key := range m.taken {
		stamp := cmp.Or(line.stamps.of[key], line.stamps.newsTo(m.ledger.past, key))
		e.Changes[key] = record{Digest: line.things[key].digest(), Version: stamp}
	}
	for _, key := range m.contested {
		e.Changes[key] = record{Digest: now[key].digest()}
	}
	m.ledger.add(e)
}

func (m *merge) hasNews() bool {
	for key, stamp := range m.ledger.stamps.of {
		if key != orderID() && !m.theirPast.has(stamp) {
			return true
		}
	}
	return false
}

func conflictFault(trouble string, conflicts []Change) *fault.Error {
	texts := make([]string, len(conflicts))
	for i, c := range conflicts {
		texts[i] = fmt.Sprintf("%s (mine: %s; theirs: %s)", c.What, c.From, c.To)
	}
	return fault.New(fault.Conflict, "%s %s", trouble, names.Some(texts)).Suggest(fault.ChooseSide)
}

func strangerFault(conflicts []Change) *fault.Error {
	const trouble = "this sheet has no shared past with the one that was sent"
	err := fault.New(fault.Conflict, trouble)
	if len(conflicts) > 0 {
		err = conflictFault(trouble+", and they differ in", conflicts)
	}
	return err.Try("for the same character, run it again with --mine or --theirs; " +
		"for another, rename the file here first")
}
