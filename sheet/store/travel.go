package store

import (
	"iter"
	"path"

	"jasci/sheet/fault"
)

// Direction is a way through the history.
type Direction uint8

const (
	Undo Direction = iota
	Redo
)

func (d Direction) String() string { return [...]string{"undo", "redo"}[d] }

// along returns a change as it is made when going this way.
func (d Direction) along(c *change) *change {
	if d == Undo {
		return c.reversed()
	}
	return c
}

// Trip is an undo or a redo as it is asked for.
type Trip struct {
	Direction Direction
	Steps     int
	// Force overwrites files that were changed by hand. Each is copied to a kept file,
	// and into its step, so that going back the other way restores it.
	Force  bool
	DryRun bool
}

// journey is a trip under way.
type journey struct {
	Trip
	store   *Store
	head    *head
	history *History // as it was at the start
	end     int      // where the head will be
	files   map[string]*File
	// resumesAt has the files that are already as a later step of the trip has them.
	resumesAt map[*File]int

	kept       []*File
	keptNumber int // the last that was tried
}

// Travel undoes or redoes some steps, and returns them in the order taken.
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
	for step := range j.after(h.at) {
		if err := j.cross(step); err != nil {
			return nil, err
		}
	}
	steps := j.after(h.at)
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

// after yields the steps that are left when the head is at a number.
func (j *journey) after(at int) iter.Seq[*Step] {
	if j.Direction == Undo {
		return j.history.Newest(at, j.end)
	}
	return j.history.Oldest(at, j.end)
}

// cross takes the files to the far side of a step.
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
	case way.after: // as when a checkout has already put it back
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

// findsAhead reports whether a later step of the trip has a file's bytes, so that
// nothing is lost with them.
func (j *journey) findsAhead(f *File, from *Step) bool {
	now := digestOf(f.Data)
	at := from.Number
	if j.Direction == Undo {
		at--
	}
	for step := range j.after(at) {
		for _, c := range step.changes {
			if j.files[c.path] == f && (c.before == now || c.after == now) {
				j.resumesAt[f] = step.Number
				return true
			}
		}
	}
	return false
}

// overwrite replaces a file that is not as a step had it, and writes what it held into the step.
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

// farSide returns a file as it is after crossing a change, if the history can give that.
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

// fileWith returns the name of a file in a folder that has some bytes, or "".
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
