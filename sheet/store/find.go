package store

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Ext ends the name of every sheet that jasci makes.
const Ext = ".json"

// Where file names ignore case, opening a name does not show how it is spelled,
// and saving under another spelling would rename the file.
const caseBlind = runtime.GOOS == "darwin" || runtime.GOOS == "windows"

// Find returns the sheet that a name means: that path, with or without Ext, or
// else the file in its folder whose name matches loosely.
func (s *Store) Find(name string) (*File, error) {
	if err := s.open(); err != nil {
		return nil, err
	}
	for _, path := range []string{name, name + Ext} {
		if !caseBlind && isFile(join(s.dir, path)) {
			return s.Read(path)
		}
	}
	folder, base := filepath.Split(name)
	all := s.list(folder)
	for _, exact := range []string{base, base + Ext} {
		if slices.Contains(all, exact) {
			return s.Read(folder + exact)
		}
	}
	switch found := matching(all, base); len(found) {
	case 0:
		err := fault.New(fault.FileMissing, "no sheet %q in %s", names.Clip(base), s.describe(folder))
		if near := names.Suggest(stem(base), stems(all)); near != "" {
			return nil, err.Try("did you mean %q?", folder+near)
		}
		return nil, err.Try("make one with jasci new, use a stock character such as npc:raider, or name the campaign folder with -C")
	case 1:
		return s.Read(folder + found[0])
	default:
		return nil, fault.New(fault.Ambiguous, "%q could be more than one sheet", name).Try("choose from: %s", names.Some(found))
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (s *Store) describe(folder string) string {
	if path := s.Join(folder); path != "." {
		return path
	}
	return "this folder"
}

func stem(file string) string {
	if ext := filepath.Ext(file); strings.EqualFold(ext, Ext) {
		return strings.TrimSuffix(file, ext)
	}
	return file
}

func visibleSheet(file string) bool { return stem(file) != file && !strings.HasPrefix(file, ".") }

func stems(files []string) (list []string) {
	for _, file := range files {
		if visibleSheet(file) {
			list = append(list, stem(file))
		}
	}
	return list
}

func matching(files []string, name string) (found []string) {
	for _, file := range files {
		if stem(file) != file && names.Equal(stem(file), stem(name)) {
			found = append(found, file)
		}
	}
	return found
}

// list returns the names of a folder's files, with those about to be created.
func (s *Store) list(folder string) (list []string) {
	dir := join(s.dir, folder)
	entries, _ := os.ReadDir(dir) // a folder that cannot be listed offers no match
	for _, entry := range entries {
		if !entry.IsDir() {
			list = append(list, entry.Name())
		}
	}
	for _, f := range s.files {
		if f.info == nil && f.Data != nil && filepath.Dir(f.real) == dir {
			list = append(list, filepath.Base(f.real))
		}
	}
	return list
}

// Sheets returns the names, without Ext, of the JSON files in a folder.
func (s *Store) Sheets(folder string) ([]string, error) {
	if err := s.open(); err != nil {
		return nil, err
	}
	return stems(s.list(folder)), nil
}

// Glob returns the files that a pattern matches, as paths from the campaign
// folder, for where no shell has expanded it: on Windows, and in a batch.
func (s *Store) Glob(pattern string) ([]string, error) {
	if err := s.open(); err != nil {
		return nil, err
	}
	folder, base := filepath.Split(pattern)
	var paths []string
	for _, file := range s.list(folder) {
		if ok, _ := filepath.Match(base, file); ok && visibleSheet(file) {
			paths = append(paths, folder+file)
		}
	}
	slices.Sort(paths)
	return paths, nil
}
