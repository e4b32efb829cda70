package campaign

import (
	"cmp"
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// Words that stand for sheets.
const (
	WhoeverIsUp = "."
	// TheParty stands for its members, unless a sheet has that name.
	TheParty = "party"
	// MySheet is what printed lines have, so that they can be pasted as they are.
	MySheet = "SHEET"
)

// locate returns the sheets that a word means. That is, in this order: one of the words above;
// a path; a file whose name matches loosely; a pattern; a character's name; one word of a name.
func (c *Cast) locate(word string) ([]*store.File, error) {
	if c.IsSeated {
		return c.locateAtTable(word)
	}
	if word == WhoeverIsUp {
		return c.whoeverIsUp()
	}
	if word == MySheet {
		return c.mySheet()
	}
	camp := c.campaign
	if file := camp.found[word]; file != nil {
		return []*store.File{file}, nil
	}
	name := withSlashes(word)
	file, err := camp.fileNamed(name)
	switch {
	case err != nil:
		return nil, err
	case file != nil:
		return []*store.File{camp.sheetFor(word, file)}, nil
	case names.Equal(name, TheParty):
		return c.partyFiles()
	}
	if paths := camp.sheetsMatching(name); len(paths) > 0 {
		return camp.filesAt(paths)
	}
	file, err = camp.characterNamed(name)
	if err != nil {
		return nil, err
	}
	return []*store.File{file}, nil
}

func (c *Cast) whoeverIsUp() ([]*store.File, error) {
	f, err := c.OngoingFight()
	if err != nil {
		return nil, err
	}
	if err := f.Current().Missing; err != nil {
		return nil, err
	}
	return []*store.File{c.memberOf[f.Current().Character].file}, nil
}

// mySheet returns the sheet that the user has named as theirs, else the only one.
func (c *Cast) mySheet() ([]*store.File, error) {
	if named := c.campaign.process.Sheet; named != "" && named != MySheet {
		return c.locate(named)
	}
	top, err := c.campaign.folder("")
	if err != nil {
		return nil, err
	}
	sheets := top.like(MySheet)
	if len(sheets) == 0 {
		sheets = slices.DeleteFunc(top.sheetFiles(), func(file string) bool { return !c.campaign.isSheet(file) })
	}
	if len(sheets) == 1 {
		return c.campaign.filesAt(sheets)
	}
	if len(sheets) == 0 {
		return nil, fault.New(fault.FileMissing, "%s stands for your sheet, and there is none here", MySheet).
			Suggest(fault.NameMySheet)
	}
	return nil, fault.New(fault.Ambiguous, "%s stands for your sheet, which could be: %s", MySheet, names.Some(sheets)).
		Suggest(fault.NameMySheet)
}

// isSheet reports whether a file looks like one, or is about to be made.
func (c *Campaign) isSheet(file string) bool {
	data, _ := c.Store.Peek(file) // one that cannot be read is for loading to report
	_, looksSo := sheet.Glance(file, data)
	return looksSo || data == nil
}

// sheetFor returns the file that a word has named. But a creature file may have the name of
// the sheet that was made of it, which is then the one that is meant.
func (c *Campaign) sheetFor(word string, file *store.File) *store.File {
	if _, err := c.character(file, file.Path); err != nil && fault.First(err).Remedy == fault.ImportCreature {
		if imported, err := c.characterNamed(withSlashes(word)); err == nil {
			return imported
		}
	}
	c.found[word] = file
	return file
}

// characterNamed returns the sheet of a character by their name, or one word of it.
func (c *Campaign) characterNamed(name string) (*store.File, error) {
	if isJSON(name) { // whoever types the extension means that file, and no other
		return nil, c.noSheet(name)
	}
	roster, err := c.loadRoster()
	if err != nil {
		return nil, err
	}
	dir, base := path.Split(name)
	isElsewhere := func(entry *rosterEntry) bool { return dir != "" && path.Dir(entry.path) != path.Clean(dir) }
	paths, _ := c.likeliest(slices.DeleteFunc(answering(base, roster), isElsewhere))
	if len(paths) == 0 {
		return nil, c.noSheet(name)
	}
	return c.only(name, paths)
}

// likeliest returns the paths of those of some entries who are alive and in the fight or, if
// none is, of them all.
func (c *Campaign) likeliest(entries []*rosterEntry) (paths []string, areFighting bool) {
	fighters := c.fighters()
	var fighting []string
	for _, entry := range entries {
		paths = append(paths, entry.path)
		if !slices.Contains(fighters, sheet.Path(entry.path)) {
			continue
		}
		if character, err := c.characterAt(entry.path); err == nil && !character.Body.Dead {
			fighting = append(fighting, entry.path)
		}
	}
	if len(fighting) > 0 {
		return fighting, true
	}
	return paths, false
}

// sheetsMatching returns those that a pattern matches, which no shell has expanded.
func (c *Campaign) sheetsMatching(name string) []string {
	dir, pattern := path.Split(name)
	if !isPattern(name) {
		return nil
	}
	f, err := c.folder(dir)
	if err != nil { // looking for a file of that name reports it
		return nil
	}
	return slices.Sorted(slices.Values(matching(dir, pattern, f.sheetFiles())))
}

// Expand replaces the patterns among some words with a word for each sheet.
func (c *Campaign) Expand(words []string) []string {
	var expanded []string
	for _, word := range withoutSettings(words) {
		if paths := c.sheetsMatching(withSlashes(word)); len(paths) > 0 {
			expanded = append(expanded, paths...)
		} else {
			expanded = append(expanded, word)
		}
	}
	return expanded
}

// withoutSettings leaves the house rules out of a list that *.json has swept them into.
func withoutSettings(words []string) []string {
	sheets := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return isSettings(withSlashes(word)) })
	if len(sheets) == 0 { // they were meant, and loading says what is wrong
		return words
	}
	return sheets
}

