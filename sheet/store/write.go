package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

// tempPath returns the path of the temporary file used to save a file. The
// temporary file is hidden, and is in the same folder as the file it replaces.
func tempPath(real string) string {
	dir, name := filepath.Split(real)
	return dir + "." + shortened(name) + tempSuffix
}

// shortened returns a file's name, or the name's checksum if the name is too
// long to take a suffix.
func shortened(name string) string {
	const longestName = 200
	if len(name) > longestName {
		return checksum([]byte(name))
	}
	return name
}

// step runs one disk operation of a save, and turns a failure into a
// user-facing error that names the path.
func (t *transaction) step(name, path string, action func() error) error {
	if hook := t.store.beforeStep; hook != nil {
		if err := hook(name + " " + filepath.Base(path)); err != nil {
			return t.saveFault(path, err)
		}
	}
	if err := action(); err != nil {
		return t.saveFault(path, err)
	}
	return nil
}

func (t *transaction) saveFault(path string, err error) error {
	if relative, noWay := filepath.Rel(t.campaign, path); noWay == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return accessFault("save", path, err)
}

// makeFolder creates a folder in the campaign, with the same permissions as the
// campaign folder.
func makeFolder(dir string) error {
	if info, err := os.Stat(dir); err == nil && info.IsDir() {
		return nil
	}
	campaign := filepath.Dir(dir)
	info, err := os.Stat(campaign)
	if err != nil {
		return err
	}
	if err := os.Rename(dir, dir+".damaged"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Mkdir(dir, 0o777); err != nil {
		return err
	}
	likeCampaign := rights{mode: info.Mode() & (fs.ModePerm | fs.ModeSetgid), acl: readACL(campaign), like: info}
	if err := likeCampaign.apply(dir); err != nil {
		return err
	}
	return syncDir(campaign)
}

// create writes a new file, replacing anything at its path, and leaves the file
// open to be fsynced later.
func (t *transaction) create(path string, data []byte, who rights) error {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	f, err := os.OpenFile(path, flags, who.mode)
	if errors.Is(err, fs.ErrExist) && os.RemoveAll(path) == nil {
		f, err = os.OpenFile(path, flags, who.mode)
	}
	if err != nil {
		return err
	}
	t.unsynced = append(t.unsynced, f)
	if err := who.apply(path); err != nil {
		return err
	}
	_, err = f.Write(data)
	return err
}

// writeTemps writes each file's new bytes to a temporary file, and syncs
// everything written so far.
func (t *transaction) writeTemps() error {
	const mostOpen = 64 // files kept open for one batch of fsyncs; well under any system's limit
	for _, f := range t.files {
		if f.Data == nil {
			continue
		}
		err := t.step("write", f.Real, func() error { return t.create(tempPath(f.Real), f.Data, rightsOf(f)) })
		if err != nil {
			return err
		}
		if len(t.unsynced) < mostOpen {
			continue
		}
		if err := t.syncFiles(); err != nil {
			return err
		}
	}
	return t.syncFiles()
}

// syncFiles syncs and closes the written files in parallel, which lets the file
// system commit them all in one journal entry.
func (t *transaction) syncFiles() error {
	return t.step("sync", t.campaign, func() error {
		errs := make([]error, len(t.unsynced))
		var syncing sync.WaitGroup
		for i, f := range t.unsynced {
			syncing.Go(func() { errs[i] = syncAndClose(f) })
		}
		syncing.Wait()
		t.unsynced = nil
		return errors.Join(errs...)
	})
}

func (t *transaction) syncFolders(dirs ...string) error {
	for _, dir := range dirs {
		if err := t.step("sync", dir, func() error { return syncDir(dir) }); err != nil {
			return err
		}
	}
	return nil
}

// flush is the system's fsync. Tests replace it.
var flush = (*os.File).Sync

func syncAndClose(f *os.File) error {
	if err := flush(f); err != nil && !cannotSync(err) {
		f.Close()
		return err
	}
	return f.Close()
}

// cannotSync reports whether an error means that the file system does not
// support fsync, as opposed to an fsync that failed.
func cannotSync(err error) bool {
	return errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) || errors.Is(err, syscall.ENOTTY)
}

// replaceOwn renames a file over one of jasci's own files, even if a folder has
// taken that file's place.
func replaceOwn(from, to string) error {
	err := replace(from, to)
	if err == nil {
		return nil
	}
	info, unreadable := os.Lstat(to)
	if unreadable != nil || !info.IsDir() {
		return err
	}
	if err := os.RemoveAll(to); err != nil {
		return err
	}
	return replace(from, to)
}
