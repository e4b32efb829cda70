package store

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"jasci/sheet/fault"
)

// Kept is how many steps the history holds. They take turns in this many
// files, so it never grows and never needs pruning.
const Kept = 256

const headFile = Home + "/head"

func stepFile(number int) string { return Home + "/step-" + strconv.Itoa(number%Kept) }

// head is where the history stands. Steps after floor, up to at, can be undone;
// those after at, up to top, can be redone.
type head struct {
	floor, at, top int
	file           *File
}

func (s *Store) head() (*head, error) {
	f, err := s.Read(headFile)
	if err != nil {
		return nil, err
	}
	h := &head{file: f}
	_, err = fmt.Sscanf(string(f.Data), "%d %d %d\n", &h.floor, &h.at, &h.top)
	if err != nil || h.floor < 0 || h.floor > h.at || h.at > h.top || h.top > 1<<53 || h.top-h.floor > Kept {
		return &head{file: f}, nil // missing or damaged: the history starts anew
	}
	return h, nil
}

func (h *head) write() { h.file.Data = fmt.Appendf(nil, "%d %d %d\n", h.floor, h.at, h.top) }

// Commit saves every File whose Data has changed, all or none, as one step of
// the history. It is a step even if none has.
func (s *Store) Commit(commands []string) error {
	h, err := s.head()
	if err != nil {
		return err
	}
	h.at++
	h.floor, h.top = max(h.floor, h.at-Kept), h.at
	h.write()
	return s.commit(&Step{Number: h.at, Time: time.Now(), Commands: commands})
}

func (s *Store) step(number int) (*Step, error) {
	step, err := readStep(join(s.dir, stepFile(number)))
	if err == nil && step.Number != number {
		err = errDamaged
	}
	if err != nil {
		return nil, accessFault("read this step of the history", stepFile(number), err).
			Try("the sheets are unharmed, and new commands can be undone")
	}
	return step, nil
}

// Undo takes back the last n steps, and returns them, newest first.
func (s *Store) Undo(n int, dryRun bool) ([]*Step, error) { return s.travel(n, true, dryRun) }

// Redo applies again the last n steps that were undone, and returns them.
func (s *Store) Redo(n int, dryRun bool) ([]*Step, error) { return s.travel(n, false, dryRun) }

func (s *Store) travel(n int, back, dryRun bool) ([]*Step, error) {
	h, err := s.head()
	if err != nil {
		return nil, err
	}
	verb, available, next, direction := "redo", h.top-h.at, h.at+1, 1
	if back {
		verb, available, next, direction = "undo", h.at-h.floor, h.at, -1
	}
	if available == 0 {
		return nil, fault.New(fault.NothingToDo, "there is nothing to %s", verb).Try("jasci log lists the history")
	} else if n > available {
		return nil, fault.New(fault.NothingToDo, "cannot %s %d steps: the history has %d", verb, n, available).Try("jasci log lists them")
	}
	steps := make([]*Step, n)
	for i := range steps {
		if steps[i], err = s.step(next + i*direction); err != nil {
			return nil, err
		}
		if err := s.apply(steps[i], back, verb); err != nil {
			return nil, err
		}
		steps[i].forget()
	}
	if h.at += n * direction; dryRun {
		return steps, nil
	}
	h.write()
	return steps, s.commit(&Step{Time: time.Now()})
}

func (s *Store) apply(step *Step, back bool, verb string) error {
	for _, c := range step.changes {
		if c.path == headFile {
			continue
		}
		from, to := c.before, c.after
		if back {
			from, to = to, from
		}
		f, err := s.Read(c.path)
		if err != nil {
			return err
		}
		// Only sheets are ever created, whatever somebody else's history says.
		if !sameContent(f.Data, from) || from == nil && !strings.HasSuffix(c.path, Ext) {
			return fault.New(fault.FileChanged, "the file has been changed since, and %s would overwrite that", verb).
				At(c.path, 0, 0).Try("take that change back first, or correct the sheet with other commands")
		}
		f.Data = to
	}
	return nil
}

// forget lets go of the files' bytes.
func (st *Step) forget() {
	for i := range st.changes {
		st.changes[i].before, st.changes[i].after = nil, nil
	}
}

// Log returns up to n steps, newest first. It stops at one that is damaged.
func (s *Store) Log(n int) (steps []*Step, err error) {
	h, err := s.head()
	if err != nil {
		return nil, err
	}
	for number := h.top; number > h.floor && len(steps) < n; number-- {
		step, err := s.step(number)
		if err != nil {
			break
		}
		step.forget()
		step.Undone, steps = number > h.at, append(steps, step)
	}
	return steps, nil
}

// Changed returns the sheets that Commit writes.
func (s *Store) Changed() (paths []string) {
	for _, f := range s.files {
		if f.Changed() && !own(f.Path) {
			paths = append(paths, f.Path)
		}
	}
	return paths
}
