package store

import (
	"iter"
	"path"

	"jasci/sheet/fault"
)

// Direction is the way to move through the history: undo or redo.
type Direction uint8

const (
	Undo Direction = iota
	Redo
)

func (d Direction) String() string { return [...]string{"undo", "redo"}[d] }

// along returns a recorded change to a file as it must be applied: reversed for
// an undo, and unaltered for a redo.
func (d Direction) along(c *change) *change {
	if d == Undo {
		return c.reversed()
	}
	return c
}

// Trip is a request to undo or redo some saved commands.
type Trip struct {
	Direction Direction
	Steps     int
	// Force lets an undo or redo overwrite files that were edited by hand. Each
	// such file is copied to a backup file, and also into the undo history, so
	// that reversing the undo or redo restores the edit.
	Force  bool
	DryRun bool
}

// journey is an undo or redo in progress.
type journey struct {
	Trip
	store   *Store
	head    *head
	history *History // the history as it was before the undo or redo
	end     int      // the history's current step number once the undo or redo is done
	files   map[string]*File
	// resumesAt is used when several steps are undone or redone at once. A file
	// may already match one of the steps yet to be reached. resumesAt maps such
	// a file to that step's number, and the steps in between skip the file.
	resumesAt map[*File]int

	kept       []*File
	keptNumber int // the last number tried in naming the backup of an overwritten file
}

// Travel undoes or redoes some saved commands, and returns them in the order
// taken.
func (s *Store) Travel(trip Trip) (iter.Seq[*Step], error) {
	h, err := s.head()
	if err != nil {
		return nil, err
	}
	j := &journey{Trip: trip, store: s, head: h, history: s.historyAt(h)}
	j.files = map[string]*File{}
	j.resumesAt = map[*File]int{}
	if err := j.findEnd(); err != nil {
		return nil, err
	}
	for step := range j.stepsAfter(h.at) {
		if err := j.cross(step); err != nil {
			return nil, err
		}
	}
	steps := j.stepsAfter(h.at)
	h.at = j.end
	j.history.At = j.end
	if trip.DryRun {
		return steps, nil
	}
	h.write()
	s.attempt.files = append(s.attempt.files, j.kept...)
	return steps, s.CommitWithoutStep()
}

func (j *journey) findEnd() error {
	h := j.head
	available := h.top - h.at
	j.end = h.at + j.Steps
	if j.Direction == Undo {
		available = h.at - h.floor
		j.end = h.at - j.Steps
	}
	if available == 0 {
		return fault.New(fault.NothingToDo, "there is nothing to %s", j.Direction).Suggest(fault.SeeHistory)
	}
	if j.Steps > available {
		return fault.New(fault.NothingToDo, "cannot %s %d steps: the history has %d", j.Direction, j.Steps, available).
			Suggest(fault.SeeHistory)
	}
	return nil
}

// stepsAfter yields the rest of the steps that an undo or redo must go through,
// starting from a given position in the history.
func (j *journey) stepsAfter(at int) iter.Seq[*Step] {
	if j.Direction == Undo {
		return j.history.Newest(at, j.end)
	}
	return j.history.Oldest(at, j.end)
}

// cross undoes or redoes one saved command's changes to the files, in memory.
func (j *journey) cross(step *Step) error {
	if step.Damaged {
		_, err := j.history.step(step.Number)
		return err
	}
	for i := range step.changes {
		if c := &step.changes[i]; !isLasting(c.path) {
			if err := j.crossChange(step, c); err != nil {
				return err
			}
		}
	}
	return nil
}

func (j *journey) file(path string) (*File, error) {
	if f := j.files[path]; f != nil {
		return f, nil
	}
	f, err := j.store.Read(path)
	j.files[path] = f
	return f, err
}

