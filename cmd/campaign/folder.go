package campaign

import (
	"path"
	"slices"
	"strings"

	"jasci/sheet/names"
	"jasci/sheet/store"
)

// folder lists the files in one folder, including files that are about to be
// created.
type folder struct {
	files      []string
	subfolders []string
	has        map[string]bool
	sheets     map[string][]string // the JSON files, by normalized name without the extension
}

// folder lists a folder of the campaign. dir is "" or ends in a slash.
func (c *Campaign) folder(dir string) (*folder, error) {
	if f := c.folders[path.Clean(dir)]; f != nil {
		return f, nil
	}
	listing, err := c.Store.List(dir)
	if err != nil {
		return nil, err
	}
	return c.addFolder(dir, listing), nil
}

func (c *Campaign) addFolder(dir string, listing store.Listing) *folder {
	f := &folder{has: map[string]bool{}, sheets: map[string][]string{}}
	for _, file := range listing.Files {
		f.add(file)
	}
	for _, name := range listing.Folders {
		if !isHidden(name) {
			f.subfolders = append(f.subfolders, name)
		}
	}
	c.folders[path.Clean(dir)] = f
	return f
}

func (f *folder) remove(file string) {
	isFile := func(other string) bool { return other == file }
	key := names.Fold(stem(file))
	f.files = slices.DeleteFunc(f.files, isFile)
	f.sheets[key] = slices.DeleteFunc(f.sheets[key], isFile)
	delete(f.has, file)
}

func (f *folder) add(file string) {
	f.files = append(f.files, file)
	f.has[file] = true
	if isJSON(file) {
		key := names.Fold(stem(file))
		f.sheets[key] = append(f.sheets[key], file)
	}
}

// like returns the folder's JSON files whose names match name, ignoring case,
// accents and spacing.
func (f *folder) like(name string) []string { return f.sheets[names.Fold(stem(name))] }

// sheetFiles returns the files that may be sheets.
func (f *folder) sheetFiles() []string {
	var files []string
	for _, file := range f.files {
		if isJSON(file) && !isHidden(file) && !isSettings(file) {
			files = append(files, file)
		}
	}
	return files
}

// stems returns the names of the folder's possible sheets, without their
// extensions.
func (f *folder) stems() []string {
	files := f.sheetFiles()
	for i, file := range files {
		files[i] = stem(file)
	}
	return files
}

// Choices returns the tab completions for a partly typed SHEET argument: the
// sheets and subfolders of the folder typed so far.
func (c *Campaign) Choices(typed string) ([]string, error) {
	dir := typed[:strings.LastIndex(withSlashes(typed), "/")+1]
	f, err := c.folder(withSlashes(dir))
	if err != nil {
		return nil, err
	}
	var choices []string
	for _, name := range f.stems() {
		choices = append(choices, dir+name)
	}
	if f.has[PartyFile] && dir == "" {
		choices = append(choices, TheParty)
	}
	for _, name := range f.subfolders {
		choices = append(choices, dir+name+"/")
	}
	return choices, nil
}

func isJSON(file string) bool { return strings.EqualFold(path.Ext(file), store.Ext) }

func isHidden(file string) bool { return strings.HasPrefix(file, ".") }

// isSettings reports whether a path is the house rules or the party file, which
// are JSON but not sheets.
func isSettings(file string) bool {
	return path.Base(file) == HouseRules || path.Base(file) == PartyFile
}

func stem(file string) string {
	if isJSON(file) {
		return file[:len(file)-len(store.Ext)]
	}
	return file
}

// sheetsBelow lists the possible sheets in a folder and its subfolders, down to
// a depth. It skips the NPC templates in bestiary/, and subfolders that are
// campaigns of their own.
func (c *Campaign) sheetsBelow(dir string, depth int, followsLinks bool) []string {
	f, err := c.folder(dir)
	if err != nil { // the next read of the campaign reports the error
		return nil
	}
	var paths []string
	for _, file := range f.sheetFiles() {
		paths = append(paths, dir+file)
	}
	for _, sub := range f.subfolders {
		inner := dir + sub + "/"
		if depth == 0 || inner == Bestiary || c.Store.HasFolder(inner+store.Home) {
			continue
		}
		if followsLinks || !c.Store.IsLink(dir+sub) {
			paths = append(paths, c.sheetsBelow(inner, depth-1, followsLinks)...)
		}
	}
	return paths
}
