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

// Special arguments that can be typed instead of a character's name: "." means
// whoever has the turn in the fight.
const (
	WhoeverIsUp = "."
	// TheParty is the argument that means all the party's members, unless a
	// sheet is named "party".
	TheParty = "party"
	// MySheet is the argument that means the user's own sheet. Commands printed
	// for another player use it, so that they can be pasted unchanged.
	MySheet = "SHEET"
)

// locate returns the sheet files that an argument names. It tries, in order:
// "." (whoever has the turn) and SHEET (the user's own); a path; a file name,
// ignoring case, accents and spacing; "party"; a glob pattern; a character's
// name; one word of a character's name.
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

// mySheet returns the sheet that the user has named as their own, or else the
// only sheet in the campaign folder.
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

// isSheet reports whether a file looks like a character sheet, or has no
// contents yet because it is being created.
func (c *Campaign) isSheet(file string) bool {
	data, _ := c.Store.Peek(file) // loading reports an unreadable file later
	_, looksSo := sheet.Glance(file, data)
	return looksSo || data == nil
}

// sheetFor returns the sheet to use when a word matches a file's name. That is
// normally the file itself. If the file holds a creature in another program's
// format, sheetFor prefers the sheet that "jasci import" made from it.
func (c *Campaign) sheetFor(word string, file *store.File) *store.File {
	if _, err := c.character(file, file.Path); err != nil && fault.First(err).Remedy == fault.ImportCreature {
		if imported, err := c.characterNamed(withSlashes(word)); err == nil {
			return imported
		}
	}
	c.found[word] = file
	return file
}

// characterNamed returns the sheet of the character whose name, or one word of
// whose name, matches.
func (c *Campaign) characterNamed(name string) (*store.File, error) {
	if isJSON(name) { // a name with .json means only a file, never a character
		return nil, c.noSheet(name)
	}
	roster, err := c.loadRoster()
	if err != nil {
		return nil, err
	}
	dir, base := path.Split(name)
	isElsewhere := func(entry *rosterEntry) bool { return dir != "" && path.Dir(entry.path) != path.Clean(dir) }
	paths, _ := c.likeliest(slices.DeleteFunc(entriesNamed(base, roster), isElsewhere))
	if len(paths) == 0 {
		return nil, c.noSheet(name)
	}
	return c.soleMatch(name, paths)
}

// likeliest narrows the sheets that match a name to those of living characters
// in the fight, and returns their paths. If there are none, it returns the
// paths of all the matches.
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

// sheetsMatching returns the paths of the sheets that match a glob pattern, for
// patterns that no shell has expanded.
func (c *Campaign) sheetsMatching(name string) []string {
	dir, pattern := path.Split(name)
	if !isPattern(name) {
		return nil
	}
	f, err := c.folder(dir)
	if err != nil { // fileNamed reports an unreadable folder
		return nil
	}
	return slices.Sorted(slices.Values(matching(dir, pattern, f.sheetFiles())))
}

// Expand replaces each glob pattern among the words with the paths of the
// sheets that it matches.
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

// withoutSettings removes the house rules file and the party file from a list
// of sheets, where a shell's expansion of *.json may have put them.
func withoutSettings(words []string) []string {
	sheets := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return isSettings(withSlashes(word)) })
	if len(sheets) == 0 { // only settings files were named, so let loading report the error
		return words
	}
	return sheets
}

// Among picks from a list the characters that a word names. A character made
// from npc:raider also matches "raider". A name that fits several characters is
// an error, unless they are copies of one original. A word for a group, such as
// "party", may match several.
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
	for _, entry := range entriesNamed(stem(withSlashes(word)), entries) {
		character := characters[slices.Index(entries, entry)]
		meant = append(meant, character)
		choices = append(choices, cmp.Or(SheetArgument(character.Origin.Path), c.memberOf[character].label))
	}
	if len(meant) > 1 && !areCopies(meant) {
		return nil, fault.New(fault.Ambiguous, "%q could be more than one of those joining", word).
			Try("choose from: %s", names.Some(choices))
	}
	if len(meant) > 0 {
		return meant, nil
	}
	files, _ := c.locate(word) // a word that matches no file names nobody
	isOther := func(character *sheet.Character) bool { return !slices.Contains(files, c.memberOf[character].file) }
	return slices.DeleteFunc(slices.Clone(characters), isOther), nil
}

// Namesake finds the sheet of another character who has the given whole name.
// It prefers a living member of the fight. It returns the zero Origin if there
// is no match, or if there are several and none is in the fight.
func (c *Cast) Namesake(name string, other *sheet.Character) (sheet.Origin, error) {
	roster, err := c.campaign.loadRoster()
	isOther := func(entry *rosterEntry) bool {
		return entry.path == string(other.Origin.Path) || !slices.Contains(entry.names, names.Fold(name))
	}
	paths, areFighting := c.campaign.likeliest(slices.DeleteFunc(slices.Clone(roster), isOther))
	if err != nil || len(paths) != 1 && !areFighting {
		return sheet.Origin{}, err
	}
	file, err := c.campaign.soleMatch(name, paths)
	if err != nil {
		return sheet.Origin{}, fault.First(err).Try("give one of them another name, with jasci edit --name")
	}
	return originOf(file), nil
}

// fileAt reads a file of the campaign, caching it by path.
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

// caseBlind is true on systems whose file names ignore case. There, opening a
// file does not show how its name is spelled, and saving under another spelling
// would rename the file.
const caseBlind = runtime.GOOS == "darwin" || runtime.GOOS == "windows"

// fileNamed returns the file whose name matches exactly, or else when case,
// accents and spacing are ignored. It returns nil if no file matches.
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
	return c.soleMatch(name, paths)
}

// soleMatch returns the sheet file that a name matched, or an error that lists the
// choices if the name matched several files.
func (c *Campaign) soleMatch(name string, paths []string) (*store.File, error) {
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