func (j *journey) crossChange(step *Step, c *change) error {
	f, err := j.file(c.path)
	if err != nil {
		return err
	}
	way := j.Direction.along(c)
	j.head.forget(c.path, way.before)
	if _, isBase := c.original(); j.Direction == Redo || !isBase {
		j.head.remember(c.path, way.after)
	}
	if number, isAhead := j.resumesAt[f]; isAhead && number != step.Number {
		return nil
	}
	delete(j.resumesAt, f)
	if f.Data == nil && !isOurKind(c.path) {
		return j.strayFault(f, way).Try("put it back")
	}
	switch digestOf(f.Data) {
	case way.after: // the file is already as the undo or redo would leave it, as after a git checkout
		return nil
	case way.before:
		data, ok := way.apply(f.Data)
		if !ok {
			return accessFault("read this step of the history", stepFile(step.Number), errDamaged)
		}
		f.Data = data
		return nil
	}
	if j.findsAhead(f, step) {
		return nil
	}
	return j.overwrite(f, step, c)
}

// findsAhead reports whether a file's current bytes are recorded in a step that
// this undo or redo has yet to reach. If so, replacing those bytes loses
// nothing, and findsAhead notes the step's number in resumesAt.
func (j *journey) findsAhead(f *File, from *Step) bool {
	now := digestOf(f.Data)
	at := from.Number
	if j.Direction == Undo {
		at--
	}
	for step := range j.stepsAfter(at) {
		for _, c := range step.changes {
			if j.files[c.path] == f && (c.before == now || c.after == now) {
				j.resumesAt[f] = step.Number
				return true
			}
		}
	}
	return false
}

// overwrite undoes or redoes a change to a file that has since been edited by
// hand, and stores the edited bytes in the undo history. It returns an error
// unless Force is set.
func (j *journey) overwrite(f *File, step *Step, c *change) error {
	way := j.Direction.along(c)
	if !isOurKind(f.Path) {
		return j.strayFault(f, way).Try("put it back as it was")
	}
	stray := f.Data
	data, ok := j.farSide(step, c)
	if !ok {
		return j.strayFault(f, way).Try("put it back as it was: the history has only this step's changes to it")
	}
	if !j.Force {
		return j.strayFault(f, way)
	}
	j.keep(f)
	f.Data = data
	before := data
	after := stray
	if j.Direction == Redo {
		before = stray
		after = data
	}
	*c = newChange(c.path, before, after)
	c.keepBase(before)
	record, err := j.store.Read(stepFile(step.Number))
	if err != nil {
		return err
	}
	record.Data = step.encode()
	record.holds = append(record.holds, f)
	return nil
}

// farSide returns a file's bytes after a change is undone or redone, if the
// history can rebuild them.
func (j *journey) farSide(step *Step, c *change) ([]byte, bool) {
	if j.Direction == Redo && c.after == "" {
		return nil, true
	}
	before, ok := j.history.rebuild(c, step.Number)
	if !ok || j.Direction == Undo {
		return before, ok
	}
	return c.apply(before)
}

func (j *journey) strayFault(f *File, way *change) *fault.Error {
	remedy := [...]fault.Remedy{Undo: fault.ForceUndo, Redo: fault.ForceRedo}[j.Direction]
	if f.Data != nil {
		return fault.New(fault.FileChanged, "the file has been edited since, and %s would overwrite that", j.Direction).
			In(f.Path).Suggest(remedy)
	}
	fate := "deleted"
	if newName := j.store.fileWith(way.before, path.Dir(f.Path)); newName != "" {
		fate = "renamed to " + newName
	}
	return fault.New(fault.FileChanged, "the file has been %s since, and %s would bring it back", fate, j.Direction).
		In(f.Path).Suggest(remedy)
}

// fileWith returns the name of the sheet or random table in a folder whose
// bytes have the given hash, or "".
func (s *Store) fileWith(wanted digest, folder string) string {
	for _, name := range List(join(s.dir, folder)).Files {
		if !isOurKind(name) {
			continue
		}
		data, _, err := readOrdinary(join(s.dir, path.Join(folder, name)), MaxFile)
		if err == nil && digestOf(data) == wanted {
			return name
		}
	}
	return ""
}
