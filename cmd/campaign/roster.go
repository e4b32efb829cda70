package campaign

import (
	"path"
	"slices"
	"strings"

	"jasci/sheet"
	"jasci/sheet/names"
)

// rosterEntry is one sheet in the index of characters by name: its path, and
// the normalized names and single words that can refer to its character.
type rosterEntry struct {
	path       string
	names      []string
	words      []string
	isGrappled bool
}

func newRosterEntry(file string, summary sheet.Summary, otherNames ...string) *rosterEntry {
	entry := &rosterEntry{path: file, isGrappled: summary.IsGrappled}
	for _, name := range append(otherNames, summary.Name) {
		entry.names = append(entry.names, names.Fold(name))
	}
	for _, word := range names.Split(summary.Name + " " + stem(path.Base(file))) {
		entry.words = append(entry.words, names.Fold(word))
	}
	return entry
}

// entriesNamed returns the entries of the characters who have the given name.
// If no whole name matches, it matches single words of their names.
func entriesNamed(name string, entries []*rosterEntry) []*rosterEntry {
	name = names.Fold(name)
	var byName, byWord []*rosterEntry
	for _, entry := range entries {
		if slices.Contains(entry.names, name) {
			byName = append(byName, entry)
		} else if slices.Contains(entry.words, name) {
			byWord = append(byWord, entry)
		}
	}
	if len(byName) > 0 {
		return byName
	}
	return byWord
}

// loadRoster builds the index that finds sheets by character name, sorted by
// path. It covers the campaign folder, its direct subfolders and the fight, but
// not bestiary/ or subfolders that are campaigns of their own.
func (c *Campaign) loadRoster() ([]*rosterEntry, error) {
	if c.roster != nil {
		return c.roster, nil
	}
	paths, err := c.sheetPaths()
	if err != nil {
		return nil, err
	}
	c.roster = []*rosterEntry{}
	isLoaded := map[string]bool{}
	for file, character := range c.sheets {
		isLoaded[file.Path] = true
		c.noteInRoster(file.Path, new(character.Summary()))
	}
	for _, file := range paths {
		if isLoaded[file] {
			continue
		}
		data, _ := c.Store.Peek(file) // an unreadable file is left out of the index of names
		if summary, isSheet := sheet.Glance(file, data); isSheet {
			c.noteInRoster(file, &summary)
		}
	}
	return c.roster, nil
}

func (c *Campaign) sheetPaths() ([]string, error) {
	if _, err := c.folder(""); err != nil {
		return nil, err
	}
	paths := c.sheetsBelow("", 1, true)
	for _, fighter := range c.fighters() {
		paths = append(paths, string(fighter))
	}
	slices.Sort(paths)
	return slices.Compact(paths), nil
}

// noteInRoster adds or updates a sheet in the index of characters by name, or
// removes it if summary is nil.
func (c *Campaign) noteInRoster(file string, summary *sheet.Summary) {
	if c.roster == nil || strings.HasPrefix(file, Bestiary) {
		return
	}
	byPath := func(entry *rosterEntry, file string) int { return strings.Compare(entry.path, file) }
	i, isKnown := slices.BinarySearchFunc(c.roster, file, byPath)
	if isKnown {
		c.roster = slices.Delete(c.roster, i, i+1)
	}
	if summary != nil {
		c.roster = slices.Insert(c.roster, i, newRosterEntry(file, *summary))
	}
}
