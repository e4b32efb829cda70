// Package store reads and writes the files of a campaign folder, as plain
// bytes. It handles locking, saving several files as one transaction, and the
// history behind undo.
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

// The file extensions of the sheets and the random tables that jasci creates.
const (
	Ext      = ".json"
	TableExt = ".csv"
)

// LastingExt is the extension of the files in the .jasci folder that undo
// leaves alone, such as the logs of what was sent to other machines.
const LastingExt = ".sent"

func isLasting(path string) bool {
	switch path {
	case headFile, undoneFile, gitAttributesFile:
		return true
	}
	return isOwn(path) && strings.HasSuffix(path, LastingExt)
}

// isOurKind reports whether a path has the extension of a sheet or a random
// table. An undo history from somebody else must not be able to create, or
// overwrite by force, any other kind of file.
func isOurKind(path string) bool {
	return strings.HasSuffix(path, Ext) || strings.HasSuffix(path, TableExt)
}

// Store is one command's access to the files of a campaign folder. It touches
// no file until asked.
type Store struct {
	// RefusesPipes makes Input reject a file that is a pipe. It is set when one
	// process runs a stream of commands, so that none of them can block on a
	// pipe.
	RefusesPipes bool

	given   string // the campaign folder as the user named it
	dir     string // the campaign folder's absolute path, with links resolved; "" until needed
	locks   locks
	streams map[string][]byte // cached input that can be read only once, by name
	attempt attempt

	// beforeStep is called before each disk operation of a save, so that tests
	// can make the operation fail.
	beforeStep func(step string) error
}

// attempt holds the state of one try at running a command, which may have to
// start over to get its folder locks.
type attempt struct {
	entered map[string]bool // the folders that are locked, and checked for interrupted saves
	files   []*File
	aliases aliases
	size    int
	// unsaved holds the new bytes of each file, by real path, when an
	// interrupted save cannot be finished, as in a read-only folder. Reads
	// return these bytes instead of the disk's.
	unsaved    map[string][]byte
	cannotSave error
	startOver  bool
}

// New returns the store of a campaign folder.
func New(dir string) *Store { return &Store{given: dir, streams: map[string][]byte{}} }

// errStartOver aborts a command so that Run can call it again from the start.
// Run never returns this error.
var errStartOver = errors.New("the command must start over")

// Run calls a command's function, holding the locks that the command needs
// until it returns. If taking a lock could deadlock, or the command must wait
// for input, Run releases all locks and calls the function again. So the
// function must have no side effects except through Commit.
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

// startOver releases every folder lock, and returns the error that makes Run
// call the command again from the start.
func (s *Store) startOver() error {
	s.locks.wantAgain()
	s.locks.release()
	s.attempt.startOver = true
	return errStartOver
}

// Dir returns the campaign folder as the user named it.
func (s *Store) Dir() string { return s.given }

// RealDir returns the campaign folder with links resolved. It is "" until a
// file has been read.
func (s *Store) RealDir() string { return s.dir }

// Join prefixes a path with the campaign folder as the user named it, giving a
// path to show the user.
func (s *Store) Join(path string) string { return join(s.given, path) }

// IsCampaign reports whether a path leads to the campaign folder, however the
// path is spelled.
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

// hold locks a folder. To rule out deadlock, a process may wait for a lock only
// if it holds no locks, or is taking its locks in sorted order.
func (s *Store) hold(dir string, mayWait bool) error {
	if s.attempt.startOver {
		return errStartOver
	}
	err := s.locks.take(dir, mayWait)
	if errors.Is(err, errBusy) {
		return s.startOver()
	}
	if unlockable, ok := errors.AsType[noLocksError](err); ok { // without locks, the sheets can be read but not saved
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
