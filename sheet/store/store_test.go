package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"jasci/sheet/fault"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The save under test changes two sheets in two folders, and creates a third.
var paths = []string{"a.json", "../other/b.json", "c.json"}

func campaign(t *testing.T) string {
	root := t.TempDir()
	for _, path := range []string{"camp/a.json", "other/b.json"} {
		must(t, os.MkdirAll(filepath.Join(root, filepath.Dir(path)), 0o777))
		must(t, os.WriteFile(filepath.Join(root, path), []byte("old"), 0o640))
	}
	return filepath.Join(root, "camp")
}

func write(s *Store, text string, paths ...string) error {
	return s.Run(func() error {
		for _, path := range paths {
			f, err := s.Read(path)
			if err != nil {
				return err
			}
			f.Data = []byte(text)
		}
		return s.Commit([]string{fmt.Sprintf("write %.20s", text)}, nil)
	})
}

func undo(dir string, n int) error {
	s := New(dir)
	return s.Run(func() error { _, err := s.Travel(Trip{Direction: Undo, Steps: n}); return err })
}

func look(t *testing.T, dir, path string) {
	t.Helper()
	s := New(dir)
	must(t, s.Run(func() error { _, err := s.Read(path); return err }))
}

func onDisk(dir string) string {
	var texts []string
	for _, path := range paths {
		data, _ := os.ReadFile(filepath.Join(dir, path))
		texts = append(texts, string(data))
	}
	return strings.Join(texts, ",")
}

const allOld, allNew = "old,old,", "new,new,new"

func assertNoLitter(t *testing.T, dir string) {
	t.Helper()
	must(t, filepath.WalkDir(filepath.Dir(dir), func(path string, _ fs.DirEntry, err error) error {
		if name := filepath.Base(path); strings.HasSuffix(name, tempSuffix) ||
			slices.Contains([]string{markerFile, "staging", "pending"}, name) {
			t.Errorf("left behind: %s", path)
		}
		return err
	}))
}

// interrupt runs the test's save, injecting failures from its nth disk
// operation on, and reports whether the save got that far. A panic simulates
// killing the process: nothing runs after it.
func interrupt(dir string, n int, trouble func(since int) error) (reached bool, err error) {
	s := New(dir)
	steps := 0
	s.beforeStep = func(string) error {
		steps++
		if steps > n {
			reached = true
			return trouble(steps - n - 1)
		}
		return nil
	}
	defer func() {
		if recover() != nil {
			err = errKilled
		}
	}()
	err = write(s, "new", paths...)
	return reached, err
}

var errKilled = errors.New("killed")

func TestSaveIsAllOrNothingAtEveryStep(t *testing.T) {
	for name, trouble := range map[string]func(int) error{
		"killed":     func(int) error { panic("kill") },
		"fails once": func(since int) error { return []error{io.ErrShortWrite, nil}[min(since, 1)] },
		"disk full":  func(int) error { return io.ErrShortWrite },
		"killed while rolling back": func(since int) error {
			if since > 3 {
				panic("kill")
			}
			return []error{io.ErrShortWrite, nil}[min(since, 1)]
		},
	} {
		for _, from := range []string{"camp", "other"} {
			t.Run(name+", next command from "+from, func(t *testing.T) {
				outcomes := map[string]int{}
				for n := 0; ; n++ {
					dir := campaign(t)
					reached, err := interrupt(dir, n, trouble)
					if !reached {
						break
					}
					if runtime.GOOS == "windows" { // close the files that the "killed" save left open, or they cannot be removed
						runtime.GC()
						time.Sleep(20 * time.Millisecond)
					}
					look(t, filepath.Join(dir, "..", from), "../other/b.json")
					got := onDisk(dir)
					outcomes[got]++
					promised := errors.Is(err, errKilled) ||
						err != nil && strings.Contains(fault.First(err).Hint, "is recorded")
					if got != allOld && got != allNew || err == nil && got != allNew ||
						err != nil && !promised && got != allOld {
						t.Fatalf("step %d: sheets are %q after %v", n, got, err)
					}
					look(t, dir, "a.json")
					assertNoLitter(t, dir)
					if got == allNew {
						must(t, undo(dir, 1))
						if onDisk(dir) != allOld {
							t.Fatalf("step %d: undo left %q", n, onDisk(dir))
						}
					}
				}
				if outcomes[allOld] < 5 || outcomes[allNew] < 1 {
					t.Errorf("outcomes %v do not span the save", outcomes)
				}
			})
		}
	}
}

