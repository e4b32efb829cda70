package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const headFile = Home + "/head"

// head is where the history stands. Steps after floor, up to at, can be undone;
// those after at, up to top, can be redone.
type head struct {
	floor, at, top int
	// known has a line for each file as the history last had it: its digest and its path.
	known string
	file  *File
}

func (s *Store) head() (*head, error) {
	f, err := s.Read(headFile)
	if err != nil {
		return nil, err
	}
	h := &head{file: f}
	numbers, known, _ := strings.Cut(string(f.Data), "\n")
	h.known = known
	_, err = fmt.Sscanf(numbers, "%d %d %d", &h.floor, &h.at, &h.top)
	if err != nil || !h.isSound(s.dir) {
		return s.recoverHead(f), nil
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

// recoverHead works out a head that is missing or damaged from the steps themselves.
// It cannot tell which of them were undone.
func (s *Store) recoverHead(f *File) *head {
	var loose, firsts []int
	for _, name := range List(join(s.dir, Home)).Files {
		stem, ext, _ := strings.Cut(name, ".")
		number, err := strconv.Atoi(stem)
		if err != nil || number < 1 {
			continue
		}
		firsts = append(firsts, number)
		if "."+ext == stepExt {
			loose = append(loose, number)
		}
	}
	if len(firsts) == 0 {
		return &head{file: f}
	}
	top := slices.Max(firsts)
	if !slices.Contains(loose, top) { // it is a pack's first
		top += stepsPerPack - 1
	}
	return &head{floor: slices.Min(firsts) - 1, at: top, top: top, file: f}
}

func (h *head) write() { h.file.Data = fmt.Appendf(nil, "%d %d %d\n%s", h.floor, h.at, h.top, h.known) }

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
