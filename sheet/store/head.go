package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	headFile = Home + "/head"
	// undoneFile holds a spare copy of the current position in the undo
	// history, the one number that cannot be recovered from the history's step
	// files. It exists only while some steps are undone.
	undoneFile = Home + "/undone"
)

// head is the current position in the undo history, whose steps are numbered.
// Steps floor+1 through at can be undone, and steps at+1 through top can be
// redone.
type head struct {
	floor, at, top int
	// known has one line per file that the undo history can rebuild in full:
	// the file's latest hash and its path.
	known string

	file, undone *File
}

func (s *Store) head() (*head, error) {
	file, err := s.Read(headFile)
	if err != nil {
		return nil, err
	}
	undone, err := s.Read(undoneFile)
	if err != nil {
		return nil, err
	}
	numbers, known, _ := strings.Cut(string(file.Data), "\n")
	h := &head{known: known, file: file, undone: undone}
	_, err = fmt.Sscanf(numbers, "%d %d %d", &h.floor, &h.at, &h.top)
	if err != nil || !h.isSound(s.dir) {
		h.recover(s.dir)
	}
	return h, nil
}

// isSound reports whether the undo history's first, current and last step
// numbers are plausible. They must be in order, and pass a quick check against
// the step files on disk.
func (h *head) isSound(dir string) bool {
	if h.floor < 0 || h.at < h.floor || h.top < h.at {
		return false
	}
	for _, number := range []int{h.top, h.top - 1} { // tolerate the loss of the last undo step's file, but not of the last two
		for _, file := range []string{stepFile(number), packFile(number)} {
			if exists(join(dir, file)) {
				return true
			}
		}
	}
	return h.top-h.floor <= formerSteps
}

// recover rebuilds the undo history's current position from the history's other
// files, when the file that holds the position is missing or damaged.
func (h *head) recover(dir string) {
	h.known = ""
	h.floor, h.top = storedSteps(dir)
	h.at = h.top
	if at, err := strconv.Atoi(string(h.undone.Data)); err == nil {
		h.at = max(h.floor, min(at, h.top))
	}
}

// storedSteps returns the range of undo steps on disk: the first step's number
// minus 1, and the last step's number.
func storedSteps(dir string) (floor, top int) {
	loose := numberedFiles(dir, stepExt)
	firsts := append(numberedFiles(dir, packExt), loose...)
	if len(firsts) == 0 {
		return 0, 0
	}
	top = slices.Max(firsts)
	if !slices.Contains(loose, top) { // the number names a pack file, which holds the undo steps from there on
		top += stepsPerPack - 1
	}
	return slices.Min(firsts) - 1, top
}

// numberedFiles returns the numbers that name the undo history's files with the
// given extension, such as 12 for 12.step.
func numberedFiles(dir, ext string) []int {
	var numbers []int
	for _, name := range List(join(dir, Home)).Files {
		stem, isOfKind := strings.CutSuffix(name, ext)
		number, err := strconv.Atoi(stem)
		if isOfKind && err == nil && number > 0 {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (h *head) write() {
	h.file.Data = fmt.Appendf(nil, "%d %d %d\n%s", h.floor, h.at, h.top, h.known)
	h.undone.Data = nil
	if h.at < h.top {
		h.undone.Data = []byte(strconv.Itoa(h.at))
	}
}

func knownLine(path string, d digest) string { return string(d) + " " + strconv.Quote(path) + "\n" }

// forget removes a file from the list of files that the undo history can
// rebuild, and reports whether it was listed with the given hash.
func (h *head) forget(path string, d digest) bool {
	before, after, found := strings.Cut(h.known, knownLine(path, d))
	h.known = before + after
	return found
}

func (h *head) remember(path string, d digest) {
	if d != "" {
		h.known += knownLine(path, d)
	}
}

// follow notes a changed file's new hash in the list of files that the undo
// history can rebuild. If the history cannot rebuild the file's old bytes, a
// full copy of them is stored with the change.
func (h *head) follow(c *change, before []byte) {
	if !h.forget(c.path, c.before) {
		c.keepBase(before)
	}
	h.remember(c.path, c.after)
}
