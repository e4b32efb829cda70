package store

import (
	"os"
	"strconv"
)

// The undo history's old format, format 1, keeps the last 256 steps in a ring
// of 256 files, each with the whole of every changed sheet, before and after.
// Those files are read in place until the next saved command converts them.

const formerSteps = 256

func formerStepFile(number int) string { return Home + "/step-" + strconv.Itoa(number%formerSteps) }

// migrate converts an undo history from the old format to the current one. It
// can be interrupted at any point, and the next saved command resumes it.
func (s *Store) migrate(h *head) {
	// An old-format undo history is recognised by its file for step 1, so that
	// file is removed last.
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
			_ = os.Remove(path) // an old-format file that fails to be removed is never read
		}
	}
	_ = os.Remove(first)
}

// convert rewrites one old-format undo step, which holds whole files, in the
// current format, which holds only the bytes that changed.
func (s *Store) convert(number int, known *head) error {
	former := join(s.dir, formerStepFile(number))
	data, info, err := readOrdinary(former, maxOwnFile)
	if os.IsPermission(err) { // leave this undo step for the account that owns its file to convert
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
