// Package store is a campaign folder as paths and bytes: locking, saving several
// files as one transaction, and the history behind undo.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"jasci/sheet/fault"
)

// Home is the folder, inside a campaign, that holds jasci's own files.
const Home = ".jasci"

// Store is one command's access to a campaign. It touches no file until asked.
type Store struct {
	given string // the folder as the user named it
	dir   string // absolute and free of symlinks, once needed

	locks   []*lock
	wanted  []string // folders to lock, in order, before another attempt
	again   bool
	entered map[string]bool
	files   []*File
	byPath  map[string]*File // by real path
	size    int
	// unsaved holds what an interrupted save would write, where that cannot be
	// finished, as in a read-only folder.
	unsaved    map[string][]byte
	cannotSave error
	streams    map[string][]byte

	// before is called ahead of each step of a save, so that tests can fail it.
	before func(step string) error
}

// New returns the store of a campaign folder.
func New(dir string) *Store { return &Store{given: dir, streams: map[string][]byte{}} }

// errAgain ends an attempt that has to start over. Run never returns it.
var errAgain = errors.New("the command must start over")

// Run calls attempt, holding the locks that it needs until it returns. When a
// lock cannot be had without risk of deadlock, or input must be waited for, Run
// lets go and calls attempt again: it must have no effect but through Commit.
func (s *Store) Run(attempt func() error) error {
	for {
		s.again, s.files, s.size, s.unsaved, s.cannotSave = false, nil, 0, nil, nil
		s.entered, s.byPath = map[string]bool{}, map[string]*File{}
		err := s.lockWanted()
		if err == nil {
			err = attempt()
		}
		if s.release(); !s.again {
			return err
		}
	}
}

// Dir returns the campaign folder as the user named it.
func (s *Store) Dir() string { return s.given }

// Join returns where a path from the campaign folder is, for the user to read.
func (s *Store) Join(path string) string { return join(s.given, path) }

func join(dir, path string) string {
	if path = filepath.FromSlash(path); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// open locks the campaign folder, and finishes any interrupted save there.
func (s *Store) open() error {
	if s.dir == "" {
		dir, err := filepath.Abs(s.given)
		if err == nil {
			dir, err = filepath.EvalSymlinks(dir)
		}
		if err != nil {
			return accessFault("open the campaign folder", s.given, err).Try("check -C and JASCI_DIR")
		}
		s.dir = dir
	}
	return s.enter(s.dir)
}

func accessFault(doing, path string, err error) *fault.Error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	code := fault.FileAccess
	if errors.Is(err, fs.ErrNotExist) {
		code = fault.FileMissing
	}
	return fault.New(code, "cannot %s: %v", doing, err).At(path, 0, 0).Try("check the path, the permissions and the free space")
}
