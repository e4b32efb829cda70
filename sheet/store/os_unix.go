//go:build unix

package store

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"github.com/natefinch/atomic"
)

// lockPath returns what to lock for a folder: flock takes the folder itself.
func lockPath(dir string) string { return dir }

func replace(from, to string) error { return atomic.ReplaceFile(from, to) }

// syncDir makes renames in a folder durable, where the file system can.
func syncDir(dir string) error {
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer f.Close()
	if err := f.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}

// writable reports whether this account may change a file in place.
func writable(path string) bool {
	const write = 2
	return syscall.Access(path, write) == nil
}

// copyOwner gives a new file the owner, or at least the group, of another, as
// far as this account may.
func copyOwner(f *os.File, like fs.FileInfo) {
	if stat, ok := like.Sys().(*syscall.Stat_t); ok && f.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = f.Chown(-1, int(stat.Gid))
	}
}
