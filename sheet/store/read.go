package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"jasci/sheet/fault"
)

// Limits on what one command reads.
const (
	MaxFile  = 8 << 20
	MaxTotal = 32 << 20
	MaxFiles = 2000
)

// File is a file that a command has read, and may change.
type File struct {
	Path string // from the campaign folder, with forward slashes
	Data []byte // as it will be saved; nil if there is no such file

	real string
	read []byte
	info fs.FileInfo // nil if there was no such file
}

// Changed reports whether Commit would write the file.
func (f *File) Changed() bool { return !sameContent(f.read, f.Data) }

func sameContent(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// own reports whether a path from the campaign folder is one of jasci's files.
func own(path string) bool { return strings.HasPrefix(path, Home+"/") }

// Read returns the file at a path from the campaign folder, which need not
// exist. Every path to one file gives the same File.
func (s *Store) Read(path string) (*File, error) {
	if err := s.open(); err != nil {
		return nil, err
	}
	real := resolve(s.dir, path)
	if f := s.byPath[real]; f != nil {
		return f, nil
	}
	if !own(path) {
		if err := s.enter(filepath.Dir(real)); err != nil {
			return nil, err
		}
	}
	f := &File{Path: s.portable(path, real), real: real}
	var err error
	if f.read, f.info, err = readCurrent(real, own(path)); err != nil {
		return nil, readFault(path, err)
	}
	// A hard link, or a folder spelled in another case where that is allowed.
	for _, other := range s.files {
		if f.info != nil && other.info != nil && !own(path) && !own(other.Path) && os.SameFile(f.info, other.info) {
			s.byPath[real] = other
			return other, nil
		}
	}
	if data, ok := s.unsaved[real]; ok {
		f.read = data
	}
	if s.size += len(f.read); s.size > MaxTotal || len(s.files) == MaxFiles {
		return nil, fault.New(fault.Limit, "one command is limited to %d files, of %d MB in all", MaxFiles, MaxTotal>>20).Try("run it in parts")
	}
	f.Data, s.byPath[real], s.files = f.read, f, append(s.files, f)
	return f, nil
}

// resolve returns the file that a path leads to, through any symlinks.
func resolve(dir, path string) string {
	full := join(dir, path)
	if filepath.Dir(full) == dir || own(path) {
		if info, err := os.Lstat(full); err != nil || info.Mode().IsRegular() || own(path) {
			return full
		}
	}
	if real, err := filepath.EvalSymlinks(full); err == nil {
		return real
	}
	if parent, err := filepath.EvalSymlinks(filepath.Dir(full)); err == nil {
		return filepath.Join(parent, filepath.Base(full))
	}
	return full
}

// portable returns the path by which a copy of the campaign finds its own file.
func (s *Store) portable(path, real string) string {
	relative, err := filepath.Rel(s.dir, real)
	switch {
	case !filepath.IsLocal(relative) && filepath.IsLocal(path): // a symlink that leads outside
		relative = filepath.Clean(path)
	case err != nil: // another drive
		relative = real
	}
	return filepath.ToSlash(relative)
}

var (
	errTooLarge   = errors.New("too large")
	errNotRegular = errors.New("it is not an ordinary file")
)

// readCurrent returns a file's bytes, or nil if there is none. One of jasci's
// own that is beyond reading counts as none, so that it gets replaced.
func readCurrent(path string, ours bool) ([]byte, fs.FileInfo, error) {
	data, info, err := readRegular(path, MaxFile)
	if errors.Is(err, fs.ErrNotExist) || err != nil && ours {
		return nil, nil, nil
	}
	return data, info, err
}

func readRegular(path string, limit int64) ([]byte, fs.FileInfo, error) {
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0) // a pipe must not block
	if err != nil {
		return nil, nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, nil, err
	case !info.Mode().IsRegular():
		return nil, nil, errNotRegular
	case info.Size() > limit:
		return nil, nil, errTooLarge
	}
	data := make([]byte, info.Size())
	_, err = io.ReadFull(f, data)
	return data, info, err
}

func readFault(path string, err error) error {
	if errors.Is(err, errTooLarge) {
		return fault.New(fault.FileInvalid, "the file is past the limit of %d MB", MaxFile>>20).At(path, 0, 0).Try("split it")
	}
	return accessFault("read the file", path, err)
}

// Input returns a file that is only read, such as house rules, from the current
// folder or else the campaign's. It may be a pipe.
func (s *Store) Input(path string) ([]byte, error) {
	found := path
	info, err := os.Stat(found)
	if err != nil {
		found = s.Join(path)
		info, err = os.Stat(found)
	}
	if err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return s.Stream(path, func() (io.Reader, error) { return os.Open(found) })
	}
	data, _, err := readRegular(found, MaxFile)
	if err != nil {
		return nil, readFault(path, err)
	}
	return data, nil
}

// InputOr is Input or, if path is empty, the campaign's file of the usual name,
// which is nil if there is none.
func (s *Store) InputOr(path, usual string) ([]byte, error) {
	if path != "" {
		return s.Input(path)
	}
	data, _, err := readCurrent(s.Join(usual), false)
	if err != nil {
		return nil, readFault(usual, err)
	}
	return data, nil
}

// Stream returns all that a reader gives, the same on every call with this
// name. No lock is held while it waits.
func (s *Store) Stream(name string, open func() (io.Reader, error)) ([]byte, error) {
	if data, ok := s.streams[name]; ok {
		return data, nil
	}
	var again error
	if len(s.locks) > 0 {
		again = s.startOver()
	}
	r, err := open()
	var data []byte
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, MaxFile+1))
	}
	if len(data) > MaxFile {
		err = errTooLarge
	}
	if err != nil {
		s.again = false
		return nil, readFault(name, err)
	}
	s.streams[name] = data
	return data, again
}
