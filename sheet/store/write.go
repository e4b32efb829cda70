package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

func tempPath(real string) string {
	dir, name := filepath.Split(real)
	if len(name) > 200 { // leave room for the suffix
		name = string(checksum([]byte(name))[:16])
	}
	return dir + "." + name + tempSuffix
}

// do runs one step of a save on a path.
func (t *save) do(step, path string, action func() error) error {
	var err error
	if t.before != nil {
		err = t.before(step + " " + filepath.Base(path))
	}
	if err == nil {
		err = action()
	}
	if err == nil {
		return nil
	}
	if relative, e := filepath.Rel(t.campaign, path); e == nil && filepath.IsLocal(relative) {
		path = relative
	}
	return accessFault("save", path, err)
}

// makeHome creates jasci's folder as open to others as the campaign is.
func makeHome(home string) error {
	if info, err := os.Stat(home); err == nil && info.IsDir() {
		return nil
	}
	campaign, err := os.Stat(filepath.Dir(home))
	if err != nil {
		return err
	}
	if err := os.Rename(home, home+".damaged"); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Mkdir(home, 0o777); err != nil {
		return err
	}
	if dir, err := os.Open(home); err == nil {
		copyOwner(dir, campaign)
		dir.Close()
	}
	_ = os.Chmod(home, campaign.Mode()&(fs.ModePerm|fs.ModeSetgid)) // some file systems have no modes
	return syncDir(filepath.Dir(home))
}

// write creates a file anew, with the mode and owner of like if that is not
// nil. name is the file to blame.
func (t *save) write(path, name string, data []byte, mode fs.FileMode, like fs.FileInfo) error {
	return t.do("write", name, func() error {
		const flags = os.O_WRONLY | os.O_CREATE | os.O_EXCL
		f, err := os.OpenFile(path, flags, mode)
		if errors.Is(err, fs.ErrExist) && os.RemoveAll(path) == nil {
			f, err = os.OpenFile(path, flags, mode)
		}
		if err != nil {
			return err
		}
		if t.open = append(t.open, f); like != nil {
			copyOwner(f, like)
			_ = f.Chmod(like.Mode().Perm()) // undoes the umask; some file systems have no modes
		}
		_, err = f.Write(data)
		return err
	})
}

// writeTemps writes each file's sibling, and syncs all that has been written.
func (t *save) writeTemps() error {
	const together = 64 // well under any limit on open files
	for _, f := range t.files {
		if f.Data == nil {
			continue
		}
		mode, like := fs.FileMode(0o666), f.info
		if like != nil {
			mode = like.Mode().Perm()
		}
		err := t.write(tempPath(f.real), f.real, f.Data, mode, like)
		if err == nil && len(t.open) >= together {
			err = t.syncFiles()
		}
		if err != nil {
			return err
		}
	}
	return t.syncFiles()
}

// syncFiles syncs in parallel, which lets the file system make one journal
// entry of them all.
func (t *save) syncFiles() error {
	return t.do("sync", t.campaign, func() error {
		errs := make([]error, len(t.open))
		var syncing sync.WaitGroup
		for i, f := range t.open {
			syncing.Go(func() { errs[i] = cmp.Or(f.Sync(), f.Close()) })
		}
		syncing.Wait()
		t.open = nil
		return cmp.Or(errs...)
	})
}

func (t *save) syncFolders(dirs []string) error {
	for _, dir := range dirs {
		if err := t.do("sync", dir, func() error { return syncDir(dir) }); err != nil {
			return err
		}
	}
	return nil
}

// replaceOwn replaces one of jasci's files, whatever has taken its place.
func replaceOwn(from, to string) error {
	err := replace(from, to)
	if err == nil {
		return nil
	}
	if info, e := os.Lstat(to); e == nil && info.IsDir() && os.RemoveAll(to) == nil {
		return replace(from, to)
	}
	return err
}
