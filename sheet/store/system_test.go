package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"jasci/sheet/fault"
)

func replaceFor[T any](t *testing.T, variable *T, value T) {
	original := *variable
	*variable = value
	t.Cleanup(func() { *variable = original })
}

func TestFilesWhoseIDsRepeatStayApart(t *testing.T) {
	replaceFor(t, &sameID, func(a, b fs.FileInfo) bool { return true })
	dir := campaign(t)
	sameMoment := time.Now()
	for _, path := range []string{"a.json", "../other/b.json", ".", "../other"} {
		must(t, os.Chtimes(filepath.Join(dir, path), sameMoment, sameMoment))
	}
	s := New(dir)
	must(t, s.Run(func() error {
		for path, text := range map[string]string{"a.json": "first", "../other/b.json": "second"} {
			f, err := s.Read(path)
			must(t, err)
			f.Data = []byte(text)
		}
		if len(s.locks.held) != 2 {
			t.Errorf("%d folders are locked", len(s.locks.held))
		}
		return s.Commit(nil, nil)
	}))
	if got := onDisk(dir); got != "first,second," {
		t.Errorf("got %q", got)
	}
}

func TestOnlyARealFailureToSyncBlocksASave(t *testing.T) {
	for errno, want := range map[syscall.Errno]string{syscall.ENOTTY: allNew, syscall.EINVAL: allNew, syscall.EIO: allOld} {
		replaceFor(t, &flush, func(*os.File) error { return &fs.PathError{Op: "sync", Err: errno} })
		dir := campaign(t)
		err := write(New(dir), "new", paths...)
		if got := onDisk(dir); got != want || (err == nil) != (want == allNew) {
			t.Errorf("%v: got %q, %v", errno, got, err)
		}
	}
}

func TestCloudFilesAreOrdinary(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o644: true, fs.ModeIrregular: true,
		fs.ModeDir | fs.ModeIrregular: false, fs.ModeNamedPipe: false, fs.ModeDevice: false,
	} {
		if isOrdinary(mode) != want {
			t.Errorf("%v: want %v", mode, want)
		}
	}
}

func TestAWindowsFolderHasOneLock(t *testing.T) {
	for final, plain := range map[string]string{`\\?\C:\Games\Camp`: `C:\Games\Camp`, `\\?\UNC\nas\camp`: `\\nas\camp`} {
		if got := plainWindowsPath(final); got != plain {
			t.Errorf("%s: got %s", final, got)
		}
	}
	if windowsLockName(`\\?\C:\Games\Camp`) != windowsLockName(`c:\games\camp`) {
		t.Error("two spellings have two locks")
	}
	if windowsLockName(`C:\Games\Camp`) == windowsLockName(`C:\Games\Other`) {
		t.Error("two folders have one lock")
	}
}

func TestAForeignHistoryForcesNothingButSheets(t *testing.T) {
	dir := campaign(t)
	must(t, os.WriteFile(filepath.Join(dir, "notes.txt"), []byte("old"), 0o666))
	must(t, write(New(dir), "new", "notes.txt"))
	must(t, os.WriteFile(filepath.Join(dir, "notes.txt"), []byte("mine"), 0o666))
	s := New(dir)
	err := s.Run(func() error {
		_, err := s.Travel(Trip{Direction: Undo, Steps: 1, Force: true})
		return err
	})
	if !fault.Is(err, fault.FileChanged) {
		t.Errorf("got %v", err)
	}
}