// Among returns those of some characters in the cast whom a word means, where those who
// are new, or never saved, also go by their kind. Several must be copies, or the party.
func (c *Cast) Among(word string, characters []*sheet.Character) ([]*sheet.Character, error) {
	entries := make([]*rosterEntry, len(characters))
	for i, character := range characters {
		path := string(character.Origin.Path)
		label := c.memberOf[character].label
		kind := strings.TrimPrefix(label, StockPrefix)
		entries[i] = newRosterEntry(path, character.Summary(), stem(path), label, kind)
	}
	var meant []*sheet.Character
	var choices []string
	for _, entry := range answering(stem(withSlashes(word)), entries) {
		character := characters[slices.Index(entries, entry)]
		meant = append(meant, character)
		choices = append(choices, cmp.Or(Typed(character.Origin.Path), c.memberOf[character].label))
	}
	if len(meant) > 1 && !areCopies(meant) {
		return nil, fault.New(fault.Ambiguous, "%q could be more than one of those joining", word).
			Try("choose from: %s", names.Some(choices))
	}
	if len(meant) > 0 {
		return meant, nil
	}
	files, _ := c.locate(word) // which may be none
	isOther := func(character *sheet.Character) bool { return !slices.Contains(files, c.memberOf[character].file) }
	return slices.DeleteFunc(slices.Clone(characters), isOther), nil
}

// Namesake returns the origin of the only character but one who has a whole name, in the fight or
// else anywhere. If there is none, it returns the zero origin.
func (c *Cast) Namesake(name string, other *sheet.Character) (sheet.Origin, error) {
	roster, err := c.campaign.loadRoster()
	isOther := func(entry *rosterEntry) bool {
		return entry.path == string(other.Origin.Path) || !slices.Contains(entry.names, names.Fold(name))
	}
	paths, areFighting := c.campaign.likeliest(slices.DeleteFunc(slices.Clone(roster), isOther))
	if err != nil || len(paths) != 1 && !areFighting {
		return sheet.Origin{}, err
	}
	file, err := c.campaign.only(name, paths)
	if err != nil {
		return sheet.Origin{}, fault.First(err).Try("give one of them another name, with jasci edit --name")
	}
	return originOf(file), nil
}

// fileAt is the store's Read, but quicker for a path that has been read before.
func (c *Campaign) fileAt(path string) (*store.File, error) {
	if file := c.files[path]; file != nil {
		return file, nil
	}
	file, err := c.Store.Read(path)
	if err == nil {
		c.files[path] = file
	}
	return file, err
}

func (c *Campaign) filesAt(paths []string) ([]*store.File, error) {
	var files []*store.File
	for _, path := range paths {
		file, err := c.fileAt(path)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(files, file) {
			files = append(files, file)
		}
	}
	return files, nil
}

func (c *Campaign) characterAt(path string) (*sheet.Character, error) {
	file, err := c.fileAt(path)
	if err != nil {
		return nil, err
	}
	return c.character(file, file.Path)
}

// Where file names ignore case, opening a name does not show how it is spelled,
// and saving under another spelling would rename the file.
const caseBlind = runtime.GOOS == "darwin" || runtime.GOOS == "windows"

// fileNamed returns the one that has a name, exactly or else loosely, or nil.
func (c *Campaign) fileNamed(name string) (*store.File, error) {
	for _, exact := range []string{name, name + store.Ext} {
		if !caseBlind && c.Store.HasFile(exact) {
			return c.fileAt(exact)
		}
	}
	dir, base := path.Split(name)
	f, err := c.folder(dir)
	if err != nil {
		return nil, err
	}
	for _, exact := range []string{base, base + store.Ext} {
		if f.has[exact] {
			return c.fileAt(dir + exact)
		}
	}
	var paths []string
	for _, file := range f.like(base) {
		paths = append(paths, dir+file)
	}
	if paths == nil {
		return nil, nil
	}
	return c.only(name, paths)
}

// only returns the one file that some paths lead to.
func (c *Campaign) only(name string, paths []string) (*store.File, error) {
	files, err := c.filesAt(paths)
	if err != nil {
		return nil, err
	}
	if len(files) == 1 {
		return files[0], nil
	}
	choices := make([]string, len(files))
	for i, file := range files {
		choices[i] = c.describe(file)
	}
	return nil, fault.New(fault.Ambiguous, "%q could be more than one sheet: %s", name, strings.Join(choices, ", ")).
		Try("name the file")
}

func (c *Campaign) describe(file *store.File) string {
	character, err := c.character(file, file.Path)
	if err != nil {
		return file.Path + " (unreadable)"
	}
	return fmt.Sprintf("%s (%s, %s)", file.Path, character.Name, character.Body.Condition())
}

func (c *Campaign) noSheet(name string) error {
	dir, base := path.Split(name)
	f, err := c.folder(dir)
	if err != nil {
		return err
	}
	where := c.Store.Join(dir)
	if where == "." {
		where = "this folder"
	}
	missing := fault.New(fault.FileMissing, "no sheet %q in %s", names.Clip(base), where)
	if near := names.Suggest(stem(base), f.stems()); near != "" {
		return missing.Try("did you mean %q?", dir+near)
	}
	if stock, _, _ := strings.Cut(strings.ToLower(name), ":"); slices.Contains(rules.StockNames(), stock) {
		return missing.Try("for the stock character, write npc:%s", names.Clip(name))
	}
	return missing.Suggest(fault.NameSheet)
}
