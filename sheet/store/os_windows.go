package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
	"golang.org/x/sys/windows"
)

// realPath asks Windows for a file's one true spelling. Unlike EvalSymlinks, that
// sees through junctions, substituted and mapped drives, short names and case.
func realPath(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	buffer := make([]uint16, windows.MAX_LONG_PATH)
	length, err := windows.GetFinalPathNameByHandle(windows.Handle(f.Fd()), &buffer[0], uint32(len(buffer)), 0)
	if err != nil { // some virtual drives cannot say
		return path, nil
	}
	return plainWindowsPath(windows.UTF16ToString(buffer[:length])), nil
}

// lockPath returns what to lock for a folder. Windows locks only files, so an
// empty one stands in for it, in a place that every account can read.
func lockPath(dir string) string {
	locks := filepath.Join(cmp.Or(os.Getenv("ProgramData"), os.TempDir()), "jasci")
	path := filepath.Join(locks, windowsLockName(dir))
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

func hasOtherLinks(path string, _ fs.FileInfo) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	var info windows.ByHandleFileInformation
	err = windows.GetFileInformationByHandle(windows.Handle(f.Fd()), &info)
	return err == nil && info.NumberOfLinks > 1
}

// copyOwner has nothing to do: whoever makes a file owns it.
func copyOwner(string, fs.FileInfo) {}
