package store

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

const firstKept = Home + "/a.json.1" + keptExt

var forcedUndo = Trip{Direction: Undo, Steps: 1, Force: true}

// editedCampaign returns a campaign with one command to undo, and a sheet that
// was edited by hand after that command.
func editedCampaign(t *testing.T) string {
	dir := campaign(t)
	must(t, write(New(dir), "new", "a.json"))
	put(t, dir, "edited")
	return dir
}

func expectKept(t *testing.T, dir, path string) {
	t.Helper()
	data, info, err := readOrdinary(join(dir, path), MaxFile)
	must(t, err)
	if string(data) != "edited" {
		t.Errorf("%s holds %q", path, data)
	}
	if runtime.GOOS != "windows" && info.Mode().Perm() != ownerMode {
		t.Errorf("%s has the mode %v", path, info.Mode())
	}
}

// forceUndoUntil injects a failure at the nth disk operation of a forced undo,
// and reports whether the undo got that far. A panic simulates killing the
// process.
func forceUndoUntil(dir string, n int, trouble func() error) (reached bool) {
	s := New(dir)
	steps := 0
	s.beforeStep = func(string) error {
		steps++
		if steps != n {
			return nil
		}
		reached = true
		return trouble()
	}
	defer func() { _ = recover() }()
	_ = s.Run(func() error { // the error is ignored: the test checks the files on disk instead
		_, err := s.Travel(forcedUndo)
		return err
	})
	return reached
}

func TestAnEditIsKeptExactlyWhenItIsOverwritten(t *testing.T) {
	for name, trouble := range map[string]func() error{
		"killed": func() error { panic("kill") },
		"fails":  func() error { return io.ErrShortWrite },
	} {
		t.Run(name, func(t *testing.T) {
			outcomes := map[bool]int{}
			for n, reached := 1, true; reached; n++ {
				dir := editedCampaign(t)
				reached = forceUndoUntil(dir, n, trouble)
				if runtime.GOOS == "windows" { // close the files that the "killed" save left open, or they cannot be removed
					runtime.GC()
					time.Sleep(20 * time.Millisecond)
				}
				look(t, dir, "a.json")
				assertNoLitter(t, dir)
				hasCopy := exists(join(dir, firstKept))
				outcomes[hasCopy]++
				if !hasCopy {
					expectSheet(t, dir, "edited")
					continue
				}
				expectSheet(t, dir, "old")
				expectKept(t, dir, firstKept)
			}
			if outcomes[false] < 5 || outcomes[true] < 2 {
				t.Errorf("outcomes %v do not span the save", outcomes)
			}
		})
	}
}

func TestAKeptFileOutlivesPacking(t *testing.T) {
	dir := editedCampaign(t)
	must(t, travel(dir, forcedUndo))
	writeMany(t, dir, "", 1, stepsPerPack+1)
	if !exists(join(dir, packFile(1))) {
		t.Fatal("nothing was packed")
	}
	expectKept(t, dir, firstKept)
}

func TestASheetWithTheLongestNameIsKept(t *testing.T) {
	dir := campaign(t)
	name := strings.Repeat("a", 250) + Ext
	must(t, write(New(dir), "new", name))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte("edited"), 0o666))
	must(t, travel(dir, forcedUndo))
	expectKept(t, dir, Home+"/"+shortened(name)+".1"+keptExt)
}