func killAt(t *testing.T, dir, step string) {
	s := New(dir)
	s.beforeStep = func(name string) error {
		if name == step {
			panic("kill")
		}
		return nil
	}
	defer func() {
		if recover() == nil {
			t.Fatalf("no step %q", step)
		}
	}()
	must(t, write(s, "new", paths...))
}

func TestRecoveryLeavesAnEditedFileAlone(t *testing.T) {
	dir := campaign(t)
	killAt(t, dir, "replace b.json")
	must(t, os.WriteFile(filepath.Join(dir, paths[1]), []byte("edited"), 0o666))
	look(t, dir, "a.json")
	if onDisk(dir) != "new,edited,new" {
		t.Errorf("got %q", onDisk(dir))
	}
	assertNoLitter(t, dir)
}

func TestUnfinishableSaveIsReadWholeAndBlocksSaving(t *testing.T) {
	dir := campaign(t)
	killAt(t, dir, "replace b.json")
	s := New(dir)
	s.beforeStep = func(string) error { return fs.ErrPermission }
	err := s.Run(func() error {
		f, err := s.Read(paths[1])
		must(t, err)
		if string(f.Data) != "new" {
			t.Errorf("read %q", f.Data)
		}
		return s.Commit(nil, nil)
	})
	if !fault.Is(err, fault.FileAccess) {
		t.Errorf("got %v", err)
	}
}

func TestAnEditDuringTheCommandIsNotOverwritten(t *testing.T) {
	dir := campaign(t)
	s := New(dir)
	s.beforeStep = func(step string) error {
		if step == "write a.json" {
			return os.WriteFile(filepath.Join(dir, "a.json"), []byte("edited"), 0o666)
		}
		return nil
	}
	if err := write(s, "new", paths...); !fault.Is(err, fault.FileChanged) || onDisk(dir) != "edited,old," {
		t.Errorf("got %v and %q", err, onDisk(dir))
	}
	assertNoLitter(t, dir)
}

func TestDamagedHomeNeverStopsPlay(t *testing.T) {
	for _, victim := range []string{Home, headFile, stepFile(1), stepFile(2), pendingFile, stagingFile, markerFile} {
		for name, damage := range map[string]func(string) error{
			"deleted": func(string) error { return nil },
			"empty":   func(path string) error { return os.WriteFile(path, nil, 0o666) },
			"garbage": func(path string) error { return os.WriteFile(path, []byte("jasci step 1\n9 -1\x00\xff"), 0o444) },
			"folder":  func(path string) error { return os.MkdirAll(filepath.Join(path, "x"), 0o777) },
		} {
			t.Run(victim+" "+name, func(t *testing.T) {
				dir := campaign(t)
				must(t, write(New(dir), "first", "a.json"))
				must(t, os.RemoveAll(filepath.Join(dir, victim)))
				must(t, damage(filepath.Join(dir, victim)))
				must(t, write(New(dir), "second", "a.json"))
				must(t, undo(dir, 1))
				if onDisk(dir) != "first,old," {
					t.Errorf("got %q", onDisk(dir))
				}
			})
		}
	}
}

func TestAForeignRecordWritesNothingOutside(t *testing.T) {
	dir := campaign(t)
	step := &Step{changes: []change{newChange("../other/planted.json", nil, []byte("x"))}}
	must(t, os.Mkdir(filepath.Join(dir, Home), 0o777))
	must(t, os.WriteFile(filepath.Join(dir, pendingFile), step.encode(), 0o666))
	look(t, dir, "a.json")
	if exists(filepath.Join(dir, step.changes[0].path)) {
		t.Error("the record was obeyed")
	}
}

func TestNoLockIsHeldWhileWaitingForInput(t *testing.T) {
	dir := campaign(t)
	s := New(dir)
	var seen string
	must(t, s.Run(func() error {
		f, err := s.Read("a.json")
		must(t, err)
		seen = string(f.Data)
		_, err = s.Stream("-", func() (io.Reader, error) {
			return strings.NewReader("input"), write(New(dir), "meanwhile", "a.json")
		})
		return err
	}))
	if seen != "meanwhile" {
		t.Errorf("the last attempt saw %q", seen)
	}
}
