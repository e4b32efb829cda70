package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// The functions below read files that are only input: they are never saved, and
// do not count toward the limits on how much one command may read.

// Input reads a file that the user named, such as house rules, from the current
// folder or else the campaign folder. The file may be a pipe.
func (s *Store) Input(path string) ([]byte, error) {
	found, info, err := s.findInput(path)
	if err == nil && !isOrdinary(info.Mode()) && !info.IsDir() && !s.RefusesPipes {
		return s.Stream(path, func() (io.Reader, error) { return os.Open(found) })
	}
	data, _, err := readOrdinary(found, MaxFile)
	if err != nil {
		return nil, readFault(path, err)
	}
	return data, nil
}

func (s *Store) findInput(path string) (found string, info fs.FileInfo, err error) {
	if info, err := os.Stat(path); err == nil {
		return path, info, nil
	}
	info, err = os.Stat(s.Join(path))
	return s.Join(path), info, err
}

// HasInput reports whether a file that the user named exists, in the current
// folder or the campaign folder.
func (s *Store) HasInput(path string) bool {
	_, _, err := s.findInput(path)
	return err == nil
}

// OpenInput finds a file as Input does, and opens it to be read incrementally.
func (s *Store) OpenInput(path string) (io.ReadCloser, error) {
	found, info, err := s.findInput(path)
	if err == nil && info.IsDir() {
		return nil, readFault(path, errNotOrdinary)
	}
	f, err := os.Open(found)
	if err != nil {
		return nil, readFault(path, err)
	}
	return f, nil
}

// IsLink reports whether a path from the campaign folder is a symbolic link.
func (s *Store) IsLink(path string) bool {
	info, err := os.Lstat(s.Join(path))
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// Contains reports whether a file is inside the campaign folder once links are
// resolved, and is not one of jasci's own files.
func (s *Store) Contains(f *File) bool {
	relative, err := filepath.Rel(s.dir, f.Real)
	return err == nil && filepath.IsLocal(relative) && !isOwn(f.Path)
}

// Peek reads a campaign file without locking it. It returns nil if the file
// does not exist.
func (s *Store) Peek(path string) ([]byte, error) {
	data, _, err := readOrdinary(s.Join(path), MaxFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, readFault(path, err)
	}
	return data, nil
}

// Listing holds the sorted names of a folder's files and subfolders.
type Listing struct{ Files, Folders []string }

// List returns the contents of a folder in the campaign. A folder that cannot
// be listed counts as empty.
func (s *Store) List(folder string) (Listing, error) {
	if err := s.open(); err != nil {
		return Listing{}, err
	}
	return List(join(s.dir, folder)), nil
}

// List returns the contents of any folder.
func List(dir string) Listing {
	var found Listing
	entries, _ := os.ReadDir(dir) // if listing the folder fails partway, use the entries read so far
	for _, entry := range entries {
		if leadsToFolder(dir, entry) {
			found.Folders = append(found.Folders, entry.Name())
		} else {
			found.Files = append(found.Files, entry.Name())
		}
	}
	return found
}

func leadsToFolder(dir string, entry fs.DirEntry) bool {
	if entry.IsDir() || entry.Type().IsRegular() {
		return entry.IsDir()
	}
	info, err := os.Stat(filepath.Join(dir, entry.Name()))
	return err == nil && info.IsDir()
}

// HasFile reports whether a path from the campaign folder leads to a file.
func (s *Store) HasFile(path string) bool {
	info, err := os.Stat(s.Join(path))
	return err == nil && !info.IsDir()
}

// HasFolder reports whether a path from the campaign folder leads to a folder.
func (s *Store) HasFolder(path string) bool {
	info, err := os.Stat(s.Join(path))
	return err == nil && info.IsDir()
}

// Stream reads a one-time input, such as a pipe, to its end, and caches the
// bytes by name for later calls. No lock is held while it waits.
func (s *Store) Stream(name string, open func() (io.Reader, error)) ([]byte, error) {
	if data, ok := s.streams[name]; ok {
		return data, nil
	}
	err := s.Unlocked(func() error {
		data, err := readAll(open)
		if err != nil {
			return readFault(name, err)
		}
		s.streams[name] = data
		return nil
	})
	return s.streams[name], err
}

// Unlocked releases every folder lock, and calls a function that may block.
// Files can change while they are unlocked. So if any lock was held, Unlocked
// returns an error that makes Run start the command over.
func (s *Store) Unlocked(wait func() error) error {
	hadLocks := !s.locks.none()
	s.locks.wantAgain()
	s.locks.release()
	if err := wait(); err != nil {
		return err
	}
	if hadLocks {
		return s.startOver()
	}
	return nil
}

func readAll(open func() (io.Reader, error)) ([]byte, error) {
	r, err := open()
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxFile+1))
	if len(data) > MaxFile {
		return nil, errTooLarge
	}
	return data, err
}
