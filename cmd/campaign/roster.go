package campaign

import (
	"path"
	"slices"

	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// roster knows the characters of a campaign by their names, and by each word of
// those. It covers the campaign folder, the folders directly inside it that are
// neither campaigns themselves nor the bestiary, and the fight.
type roster struct {
	byPath map[string]*entry
	byName map[string][]*entry
	byWord map[string][]*entry
}

type entry struct {
	path string
	sheet.Summary
}

func (c *Campaign) loadRoster() (*roster, error) {
	if c.roster != nil {
		return c.roster, nil
	}
	paths, err := c.sheetPaths()
	if err != nil {
		return nil, err
	}
	r := &roster{byPath: map[string]*entry{}, byName: map[string][]*entry{}, byWord: map[string][]*entry{}}
	for _, file := range paths {
		data, _ := c.Store.Peek(file) // one that cannot be read has no name to go by
		if summary, isSheet := sheet.Glance(file, data); isSheet {
			r.note(file, summary)
		}
	}
	for file, character := range c.sheets {
		r.note(file.Path, character.Summary())
	}
	c.roster = r
	return r, nil
}

func (c *Campaign) sheetPaths() ([]string, error) {
	top, err := c.folder("")
	if err != nil {
		return nil, err
	}
	paths := top.sheetFiles()
	for _, name := range top.subfolders {
		if slices.Contains(store.List(c.Store.Join(name)).Folders, store.Home) {
			continue
		}
		inner, err := c.folder(name + "/")
		if err != nil {
			return nil, err
		}
		for _, file := range inner.sheetFiles() {
			paths = append(paths, name+"/"+file)
		}
	}
	if encounter, _ := c.encounter(); encounter != nil { // a command that needs the fight reports its faults
		for _, m := range encounter.Order {
			paths = append(paths, string(m.Sheet))
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths), nil
}

// note adds a sheet, or brings it up to date. r may be nil.
func (r *roster) note(file string, summary sheet.Summary) {
	if r == nil || inBestiary(sheet.Path(file)) {
		return
	}
	if known := r.byPath[file]; known != nil && known.Name == summary.Name {
		known.Summary = summary
		return
	}
	e := &entry{file, summary}
	r.byPath[file] = e
	name := names.Fold(summary.Name)
	r.byName[name] = append(r.byName[name], e)
	for _, word := range names.Split(summary.Name + " " + stem(path.Base(file))) {
		word = names.Fold(word)
		r.byWord[word] = append(r.byWord[word], e)
	}
}

// paths returns those of some entries that are in a folder or, for "", in any.
// It passes over entries that a new name has replaced.
func (r *roster) paths(entries []*entry, dir string) []string {
	var paths []string
	for _, e := range entries {
		if r.byPath[e.path] == e && (dir == "" || path.Dir(e.path) == path.Clean(dir)) {
			paths = append(paths, e.path)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// held returns the sheets of everyone who is in a grapple.
func (r *roster) held() []string {
	var paths []string
	for file, e := range r.byPath {
		if e.Held {
			paths = append(paths, file)
		}
	}
	slices.Sort(paths)
	return paths
}

// forget takes out a sheet that is gone. r may be nil.
func (r *roster) forget(file string) {
	if r != nil {
		delete(r.byPath, file)
	}
}
