package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"jasci/sheet/fault"
)

// Limits on the size and number of the files that one command reads.
const (
	MaxFile  = 8 << 20
	MaxTotal = 32 << 20
	MaxFiles = 2000

	maxOwnFile = 8 * MaxTotal // an undo step's file can hold each sheet twice, and another step's file too
)

// File is a file that a command has read, and may change.
type File struct {
	Path string // relative to the campaign folder, with forward slashes
	Real string // the absolute path, with links resolved
	Data []byte // the bytes to save; nil if there is no such file

	read []byte
	info fs.FileInfo // nil if the file did not exist when it was read
	// holds lists the sheets whose bytes this file contains, if the file is a
	// step of the undo history.
	holds []*File
	given *rights // if set, the permissions to save with, instead of the file's current ones
}

// Changed reports whether the file's bytes differ from those that were read, so
// that a save would write it.
func (f *File) Changed() bool { return !sameContent(f.read, f.Data) }

// sameContent compares two files' bytes, treating an empty file as different
// from a missing (nil) file.
func sameContent(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// Read returns the file at a path from the campaign folder, which need not
// exist. Every path to one file gives the same File.
func (s *Store) Read(path string) (*File, error) {
	if err := s.open(); err != nil {
		return nil, err
	}
	real := resolve(s.dir, path)
	if f := s.attempt.aliases.byPath[real]; f != nil {
		return f, nil
	}
	if dir := filepath.Dir(real); !isOwn(path) && !isFolderToMake(s.dir, dir) {
		if err := s.enter(dir); err != nil {
			return nil, err
		}
	}
	f := &File{Path: s.portable(path, real), Real: real}
	if err := f.load(); err != nil {
		return nil, readFault(path, err)
	}
	if original := s.attempt.aliases.add(f); original != f {
		return original, nil
	}
	if data, ok := s.attempt.unsaved[real]; ok {
		f.read = data
	}
	f.Data = f.read
	return f, s.attempt.admit(f)
}

func (a *attempt) admit(f *File) error {
	a.files = append(a.files, f)
	if !isOwn(f.Path) {
		a.size += len(f.read)
	}
	if a.size > MaxTotal || len(a.files) > MaxFiles {
		return fault.New(fault.Limit, "one command is limited to %d files, of %d MB in all", MaxFiles, MaxTotal>>20).
			Try("run it in parts")
	}
	return nil
}

// load reads the file as it is on disk now. If one of jasci's own files is
// unreadable, it counts as missing, so that it gets replaced.
func (f *File) load() error {
	limit := int64(MaxFile)
	if isOwn(f.Path) {
		limit = maxOwnFile
	}
	data, info, err := readOrdinary(f.Real, limit)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !isOwn(f.Path) {
		return err
	}
	f.read = data
	f.info = info
	return nil
}

// holdsOnDisk reports whether the file on disk now has exactly the given bytes.
func (f *File) holdsOnDisk(data []byte) bool {
	now := File{Path: f.Path, Real: f.Real}
	return now.load() == nil && sameContent(now.read, data)
}

var (
	errTooLarge    = errors.New("too large")
	errNotOrdinary = errors.New("it is not an ordinary file")
)

func readOrdinary(path string, limit int64) ([]byte, fs.FileInfo, error) {
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // opening a pipe must not block
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, nil, err
	case !isOrdinary(info.Mode()):
		return nil, nil, errNotOrdinary
	case info.Size() > limit:
		return nil, nil, errTooLarge
	}
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(f, data); err != nil {
		return nil, nil, err
	}
	return data, info, nil
}

func readFault(path string, err error) error {
	if errors.Is(err, errTooLarge) {
		return fault.New(fault.FileInvalid, "the file is past the limit of %d MB", MaxFile>>20).In(path).Try("split it")
	}
	return accessFault("read the file", path, err)
}
