// Package store is a campaign folder as paths and bytes: locking, saving several
// files as one transaction, and the history behind undo.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"jasci/sheet/fault"
)

// Home is the folder, inside a campaign, that holds jasci's own files.
const Home = ".jasci"

// The ends of the names of the sheets and the tables that jasci makes.
const (
	Ext      = ".json"
	TableExt = ".csv"
)

// LastingExt ends the names of jasci's own files that undo leaves alone.
const LastingExt = ".sent"

func isLasting(path string) bool {
	switch path {
	case headFile, undoneFile, gitAttributesFile:
		return true
	}
	return isOwn(path) && strings.HasSuffix(path, LastingExt)
}

// isOurKind reports whether jasci makes files like this one. Somebody else's history
// must not be able to create or force any other.
func isOurKind(path string) bool {
	return strings.HasSuffix(path, Ext) || strings.HasSuffix(path, TableExt)
}

// Store is one command's access to a campaign. It touches no file until asked.
type Store struct {
	// RefusesPipes keeps a line of a stream from waiting on one.
	RefusesPipes bool

	given   string // the folder as the user named it
	dir     string // absolute and free of links, once needed
	locks   locks
	streams map[string][]byte // input that can be read only once
	attempt attempt

	// beforeStep is called ahead of each step of a save, so that tests can fail it.
	beforeStep func(step string) error
}

// attempt is what one try at a command has found.
type attempt struct {
	entered map[string]bool // the folders that are locked and recovered
	files   []*File
	aliases aliases
	size    int
	// unsaved holds what an interrupted save would write, where that cannot be
	// finished, as in a read-only folder.
	unsaved    map[string][]byte
	cannotSave error
	startOver  bool
}

// New returns the store of a campaign folder.
func New(dir string) *Store { return &Store{given: dir, streams: map[string][]byte{}} }

// errStartOver ends an attempt that has to start over. Run never returns it.
var errStartOver = errors.New("the command must start over")

// Run calls command, holding the locks that it needs until it returns. When a
// lock cannot be had without risk of deadlock, or input must be waited for, Run
// lets go and calls command again: it must have no effect but through Commit.
func (s *Store) Run(command func() error) error {
	for {
		err := s.try(command)
		if !s.attempt.startOver {
			return err
		}
	}
}

func (s *Store) try(command func() error) error {
	defer s.locks.release()
	s.attempt = attempt{entered: map[string]bool{}, aliases: newAliases(), unsaved: map[string][]byte{}}
	for _, dir := range s.locks.wanted() {
		if err := s.hold(dir, true); err != nil {
			return err
		}
	}
	return command()
}

// startOver lets go of every lock, and ends the attempt.
func (s *Store) startOver() error {
	s.locks.wantAgain()
	s.locks.release()
	s.attempt.startOver = true
	return errStartOver
}

// Dir returns the campaign folder as the user named it.
func (s *Store) Dir() string { return s.given }

// RealDir returns it free of links, once a file has been read.
func (s *Store) RealDir() string { return s.dir }

// Join returns where a path from the campaign folder is, for the user to read.
func (s *Store) Join(path string) string { return join(s.given, path) }

// IsCampaign reports whether a folder is the campaign's own, however it is spelled.
func (s *Store) IsCampaign(dir string) bool {
	theirs, err := realDir(dir)
	if err != nil {
		return false
	}
	ours, err := realDir(s.given)
	return err == nil && theirs == ours
}

// open locks the campaign folder, and finishes any interrupted save there.
func (s *Store) open() error {
	if s.dir != "" {
		return s.enter(s.dir)
	}
	dir, err := realDir(s.given)
	if err != nil {
		return accessFault("open the campaign folder", s.given, err).Suggest(fault.CheckCampaignFolder)
	}
	s.dir = dir
	return s.enter(dir)
}

// enter locks a folder, and finishes any interrupted save that touched it.
func (s *Store) enter(dir string) error {
	if s.attempt.entered[dir] {
		return nil
	}
	if err := s.hold(dir, s.locks.none()); err != nil {
		return err
	}
	s.attempt.entered[dir] = true
	return s.recoverFolder(dir)
}

// hold locks a folder. Only a process that holds no lock, or that is taking
// its locks in sorted order, may wait for one, so none can deadlock.
func (s *Store) hold(dir string, mayWait bool) error {
	if s.attempt.startOver {
		return errStartOver
	}
	err := s.locks.take(dir, mayWait)
	if errors.Is(err, errBusy) {
		return s.startOver()
	}
	if unlockable, ok := errors.AsType[noLocksError](err); ok { // the sheets can still be read
		s.attempt.cannotSave = accessFault("lock the folder", dir, unlockable.error).
			Try("to save, keep the campaign on a local disk")
		return nil
	}
	return err
}

func accessFault(doing, path string, err error) *fault.Error {
	code := fault.FileAccess
	if errors.Is(err, fs.ErrNotExist) {
		code = fault.FileMissing
	}
	return fault.New(code, "cannot %s: %v", doing, withoutPath(err)).In(path).
		Try("check the path, the permissions and the free space")
}

func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*os.LinkError](err); ok {
		return e.Err
	}
	return err
}

func realDir(dir string) (string, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	return realPath(absolute)
}
