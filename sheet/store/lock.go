package store

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"jasci/sheet/fault"
)

// LockWait is how long a command waits for another command to release a
// folder's lock.
const LockWait = 30 * time.Second

// lock is a lock on a folder, which covers the files in it. Locking the folder
// itself, instead of a lock file, works from any campaign and account, and
// creates nothing.
type lock struct {
	dir   string
	flock *flock.Flock
}

// locks tracks the folder locks that a command holds, and the locks that it
// will need if it has to start over.
type locks struct {
	held   []lock
	needed []string
}

var errBusy = errors.New("another command has the folder")

// noLocksError is the error from a file system that does not support locks.
type noLocksError struct{ error }

func (l *locks) none() bool { return len(l.held) == 0 }

func (l *locks) take(dir string, mayWait bool) error {
	if slices.ContainsFunc(l.held, func(held lock) bool { return held.dir == dir }) {
		return nil
	}
	info, err := os.Stat(dir)
	if err != nil {
		return accessFault("open the folder", dir, err)
	}
	next := lock{dir, flock.New(lockPath(dir), flock.SetFlag(os.O_RDONLY))}
	taken, err := next.flock.TryLock()
	switch {
	case err != nil:
		return noLocksError{err}
	case taken:
	case l.holdsUnderAnotherName(info):
		return nil
	case !mayWait:
		l.needed = append(l.needed, dir)
		return errBusy
	default:
		if err := next.wait(); err != nil {
			return err
		}
	}
	l.held = append(l.held, next)
	return nil
}

// holdsUnderAnotherName reports whether this command has already locked a
// folder under another path, such as a second mount of the same drive.
func (l *locks) holdsUnderAnotherName(busy fs.FileInfo) bool {
	return slices.ContainsFunc(l.held, func(held lock) bool {
		info, err := os.Stat(held.dir)
		return err == nil && looksSame(info, busy)
	})
}

// wait blocks until it gets a folder's lock or LockWait passes. It blocks in
// the kernel, which is fair and wakes at once; polling is neither.
func (l lock) wait() error {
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
			In(l.dir).Try("let it finish, or end it; its lock goes with it")
	}
}

// wantAgain notes the folder locks held now, so that the command takes them
// first when it starts over.
func (l *locks) wantAgain() {
	for _, held := range l.held {
		l.needed = append(l.needed, held.dir)
	}
}

// wanted returns the folders that a restarted command needed on its earlier
// tries, in the order to lock them.
func (l *locks) wanted() []string { return slices.Compact(slices.Sorted(slices.Values(l.needed))) }

func (l *locks) release() {
	for _, held := range l.held {
		_ = held.flock.Unlock() // if unlocking fails, the lock still ends with the process
	}
	l.held = nil
}
