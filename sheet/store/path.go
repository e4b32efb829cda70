package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// isOwn reports whether a path from the campaign folder is inside .jasci, the
// folder of the program's own files.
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

// isOrdinary reports whether a file is plain data. That includes the files
// managed by OneDrive and the like, which Windows reports as irregular.
func isOrdinary(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// resolve joins a path to a link-free folder, and resolves any links in the
// result. The file need not exist.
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

// portable returns the path to record for a file: relative to the campaign
// folder where possible, so that a copy of the campaign finds its own copy of
// the file.
func (s *Store) portable(path, real string) string {
	relative, err := filepath.Rel(s.dir, real)
	switch {
	case !filepath.IsLocal(relative) && filepath.IsLocal(path): // a link that leads outside the campaign
		relative = filepath.Clean(path)
	case err != nil: // the file is on another drive
		relative = real
	}
	return filepath.ToSlash(relative)
}

// isFolderToMake reports whether a folder is directly inside the campaign
// folder and does not exist yet. Until a save creates such a folder, locking
// the campaign folder counts as locking it.
func isFolderToMake(campaign, dir string) bool { return filepath.Dir(dir) == campaign && !exists(dir) }
