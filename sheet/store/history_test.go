package store

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"jasci/roll/dice/dicetest"
	"jasci/sheet/fault"
)

func TestAChangeGoesBothWays(t *testing.T) {
	dicetest.SeedRapid(t, 300)
	piece := rapid.SampledFrom([]string{",", "a", "é", "\xff", `"cp": 1,`, strings.Repeat("x", 60) + ","})
	text := rapid.Map(rapid.SliceOfN(piece, 0, 300), func(pieces []string) []byte {
		return []byte(strings.Join(pieces, ""))
	})
	rapid.Check(t, func(rt *rapid.T) {
		before := text.Draw(rt, "before")
		after := text.Draw(rt, "after")
		step, err := decode((&Step{changes: []change{newChange("a", before, after)}}).encode())
		must(t, err)
		c := &step.changes[0]
		forward, isRight := c.apply(before)
		back, isAlsoRight := c.reversed().apply(after)
		if !isRight || !isAlsoRight || !bytes.Equal(forward, after) || !bytes.Equal(back, before) {
			rt.Fatalf("got %q and %q", forward, back)
		}
	})
}

// largeSheet returns a one-line sheet that does not compress, with a given
// value at each end.
func largeSheet(first, last int) string {
	noise := rand.New(rand.NewPCG(1, 1))
	var text strings.Builder
	fmt.Fprintf(&text, `{"first": %d`, first)
	for range 5000 {
		fmt.Fprintf(&text, `, "%x": 1`, noise.Uint64())
	}
	fmt.Fprintf(&text, `, "last": %d}`, last)
	return text.String()
}

func homeSize(t *testing.T, dir string) (size, files int) {
	entries, _ := os.ReadDir(filepath.Join(dir, Home))
	for _, entry := range entries {
		info, err := entry.Info()
		must(t, err)
		size += int(info.Size())
	}
	return size, len(entries)
}

func put(t *testing.T, dir, text string) {
	must(t, os.WriteFile(filepath.Join(dir, "a.json"), []byte(text), 0o666))
}

func expectSheet(t *testing.T, dir, want string) {
	t.Helper()
	if got, _ := os.ReadFile(filepath.Join(dir, "a.json")); string(got) != want {
		t.Errorf("got %.60q, want %.60q", got, want)
	}
}

func travel(dir string, trip Trip) error {
	s := New(dir)
	return s.Run(func() error {
		_, err := s.Travel(trip)
		return err
	})
}

func TestAStepKeepsOnlyWhatChanged(t *testing.T) {
	dir := campaign(t)
	must(t, write(New(dir), largeSheet(1, 1), "a.json"))
	before, _ := homeSize(t, dir)
	must(t, write(New(dir), largeSheet(2, 2), "a.json"))
	if size, _ := homeSize(t, dir); size-before > 1000 {
		t.Errorf("the step took %d bytes", size-before)
	}
	must(t, undo(dir, 1))
	expectSheet(t, dir, largeSheet(1, 1))
}

func TestAForcedUndoRebuildsTheSheet(t *testing.T) {
	small := strings.Repeat(`"knife", `, 400)
	for name, versions := range map[string][]string{
		"made by a step":  {"", largeSheet(1, 1), largeSheet(2, 1), largeSheet(2, 2)},
		"written by hand": {small + "0", small + "1", small + "2", small + "3"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := campaign(t)
			put(t, dir, versions[0])
			must(t, write(New(dir), "discarded", "a.json"))
			must(t, undo(dir, 1))
			for _, version := range versions[1:] {
				must(t, write(New(dir), version, "a.json"))
			}
			must(t, os.Remove(filepath.Join(dir, "a.json")))
			must(t, travel(dir, Trip{Steps: 1, Force: true}))
			expectSheet(t, dir, versions[2])
		})
	}
}

func TestAForcedUndoOfALargeSheetWrittenByHandIsExact(t *testing.T) {
	dir := campaign(t)
	put(t, dir, largeSheet(1, 1))
	must(t, write(New(dir), largeSheet(2, 1), "a.json"))
	put(t, dir, "reformatted")
	must(t, travel(dir, Trip{Steps: 1, Force: true}))
	expectSheet(t, dir, largeSheet(1, 1))
	must(t, travel(dir, Trip{Direction: Redo, Steps: 1}))
	expectSheet(t, dir, "reformatted")
}

