package store

import (
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"jasci/sheet/fault"
)

// LockWait is how long a command waits for another to finish.
const LockWait = 30 * time.Second

// lock is on a folder, and covers the files in it. Locking the folder, and not
// a file of ours, works from any campaign and account, and creates nothing.
type lock struct {
	dir   string
	info  fs.FileInfo
	flock *flock.Flock
}

// hold locks a folder. Only a process that holds no lock, or that is taking
// its locks in sorted order, ever waits for one, so none can deadlock.
func (s *Store) hold(dir string, mayWait bool) error {
	if s.again {
		return errAgain
	}
	info, err := os.Stat(dir)
	if err != nil {
		return accessFault("open the folder", dir, err)
	}
	if slices.ContainsFunc(s.locks, func(l *lock) bool { return os.SameFile(l.info, info) }) {
		return nil
	}
	l := &lock{dir, info, flock.New(lockPath(dir), flock.SetFlag(os.O_RDONLY))}
	got, err := l.flock.TryLock()
	switch {
	case err != nil: // some file systems have no locks; the sheets can still be read
		s.cannotSave = accessFault("lock the folder", dir, err).Try("to save, keep the campaign on a local disk")
		return nil
	case !got && !mayWait:
		s.wanted = append(s.wanted, dir)
		return s.startOver()
	case !got:
		if err := l.wait(); err != nil {
			return err
		}
	}
	s.locks = append(s.locks, l)
	return nil
}

// wait blocks in the kernel, which is fair and wakes at once; polling is neither.
func (l *lock) wait() error {
	done := make(chan error, 1)
	go func() { done <- l.flock.Lock() }()
	select {
	case err := <-done:
		if err != nil {
			return accessFault("lock the folder", l.dir, err)
		}
		return nil
	case <-time.After(LockWait):
		return fault.New(fault.FileLocked, "another command has had the folder locked for %v", LockWait).
			At(l.dir, 0, 0).Try("let it finish, or end it; its lock goes with it")
	}
}

func (s *Store) startOver() error {
	for _, l := range s.locks {
		s.wanted = append(s.wanted, l.dir)
	}
	s.release()
	s.again = true
	return errAgain
}

func (s *Store) lockWanted() error {
	slices.Sort(s.wanted)
	s.wanted = slices.Compact(s.wanted)
	for _, dir := range s.wanted {
		if err := s.hold(dir, true); err != nil {
			return err
		}
	}
	return nil
}

// release lets go of every lock.
func (s *Store) release() {
	for _, l := range s.locks {
		_ = l.flock.Unlock() // at worst it lasts until the process ends
	}
	s.locks = nil
}

// enter locks a folder, and finishes any interrupted save that touched it.
func (s *Store) enter(dir string) error {
	if s.entered[dir] {
		return nil
	}
	if err := s.hold(dir, len(s.locks) == 0); err != nil {
		return err
	}
	s.entered[dir] = true
	return s.recoverFolder(dir)
}
