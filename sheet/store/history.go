package store

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"strconv"
	"time"
)

const stepExt = ".step"

func stepFile(number int) string { return Home + "/" + strconv.Itoa(number) + stepExt }

// Commit atomically saves every File whose Data has changed, as one step of the
// undo history. It records a step even if no file has changed.
func (s *Store) Commit(commands []string, journal []byte) error {
	h, err := s.head()
	if err != nil {
		return err
	}
	step := &Step{Number: h.at + 1, Time: time.Now(), Commands: commands, Journal: journal}
	for _, f := range s.changedFiles() {
		c := newChange(f.Path, f.read, f.Data)
		if !isLasting(c.path) {
			h.follow(&c, f.read)
		}
		step.changes = append(step.changes, c)
	}
	formerTop := h.top
	h.at = step.Number
	h.top = step.Number
	h.write()
	for _, f := range []*File{h.file, h.undone} {
		if f.Changed() {
			step.changes = append(step.changes, newChange(f.Path, f.read, f.Data))
		}
	}
	if err := s.commit(step); err != nil {
		return err
	}
	s.tidy(h, formerTop)
	return nil
}

// CommitWithoutStep saves like Commit but adds nothing to the undo history, so
// the save cannot be undone. It does nothing if no File has changed.
func (s *Store) CommitWithoutStep() error {
	record := &Step{Time: time.Now()}
	for _, f := range s.changedFiles() {
		record.changes = append(record.changes, newChange(f.Path, f.read, f.Data))
	}
	if len(record.changes) == 0 {
		return nil
	}
	return s.commit(record)
}

func (s *Store) changedFiles() []*File {
	var changed []*File
	for _, f := range s.attempt.files {
		if f.Changed() {
			changed = append(changed, f)
		}
	}
	return changed
}

// Changes returns the paths of the sheets that a save would write and delete.
func (s *Store) Changes() (written, deleted []string) {
	for _, f := range s.changedFiles() {
		switch {
		case isOwn(f.Path):
		case f.Data == nil:
			deleted = append(deleted, f.Path)
		default:
			written = append(written, f.Path)
		}
	}
	return written, deleted
}

// History reads a campaign's undo steps, one per saved command, as of the time
// that the History was created. It loads one step at a time, and needs no lock.
type History struct {
	// The undo steps numbered Floor+1 through At are done, and those from At+1
	// through Top have been undone.
	Floor, At, Top int

	dir  string
	pack pack // caches the last pack file (a bundle of older undo steps) that was read
}

// History returns the campaign's undo history.
func (s *Store) History() (*History, error) {
	h, err := s.head()
	if err != nil {
		return nil, err
	}
	return s.historyAt(h), nil
}

func (s *Store) historyAt(h *head) *History {
	return &History{Floor: h.floor, At: h.at, Top: h.top, dir: s.dir}
}

// Version returns a string that changes whenever the undo history changes. It
// takes no lock.
func (s *Store) Version() string {
	data, _ := s.Peek(headFile) // if this read fails, only the file's modification time shows a change
	info, err := os.Stat(s.Join(headFile))
	if err != nil {
		return ""
	}
	return info.ModTime().String() + string(data)
}

// Newest yields a range of undo steps, newest first. The range includes its
// higher step number, and excludes its lower one.
func (h *History) Newest(from, after int) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for number := from; number > max(after, h.Floor); number-- {
			if !yield(h.stepOrDamaged(number)) {
				return
			}
		}
	}
}

// Oldest yields a range of undo steps, oldest first. The range excludes its
// lower step number, and includes its higher one.
func (h *History) Oldest(after, to int) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for number := max(after, h.Floor) + 1; number <= to; number++ {
			if !yield(h.stepOrDamaged(number)) {
				return
			}
		}
	}
}

func (h *History) stepOrDamaged(number int) *Step {
	step, err := h.step(number)
	if err != nil {
		step = &Step{Number: number, Damaged: true}
	}
	step.Undone = number > h.At
	return step
}

// step reads one step of the undo history. It tries the step's own file, then
// the pack file that bundles older steps, and last the file of the old history
// format.
func (h *History) step(number int) (*Step, error) {
	step, err := readStep(join(h.dir, stepFile(number)))
	if errors.Is(err, fs.ErrNotExist) {
		step, err = h.packed(number)
	}
	if errors.Is(err, fs.ErrNotExist) {
		step, err = readStep(join(h.dir, formerStepFile(number)))
	}
	if err == nil && step.Number != number {
		err = errDamaged
	}
	if err != nil {
		return nil, accessFault("read this step of the history", stepFile(number), err).
			Try("the sheets are unharmed, and new commands can be undone")
	}
	return step, nil
}

// rebuild returns a file's bytes from just before a given undo step changed it,
// by replaying the history's earlier changes to that file.
func (h *History) rebuild(last *change, number int) (data []byte, ok bool) {
	chain := []*change{last}
	data, ok = last.original()
	for step := range h.Newest(number-1, 0) {
		if ok {
			break
		}
		if c := step.changeTo(last.path); c != nil && c.after == chain[len(chain)-1].before {
			chain = append(chain, c)
			data, ok = c.original()
		}
	}
	for i := len(chain) - 1; i > 0 && ok; i-- {
		data, ok = chain[i].apply(data)
	}
	return data, ok
}

func (st *Step) changeTo(path string) *change {
	for i := range st.changes {
		if st.changes[i].path == path {
			return &st.changes[i]
		}
	}
	return nil
}