func TestAForcedUndoThatCannotBeExactIsRefused(t *testing.T) {
	dir := campaign(t)
	must(t, write(New(dir), largeSheet(1, 1), "a.json"))
	must(t, write(New(dir), largeSheet(2, 1), "a.json"))
	must(t, os.Remove(filepath.Join(dir, stepFile(1))))
	put(t, dir, largeSheet(2, 7))
	if err := travel(dir, Trip{Steps: 1, Force: true}); !fault.Is(err, fault.FileChanged) {
		t.Errorf("got %v", err)
	}
	expectSheet(t, dir, largeSheet(2, 7))
}

// writeMany saves one undo step for each number in a range, with fsync turned
// off.
func writeMany(t *testing.T, dir, prefix string, from, to int) {
	flush = func(*os.File) error { return nil }
	defer func() { flush = (*os.File).Sync }()
	for i := from; i <= to; i++ {
		must(t, write(New(dir), fmt.Sprint(prefix, i), "a.json"))
	}
}

func damagedSteps(t *testing.T, dir string) (damaged, all int) {
	s := New(dir)
	must(t, s.Run(func() error {
		history, err := s.History()
		for step := range history.Oldest(0, history.Top) {
			all++
			if step.Damaged {
				damaged++
			}
		}
		return err
	}))
	return damaged, all
}

func TestTheHistoryIsNeverTrimmedAndStaysInFewFiles(t *testing.T) {
	dir := campaign(t)
	writeMany(t, dir, "", 1, 2*stepsPerPack+5)
	must(t, undo(dir, stepsPerPack+105))
	writeMany(t, dir, "again ", stepsPerPack-99, stepsPerPack+2)
	if _, files := homeSize(t, dir); files != 5 {
		t.Errorf("%d files, want a head, a pack, two steps and git's attributes", files)
	}
	must(t, undo(dir, 50))
	expectSheet(t, dir, fmt.Sprint("again ", stepsPerPack-48))
	must(t, undo(dir, stepsPerPack-48))
	expectSheet(t, dir, "old")
	if err := undo(dir, 1); !fault.Is(err, fault.NothingToDo) {
		t.Errorf("got %v", err)
	}
}

func TestDamageCostsOnlyTheStepsThatItTouches(t *testing.T) {
	dir := campaign(t)
	const steps = stepsPerPack + 3
	writeMany(t, dir, "", 1, steps)
	packed := filepath.Join(dir, packFile(1))
	data, err := os.ReadFile(packed)
	must(t, err)
	must(t, os.WriteFile(packed, bytes.Replace(data, []byte("write 100"), []byte("?"), 1), 0o666))
	must(t, os.WriteFile(filepath.Join(dir, headFile), []byte("0 99999999 99999999\n"), 0o666))
	if damaged, all := damagedSteps(t, dir); damaged != 1 || all != steps {
		t.Errorf("%d of %d are damaged", damaged, all)
	}
	must(t, undo(dir, steps-100))
	expectSheet(t, dir, "100")
	if err := undo(dir, 1); !fault.Is(err, fault.FileAccess) {
		t.Errorf("got %v", err)
	}
}

func TestPackingThatIsKilledIsTakenUpAgain(t *testing.T) {
	dir := campaign(t)
	writeMany(t, dir, "", 1, stepsPerPack)
	killAt(t, dir, "replace 1.pack")
	writeMany(t, dir, "", stepsPerPack+1, stepsPerPack+1)
	if damaged, all := damagedSteps(t, dir); damaged != 0 || all != stepsPerPack+1 {
		t.Errorf("%d of %d are damaged", damaged, all)
	}
	expectPacked(t, dir)
	assertNoLitter(t, dir)
}

func expectPacked(t *testing.T, dir string) {
	t.Helper()
	if loose := numberedFiles(dir, stepExt); len(loose) != 1 {
		t.Errorf("%d steps are loose", len(loose))
	}
}

func TestALostHeadKeepsWhatWasUndone(t *testing.T) {
	dir := campaign(t)
	loseHead := func() { must(t, os.Remove(filepath.Join(dir, headFile))) }
	writeMany(t, dir, "", 1, 3)
	must(t, undo(dir, 2))
	loseHead()
	must(t, travel(dir, Trip{Direction: Redo, Steps: 1}))
	expectSheet(t, dir, "2")

	writeMany(t, dir, "again ", 3, 4)
	loseHead()
	must(t, undo(dir, 1))
	expectSheet(t, dir, "again 3")
}
