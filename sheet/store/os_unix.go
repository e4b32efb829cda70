//go:build unix

package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/natefinch/atomic"
)

func realPath(path string) (string, error) { return filepath.EvalSymlinks(path) }

// lockPath returns the path to lock for a folder. On Unix, flock locks the
// folder itself.
func lockPath(dir string) string { return dir }

func replace(from, to string) error { return atomic.ReplaceFile(from, to) }

// syncDir makes renames in a folder durable, where the file system can.
func syncDir(dir string) error {
	f, err := os.Open(dir)
	if err != nil {
		return err
	}
	return syncAndClose(f)
}

// writable reports whether this account may change a file in place.
func writable(path string) bool {
	const write = 2
	return syscall.Access(path, write) == nil
}

func hasOtherLinks(_ string, info fs.FileInfo) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && stat.Nlink > 1
}

// copyOwner gives a new file the owner, or at least the group, of another file,
// as far as this account is allowed to.
func copyOwner(path string, like fs.FileInfo) {
	stat, ok := like.Sys().(*syscall.Stat_t)
	if !ok {
		return
	}
	if err := os.Lchown(path, int(stat.Uid), int(stat.Gid)); err != nil {
		_ = os.Lchown(path, -1, int(stat.Gid))
	}
}
