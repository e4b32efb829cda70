package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"strconv"
)

// The undo history starts with one file per step. Older steps are bundled into
// pack files, so that a long campaign takes only a few hundred files. If a step
// also has its own file, that file overrides the copy in the pack.

const (
	stepsPerPack = 256
	// largestPacked is the size of the largest undo step that is bundled into a
	// pack file, which keeps packs quick to read. A larger step stays in its
	// own file.
	largestPacked = 8 << 10
)

// packSeparator goes between the undo steps bundled in a pack file, so that
// damage to one step does not affect the others.
var packSeparator = []byte("\x00jasci pack\x00\n")

func firstInPack(number int) int { return (number-1)/stepsPerPack*stepsPerPack + 1 }

const packExt = ".pack"

func packFile(number int) string { return Home + "/" + strconv.Itoa(firstInPack(number)) + packExt }

// pack holds the encoded undo steps that are bundled in one file, by step
// number.
type pack struct {
	first   int
	records map[int][]byte
	rights  *rights // the pack file's permissions; nil if the file does not exist
}

func readPack(dir string, number int) (pack, error) {
	p := pack{first: firstInPack(number), records: map[int][]byte{}}
	path := join(dir, packFile(number))
	data, info, err := readOrdinary(path, maxOwnFile)
	if err != nil {
		return p, err
	}
	p.rights = new(rightsAt(path, info))
	for record := range bytes.SplitSeq(data, packSeparator) {
		p.records[numberOf(record)] = record
	}
	return p, nil
}

func (h *History) packed(number int) (*Step, error) {
	if h.pack.first != firstInPack(number) || h.pack.rights == nil {
		p, err := readPack(h.dir, number)
		if err != nil {
			return nil, err
		}
		h.pack = p
	}
	record, ok := h.pack.records[number]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return decode(record)
}

// tidy runs after a save. It deletes the steps that can no longer be redone,
// and converts an old-format undo history. The sheets do not depend on either,
// so failures are ignored.
func (s *Store) tidy(h *head, formerTop int) {
	for number := h.top + 1; number <= formerTop; number++ { // undone steps that a new command has discarded
		_ = os.Remove(join(s.dir, stepFile(number)))
		if number == firstInPack(number) {
			_ = os.Remove(join(s.dir, packFile(number)))
		}
	}
	s.migrate(h)
}

// packBefore bundles earlier undo steps into pack files, once every
// stepsPerPack steps. It runs before the new step is saved, so the next save
// resumes any bundling that was interrupted.
func (s *Store) packBefore(number int) {
	if number <= stepsPerPack || number != firstInPack(number) {
		return
	}
	due := map[int]bool{}
	for _, loose := range numberedFiles(s.dir, stepExt) {
		if loose < number {
			due[firstInPack(loose)] = true
		}
	}
	for first := range due {
		_ = s.packUp(first) // on failure, the undo steps still work from their own files
	}
}

// packUp moves undo steps from their own files into one pack file, which starts
// at the given step number. A step whose file permissions differ from the
// pack's stays in its own file.
func (s *Store) packUp(first int) error {
	p, err := readPack(s.dir, first)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	var data []byte
	var moved []string
	for number := first; number < first+stepsPerPack; number++ {
		path := join(s.dir, stepFile(number))
		record := p.records[number]
		if exists(path) {
			record = p.admit(path)
			if record != nil {
				moved = append(moved, path)
			}
		}
		if record != nil {
			data = append(append(data, record...), packSeparator...)
		}
	}
	if len(moved) == 0 {
		return nil
	}
	if err := s.writeOwn(packFile(first), data, *p.rights); err != nil {
		return err
	}
	for _, path := range moved {
		_ = os.Remove(path) // a leftover undo step's file only duplicates its copy in the pack file
	}
	return nil
}

// admit returns the contents of an undo step's file, or nil if the step cannot
// be bundled into this pack file, as when its permissions differ.
func (p *pack) admit(path string) []byte {
	record, info, err := readOrdinary(path, largestPacked)
	if err != nil || bytes.Contains(record, packSeparator) {
		return nil
	}
	own := rightsAt(path, info)
	if p.rights == nil {
		p.rights = &own
	}
	if own.mode != p.rights.mode || own.acl != p.rights.acl {
		return nil
	}
	return record
}

// writeOwn durably writes one file in the .jasci folder, by itself and not as
// part of a command's save.
func (s *Store) writeOwn(path string, data []byte, who rights) error {
	t := &transaction{store: s, campaign: s.dir}
	t.files = []*File{{Path: path, Real: t.path(path), Data: data, given: &who}}
	if err := t.rewrite(); err != nil {
		_ = os.Remove(tempPath(t.path(path))) // a leftover temporary file is harmless
		return err
	}
	return t.syncFolders(t.path(Home))
}
