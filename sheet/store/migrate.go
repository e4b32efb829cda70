package store

import (
	"os"
	"strconv"
)

// In format 1 the last 256 steps took turns in as many files, each with every sheet
// that it changed, whole, before and after. They are read where they are until the
// first new step, which converts them.

const formerSteps = 256

func formerStepFile(number int) string { return Home + "/step-" + strconv.Itoa(number%formerSteps) }

// migrate can be cut short at any point, and is then taken up by the next step.
func (s *Store) migrate(h *head) {
	// Every such history has a first file, and it goes last.
	first := join(s.dir, formerStepFile(1))
	if !exists(first) {
		return
	}
	known := &head{}
	for number := h.floor + 1; number < h.top && number <= h.floor+formerSteps; number++ {
		if err := s.convert(number, known); err != nil {
			return
		}
	}
	for number := formerSteps + 1; number > 1; number-- {
		if path := join(s.dir, formerStepFile(number)); path != first {
			_ = os.Remove(path) // one left behind is never read
		}
	}
	_ = os.Remove(first)
}

// convert gives a step its new file, with only the bytes that changed.
func (s *Store) convert(number int, known *head) error {
	former := join(s.dir, formerStepFile(number))
	data, info, err := readOrdinary(former, maxOwnFile)
	if os.IsPermission(err) { // it is another account's to convert
		return err
	}
	step, err := decode(data)
	isReplaced := exists(join(s.dir, stepFile(number))) || exists(join(s.dir, packFile(number)))
	if err != nil || step.Number != number || isReplaced {
		return nil
	}
	for i, whole := range step.changes {
		if len(whole.edits) != 1 {
			continue
		}
		before := whole.edits[0].old
		c := newChange(whole.path, before, whole.edits[0].new)
		known.follow(&c, before)
		step.changes[i] = c
	}
	return s.writeOwn(stepFile(number), step.encode(), rightsAt(former, info))
}
