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

// realPath asks Windows for a file's canonical path. Unlike EvalSymlinks, that
// resolves junctions, substituted and mapped drives, short names and case.
func realPath(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	buffer := make([]uint16, windows.MAX_LONG_PATH)
	length, err := windows.GetFinalPathNameByHandle(windows.Handle(f.Fd()), &buffer[0], uint32(len(buffer)), 0)
	if err != nil { // some virtual drives cannot report a canonical path
		return path, nil
	}
	return plainWindowsPath(windows.UTF16ToString(buffer[:length])), nil
}

// lockPath returns the path to lock for a folder. Windows locks only files, so
// an empty file stands in for the folder, in a place that every account can
// read.
func lockPath(dir string) string {
	locks := filepath.Join(cmp.Or(os.Getenv("ProgramData"), os.TempDir()), "jasci")
	path := filepath.Join(locks, windowsLockName(dir))
	// Errors are ignored, because another account may have created the lock
	// file and its folder already. A real failure shows up on locking.
	_ = os.MkdirAll(locks, 0o777)
	if f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o666); err == nil {
		f.Close()
	}
	return path
}

// replace renames one file over another, retrying while a virus scanner or
// indexer briefly holds the new file.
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

// syncDir does nothing on Windows, where folders cannot be fsynced, and jasci's
// renames write through to the disk.
func syncDir(string) error { return nil }

// writable is always true on Windows, where the read-only attribute already
// shows in the file's mode.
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

// copyOwner does nothing on Windows, where whoever creates a file owns it.
func copyOwner(string, fs.FileInfo) {}
