package exchange

import (
	"testing"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// end is one machine's copy of a shared sheet. Like the real program, it
// rereads its change log for each command.
type end struct {
	t         *testing.T
	character *sheet.Character
	stored    Stored
}

// twoEnds returns a GM's and a player's copy of a soldier's sheet, in sync.
func twoEnds(t *testing.T) (gm, home *end) {
	gm = &end{t: t, character: stock(t, "soldier"), stored: Stored{Author: "gm"}}
	home = &end{t: t, stored: Stored{Author: "home"}}
	home.receive(gm.send(), Neither)
	return gm, home
}

func (e *end) send() *Line {
	e.t.Helper()
	ledger := ReadLedger(e.stored, e.character)
	line, err := Open(rules.Default(), lineOf(e.t, e.character, ledger))
	if err != nil {
		e.t.Fatal(err)
	}
	e.stored.Entries = ledger.Entries()
	return line
}

func (e *end) receive(line *Line, prefer Preference) {
	e.t.Helper()
	ledger := ReadLedger(e.stored, e.character)
	receipt, err := Receive(line, e.character, ledger, prefer)
	if err != nil || receipt.Character == nil {
		e.t.Fatalf("the line was not merged: %v", err)
	}
	e.character = receipt.Character
	e.stored.Entries = ledger.Entries()
	e.stored.Merged = ledger.Merged()
}

// mark returns a function that rolls this copy of the sheet back to how it is
// now. As with a real undo, the sheet's change log keeps its entries.
func (e *end) mark() (undo func()) {
	character := e.character.Clone()
	merged := e.stored.Merged
	return func() {
		e.character = character
		e.stored.Merged = merged
	}
}

func (e *end) expectConflict(line *Line) {
	e.t.Helper()
	_, err := Receive(line, e.character, ReadLedger(e.stored, e.character), Neither)
	if !fault.Is(err, fault.Conflict) {
		e.t.Fatalf("got %v, want a conflict", err)
	}
}

func (e *end) expectXP(want int) {
	e.t.Helper()
	if e.character.XP != want {
		e.t.Errorf("%s has %d XP, want %d", e.stored.Author, e.character.XP, want)
	}
}

// Undoing `jasci receive` also undoes the local changes that were sent after
// it. The other machine already has those changes, so the next send must
// retract them.
func TestAChangeThatIsSentAndThenUndoneIsRetracted(t *testing.T) {
	gm, home := twoEnds(t)
	formerXP := gm.character.XP
	undo := gm.mark()
	home.character.Name = "Sol"
	gm.receive(home.send(), Neither)
	gm.character.XP += 50
	home.receive(gm.send(), Neither)
	home.expectXP(formerXP + 50)

	undo()
	retraction := gm.send()
	home.expectConflict(retraction)
	home.receive(retraction, Theirs)
	home.expectXP(formerXP)
	if home.character.Name != "Sol" {
		t.Errorf("home's own change was retracted too: the name is %s", home.character.Name)
	}
}

func TestAConflictThatEachSideSettledItsOwnWayIsStillAConflict(t *testing.T) {
	gm, home := twoEnds(t)
	gm.character.XP = 1810
	home.character.XP = 1820
	fromGM := gm.send()
	fromHome := home.send()
	gm.receive(fromHome, Mine)
	home.receive(fromGM, Mine)

	settled := gm.send()
	home.expectConflict(settled)
	home.receive(settled, Theirs)
	home.expectXP(1810)
}

// endOfFormat2 returns one machine's copy of a sheet, with a change log in the
// older format 2. That format dates changes by a counter. The log says that the
// GM changed one given key at a given count, and every other key at count 1.
func endOfFormat2(t *testing.T, author string, c *sheet.Character, changed string, tick int) *end {
	c, err := reread(c)
	if err != nil {
		t.Fatal(err)
	}
	records := map[id]any{}
	for key, thing := range formerThings(c) {
		stamp := map[string]any{"copy": "gm", "tick": 1, "digest": thing.digest()}
		if key == idOf("", changed) {
			stamp["tick"] = tick
		}
		records[key] = stamp
	}
	ledger := encode(map[string]any{"seen": past{"gm": tick}, "records": records})
	return &end{t: t, character: c, stored: Stored{Author: author, Former: Former{Received: ledger}}}
}

// The older sync format numbers the GM's changes, and assumes that whoever has
// change 3 also has change 2. Here the GM sent change 2 (XP), lost it by
// restoring a backup, and then made change 3 (the name). So the two sheets
// differ in XP, yet neither seems to have an XP change to send.
func TestValuesThatDifferWithNoNewsOnEitherSideAreAConflict(t *testing.T) {
	rewarded := stock(t, "soldier")
	rewarded.XP += 50
	home := endOfFormat2(t, "home", rewarded, "xp", 2)
	restored := stock(t, "soldier")
	restored.Name = "Sol"
	gm := endOfFormat2(t, "gm", restored, nameKey, 3)

	line := gm.send()
	home.expectConflict(line)
	home.receive(line, Theirs)
	home.expectXP(restored.XP)
}
