package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	headFile = Home + "/head"
	// undoneFile duplicates the head's current position, the one number that
	// cannot be recovered from the step files. It exists only while some steps
	// are undone.
	undoneFile = Home + "/undone"
)

// head is the current position in the history. Steps floor+1 through at can be
// undone, and steps at+1 through top can be redone.
type head struct {
	floor, at, top int
	// known has one line per file that the history can rebuild: the file's
	// latest digest and its path.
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

// isSound checks the head's step numbers against each other and, where that is
// cheap, against the step files.
func (h *head) isSound(dir string) bool {
	if h.floor < 0 || h.at < h.floor || h.top < h.at {
		return false
	}
	for _, number := range []int{h.top, h.top - 1} { // tolerate the loss of only the last step
		for _, file := range []string{stepFile(number), packFile(number)} {
			if exists(join(dir, file)) {
				return true
			}
		}
	}
	return h.top-h.floor <= formerSteps
}

// recover rebuilds a missing or damaged head from the history's other files.
func (h *head) recover(dir string) {
	h.known = ""
	h.floor, h.top = storedSteps(dir)
	h.at = h.top
	if at, err := strconv.Atoi(string(h.undone.Data)); err == nil {
		h.at = max(h.floor, min(at, h.top))
	}
}

// storedSteps returns the range of steps on disk: the first step's number minus
// 1, and the last step's number.
func storedSteps(dir string) (floor, top int) {
	loose := numberedFiles(dir, stepExt)
	firsts := append(numberedFiles(dir, packExt), loose...)
	if len(firsts) == 0 {
		return 0, 0
	}
	top = slices.Max(firsts)
	if !slices.Contains(loose, top) { // top is the first step of a pack
		top += stepsPerPack - 1
	}
	return slices.Min(firsts) - 1, top
}

// numberedFiles returns the numbers of the history files that have the given
// extension.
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

// forget removes a file's line from the head's known files, and reports whether
// the line was there.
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

// follow updates the head's known files for a new change. If the history cannot
// rebuild the file as it was before the change, the change stores a full copy.
func (h *head) follow(c *change, before []byte) {
	if !h.forget(c.path, c.before) {
		c.keepBase(before)
	}
	h.remember(c.path, c.after)
}
