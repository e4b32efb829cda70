package campaign

import (
	"fmt"
	"path"
	"runtime"
	"slices"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// Where file names ignore case, opening a name does not show how it is spelled,
// and saving under another spelling would rename the file.
const caseBlind = runtime.GOOS == "darwin" || runtime.GOOS == "windows"

// find returns the sheet that a name means. That is, in this order: a path; a
// file whose name matches loosely; a character's name; one whole word of a name.
func (c *Campaign) find(typed string) (*store.File, error) {
	if typed == MySheet {
		return c.findMySheet()
	}
	if file := c.found[typed]; file != nil {
		return file, nil
	}
	name := withSlashes(typed)
	paths, err := c.filesNamed(name)
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return c.findCharacter(name)
	}
	file, err := c.only(name, paths)
	if err != nil {
		return nil, err
	}
	c.found[typed] = file
	return file, nil
}

func (c *Campaign) filesNamed(name string) ([]string, error) {
	for _, exact := range []string{name, name + store.Ext} {
		if !caseBlind && c.Store.HasFile(exact) {
			return []string{exact}, nil
		}
	}
	dir, base := path.Split(name)
	f, err := c.folder(dir)
	if err != nil {
		return nil, err
	}
	for _, exact := range []string{base, base + store.Ext} {
		if f.has[exact] {
			return []string{dir + exact}, nil
		}
	}
	var paths []string
	for _, file := range f.like(base) {
		paths = append(paths, dir+file)
	}
	return paths, nil
}

func (c *Campaign) findCharacter(name string) (*store.File, error) {
	// Whoever types the extension means that file, and no other.
	if isJSON(name) {
		return nil, c.noSheet(name)
	}
	r, err := c.loadRoster()
	if err != nil {
		return nil, err
	}
	dir, base := path.Split(name)
	if paths := r.paths(r.byName[names.Fold(base)], dir); len(paths) > 0 {
		return c.only(name, paths)
	}
	paths := r.paths(r.byWord[names.Fold(base)], dir)
	if fighting := c.livingMembersAmong(paths); len(fighting) > 0 {
		return c.only(name, fighting)
	}
	if len(paths) > 0 {
		return c.only(name, paths)
	}
	return nil, c.noSheet(name)
}

func (c *Campaign) livingMembersAmong(paths []string) []string {
	encounter, _ := c.encounter() // a command that needs the fight reports its faults
	var living []string
	for _, file := range paths {
		if encounter.Member(sheet.Path(file)) == nil {
			continue
		}
		if character, err := c.characterAt(file); err == nil && !character.Body.Dead {
			living = append(living, file)
		}
	}
	return living
}

func (c *Campaign) characterAt(path string) (*sheet.Character, error) {
	file, err := c.Store.Read(path)
	if err != nil {
		return nil, err
	}
	return c.character(file, file.Path)
}

// only returns the one file that some paths lead to.
func (c *Campaign) only(name string, paths []string) (*store.File, error) {
	var files []*store.File
	for _, path := range paths {
		file, err := c.Store.Read(path)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(files, file) {
			files = append(files, file)
		}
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
	return missing.Suggest(fault.NameSheet)
}

// Expand replaces the patterns among SHEET arguments that no shell has expanded,
// and leaves the house rules out of a list that *.json has swept them into.
func (c *Campaign) Expand(args []string) []string {
	var expanded []string
	for _, arg := range args {
		expanded = append(expanded, c.sheetsMatching(arg)...)
	}
	sheets := slices.DeleteFunc(slices.Clone(expanded), func(name string) bool { return isSettings(withSlashes(name)) })
	if len(sheets) == 0 { // they were meant, and loading says what is wrong
		return expanded
	}
	return sheets
}

func (c *Campaign) sheetsMatching(arg string) []string {
	if !isPattern(arg) || isStock(arg) {
		return []string{arg}
	}
	dir, pattern := path.Split(withSlashes(arg))
	f, err := c.folder(dir)
	if err != nil { // loading reports it
		return []string{arg}
	}
	paths := matching(dir, pattern, f.sheetFiles())
	if len(paths) == 0 {
		return []string{arg}
	}
	slices.Sort(paths)
	return paths
}

// Namesake returns the origin of the only character who has this whole name, in the fight or
// else anywhere, other than one. If there is none, it returns the zero origin.
func (c *Cast) Namesake(name string, other *sheet.Character) (sheet.Origin, error) {
	r, err := c.campaign.loadRoster()
	if err != nil {
		return sheet.Origin{}, err
	}
	paths := r.paths(r.byName[names.Fold(name)], "")
	paths = slices.DeleteFunc(paths, func(path string) bool { return path == string(other.Origin.Path) })
	if fighting := c.campaign.livingMembersAmong(paths); len(fighting) > 0 {
		paths = fighting
		if _, err := c.campaign.only(name, fighting); err != nil {
			return sheet.Origin{}, fault.First(err).Try("give one of them another name, with jasci edit --name")
		}
	}
	if len(paths) != 1 {
		return sheet.Origin{}, nil
	}
	file, err := c.campaign.Store.Read(paths[0])
	if err != nil {
		return sheet.Origin{}, err
	}
	return originOf(file), nil
}
