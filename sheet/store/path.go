package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// isOwn reports whether a path from the campaign folder is one of jasci's files.
func isOwn(path string) bool { return strings.HasPrefix(path, Home+"/") }

func join(dir, path string) string {
	path = filepath.FromSlash(path)
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isOrdinary reports whether a file is plain data. Windows calls those that
// OneDrive and the like manage irregular.
func isOrdinary(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// resolve returns the file that a path from a real folder leads to, through any
// links. The file need not exist.
func resolve(dir, path string) string {
	full := join(dir, path)
	if isOwn(path) {
		return full
	}
	if filepath.Dir(full) == dir && !mayBeLink(full) {
		return full
	}
	if real, err := realPath(full); err == nil {
		return real
	}
	if parent, err := realPath(filepath.Dir(full)); err == nil {
		return filepath.Join(parent, filepath.Base(full))
	}
	return full
}

func mayBeLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && !info.Mode().IsRegular()
}

// portable returns the path by which a copy of the campaign finds its own file.
func (s *Store) portable(path, real string) string {
	relative, err := filepath.Rel(s.dir, real)
	switch {
	case !filepath.IsLocal(relative) && filepath.IsLocal(path): // a link that leads outside
		relative = filepath.Clean(path)
	case err != nil: // another drive
		relative = real
	}
	return filepath.ToSlash(relative)
}

// isFolderToMake reports whether a folder is directly inside the campaign's, and is not
// there yet. The campaign's own lock covers it until a save makes it.
func isFolderToMake(campaign, dir string) bool { return filepath.Dir(dir) == campaign && !exists(dir) }
