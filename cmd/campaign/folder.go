package campaign

import (
	"path"
	"slices"
	"strings"

	"jasci/sheet/names"
	"jasci/sheet/store"
)

// folder is the files of one folder, with those that are about to be created.
type folder struct {
	files      []string
	subfolders []string
	has        map[string]bool
	sheets     map[string][]string // the JSON files, by their folded stem
}

// folder lists a folder of the campaign, which is "" or ends in a slash.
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

// like returns the JSON files whose names match one loosely.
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

// stems returns the names by which those files are typed.
func (f *folder) stems() []string {
	files := f.sheetFiles()
	for i, file := range files {
		files[i] = stem(file)
	}
	return files
}

// Choices returns what can follow a folder in a SHEET: its sheets and its folders.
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

// isSettings reports whether a path is a JSON file of the campaign that is no sheet.
func isSettings(file string) bool {
	return path.Base(file) == HouseRules || path.Base(file) == PartyFile
}

func stem(file string) string {
	if isJSON(file) {
		return file[:len(file)-len(store.Ext)]
	}
	return file
}

// sheetsBelow lists those of a folder and of the folders below it, other than the bestiary
// and other campaigns.
func (c *Campaign) sheetsBelow(dir string, depth int, followsLinks bool) []string {
	f, err := c.folder(dir)
	if err != nil { // whatever reads the campaign next reports it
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
