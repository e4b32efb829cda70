package store

import (
	"path"
	"slices"
	"time"

	"jasci/sheet/fault"
)

// Direction is a way through the history.
type Direction uint8

const (
	Undo Direction = iota
	Redo
)

func (d Direction) String() string { return [...]string{"undo", "redo"}[d] }

// ends returns the bytes that a change has on the near and on the far side.
func (d Direction) ends(c *change) (from, to *[]byte) {
	if d == Undo {
		return &c.after, &c.before
	}
	return &c.before, &c.after
}

// Trip is an undo or a redo as it is asked for.
type Trip struct {
	Direction Direction
	Steps     int
	// Force overwrites files that were changed by hand. The history keeps them,
	// so that going back the other way restores them.
	Force  bool
	DryRun bool
}

// stray is a file that was not as a step had it.
type stray struct {
	file *File
	data []byte
	step int
}

// Travel undoes or redoes some steps, and returns them in the order taken.
func (s *Store) Travel(trip Trip) ([]*Step, error) {
	h, err := s.head()
	if err != nil {
		return nil, err
	}
	numbers, err := h.move(trip)
	if err != nil {
		return nil, err
	}
	var steps []*Step
	var strays []stray
	for _, number := range numbers {
		step, err := s.step(number)
		if err != nil {
			return nil, err
		}
		strays, err = s.cross(step, trip.Direction, strays)
		if err != nil {
			return nil, err
		}
		step.dropBytes()
		step.Undone = trip.Direction == Undo
		steps = append(steps, step)
	}
	for _, found := range strays {
		if err := s.keepStray(found, trip); err != nil {
			return nil, err
		}
	}
	if trip.DryRun {
		return steps, nil
	}
	h.write()
	return steps, s.commit(&Step{Time: time.Now()})
}

// move shifts the head, and returns the numbers of the steps that it passes.
func (h *head) move(trip Trip) ([]int, error) {
	available := h.top - h.at
	if trip.Direction == Undo {
		available = h.at - h.floor
	}
	if available == 0 {
		return nil, fault.New(fault.NothingToDo, "there is nothing to %s", trip.Direction).Suggest(fault.SeeHistory)
	}
	if trip.Steps > available {
		return nil, fault.New(fault.NothingToDo, "cannot %s %d steps: the history has %d", trip.Direction, trip.Steps, available).
			Suggest(fault.SeeHistory)
	}
	numbers := make([]int, trip.Steps)
	for i := range numbers {
		if trip.Direction == Undo {
			numbers[i] = h.at
			h.at--
		} else {
			h.at++
			numbers[i] = h.at
		}
	}
	return numbers, nil
}

// cross takes the files to the far side of a step, and brings the list of strays
// up to date. Bytes that any step of the trip has are no stray: nothing is lost
// with them, as when a checkout has already put a sheet back.
func (s *Store) cross(step *Step, direction Direction, strays []stray) ([]stray, error) {
	for i := range step.changes {
		c := &step.changes[i]
		if c.path == headFile {
			continue
		}
		f, err := s.Read(c.path)
		if err != nil {
			return nil, err
		}
		if f.Data == nil && !isOurKind(c.path) {
			return nil, s.strayFault(stray{file: f, step: step.Number}, direction).Try("put it back")
		}
		isKnown := func(data []byte) bool { return sameContent(data, c.before) || sameContent(data, c.after) }
		strays = slices.DeleteFunc(strays, func(found stray) bool { return found.file == f && isKnown(found.data) })
		if !isKnown(f.Data) {
			strays = append(strays, stray{file: f, data: f.Data, step: step.Number})
		}
		_, to := direction.ends(c)
		f.Data = *to
	}
	return strays, nil
}

// keepStray writes a stray into its step, in place of what the step expected.
func (s *Store) keepStray(found stray, trip Trip) error {
	if !isOurKind(found.file.Path) {
		return s.strayFault(found, trip.Direction).Try("put it back as it was")
	}
	if !trip.Force {
		return s.strayFault(found, trip.Direction)
	}
	record, err := s.Read(stepFile(found.step))
	if err != nil {
		return err
	}
	step, err := decode(record.Data)
	if err != nil {
		return accessFault("read this step of the history", record.Path, err)
	}
	for i := range step.changes {
		if c := &step.changes[i]; resolve(s.dir, c.path) == found.file.Real {
			from, _ := trip.Direction.ends(c)
			*from = found.data
		}
	}
	record.Data = step.encode()
	return nil
}

func (s *Store) strayFault(found stray, direction Direction) *fault.Error {
	remedy := [...]fault.Remedy{Undo: fault.ForceUndo, Redo: fault.ForceRedo}[direction]
	if found.data != nil {
		return fault.New(fault.FileChanged, "the file has been edited since, and %s would overwrite that", direction).
			In(found.file.Path).Suggest(remedy)
	}
	fate := "deleted"
	if newName := s.renamedTo(found, direction); newName != "" {
		fate = "renamed to " + newName
	}
	return fault.New(fault.FileChanged, "the file has been %s since, and %s would bring it back", fate, direction).
		In(found.file.Path).Suggest(remedy)
}

// renamedTo looks beside a file that is gone for one with its bytes, and returns
// its name or "".
func (s *Store) renamedTo(gone stray, direction Direction) string {
	step, err := s.step(gone.step)
	if err != nil {
		return ""
	}
	i := slices.IndexFunc(step.changes, func(c change) bool { return c.path == gone.file.Path })
	if i < 0 {
		return ""
	}
	expected, _ := direction.ends(&step.changes[i])
	folder := path.Dir(gone.file.Path)
	for _, name := range List(join(s.dir, folder)).Files {
		data, _, err := readOrdinary(join(s.dir, path.Join(folder, name)), int64(len(*expected)))
		if err == nil && isOurKind(name) && sameContent(data, *expected) {
			return name
		}
	}
	return ""
}
