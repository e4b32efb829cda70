package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	headFile = Home + "/head"
	// undoneFile repeats the one number of the head that the steps cannot give: where
	// it stands. It is there only while some steps are undone.
	undoneFile = Home + "/undone"
)

// head is where the history stands. Steps after floor, up to at, can be undone;
// those after at, up to top, can be redone.
type head struct {
	floor, at, top int
	// known has a line for each file as the history last had it: its digest and its path.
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

// isSound checks the numbers against each other and, where that is cheap, against the steps.
func (h *head) isSound(dir string) bool {
	if h.floor < 0 || h.at < h.floor || h.top < h.at {
		return false
	}
	for _, number := range []int{h.top, h.top - 1} { // the last alone may have been lost
		for _, file := range []string{stepFile(number), packFile(number)} {
			if exists(join(dir, file)) {
				return true
			}
		}
	}
	return h.top-h.floor <= formerSteps
}

// recover works out a head that is missing or damaged from the other files.
func (h *head) recover(dir string) {
	h.known = ""
	h.floor, h.top = storedSteps(dir)
	h.at = h.top
	if at, err := strconv.Atoi(string(h.undone.Data)); err == nil {
		h.at = max(h.floor, min(at, h.top))
	}
}

// storedSteps returns the number before that of the first step, and that of the last.
func storedSteps(dir string) (floor, top int) {
	loose := numberedFiles(dir, stepExt)
	firsts := append(numberedFiles(dir, packExt), loose...)
	if len(firsts) == 0 {
		return 0, 0
	}
	top = slices.Max(firsts)
	if !slices.Contains(loose, top) { // it is a pack's first
		top += stepsPerPack - 1
	}
	return slices.Min(firsts) - 1, top
}

// numberedFiles returns the numbers of the history's files of one kind.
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

// forget drops a file's line, and reports whether it had one.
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

// follow takes in a new change. If the history does not have the file as it was, the
// change keeps that.
func (h *head) follow(c *change, before []byte) {
	if !h.forget(c.path, c.before) {
		c.keepBase(before)
	}
	h.remember(c.path, c.after)
}
