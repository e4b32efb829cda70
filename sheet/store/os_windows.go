package store

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/sys/windows"
)

// lockPath returns what to lock for a folder. Windows locks only files, so an
// empty one stands in for it, in a place that every account can read.
func lockPath(dir string) string {
	locks := filepath.Join(cmp.Or(os.Getenv("ProgramData"), os.TempDir()), "jasci")
	path := filepath.Join(locks, fmt.Sprintf("%08x.lock", crc32.ChecksumIEEE([]byte(strings.ToLower(dir)))))
	// Another account may have made these already; a real failure shows on locking.
	_ = os.MkdirAll(locks, 0o777)
	if f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666); err == nil {
		f.Close()
	}
	return path
}

// replace outwaits virus scanners and indexers, which hold new files briefly.
func replace(from, to string) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := atomic.ReplaceFile(from, to)
		busy := errors.Is(err, windows.ERROR_ACCESS_DENIED) || errors.Is(err, windows.ERROR_SHARING_VIOLATION)
		if !busy || wait > time.Second/2 {
			return err
		}
		time.Sleep(wait)
	}
}

// syncDir has nothing to do: folders cannot be synced, and replace writes through.
func syncDir(string) error { return nil }

// writable leaves it to the read-only attribute, which shows in the file's mode.
func writable(string) bool { return true }

// copyOwner has nothing to do: a new file takes its rights from its folder.
func copyOwner(*os.File, fs.FileInfo) {}
