package campaign

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// CutFolder splits a new sheet's typed name, such as party/Sam, into a folder
// and a name. The folder is "" or ends in a slash, and must be inside the
// campaign folder. A folder nested more than one level deep must already exist.
func (c *Cast) CutFolder(typed string) (dir, name string, err error) {
	dir, name = path.Split(withSlashes(typed))
	name = strings.TrimSpace(name)
	folder := path.Clean(dir)
	if folder == "." {
		return "", name, nil
	}
	isUnfit := func(step string) bool { return step == "" || step != strings.TrimSpace(step) || !isFileName(step) }
	if slices.ContainsFunc(strings.Split(folder, "/"), isUnfit) {
		return "", "", fault.New(fault.Usage, "a new sheet cannot go in %q", names.Clip(dir)).
			Try("name a plain folder inside the campaign's, as in party/Sam")
	}
	if c.campaign.Store.HasFile(folder) {
		return "", "", fault.New(fault.FileExists, "%s is a file, and not a folder", folder).
			Try("name another folder")
	}
	if strings.Contains(folder, "/") && !c.campaign.Store.HasFolder(folder) {
		return "", "", fault.New(fault.FileMissing, "there is no folder %s", folder).
			Try("make it first: only a folder directly inside the campaign's is made for you")
	}
	return folder + "/", name, nil
}

// isFileName reports whether a name is valid for a file on every system, and is
// not a hidden file's name.
func isFileName(name string) bool {
	return !strings.ContainsAny(name, `/\:*?"<>|`) && name == names.Safe(name) && !isHidden(name)
}

// Reserve claims a file for a new sheet in a folder that CutFolder returned,
// and returns the file's location. It refuses a name that could be confused
// with another sheet's name.
func (c *Cast) Reserve(dir, name string) (sheet.Origin, error) {
	if len(name) > sheet.MaxName {
		return sheet.Origin{}, fault.New(fault.Limit, "the name is past the limit of %d bytes", sheet.MaxName).
			Try("use a shorter one")
	}
	slug := names.Slug(name)
	if slug == "" {
		return sheet.Origin{}, fault.New(fault.Usage, "%q cannot name a sheet", names.Clip(name)).
			Try("use letters or digits")
	}
	isTaken, err := c.isTaken(dir, name)
	if err != nil {
		return sheet.Origin{}, err
	}
	if isTaken {
		return sheet.Origin{}, sheetExists(dir + slug)
	}
	wanted := dir + slug + store.Ext
	file, err := c.campaign.Store.Read(wanted)
	if err != nil {
		return sheet.Origin{}, err
	}
	if file.Data != nil || file.Path != wanted { // the path differs if the file is a dangling symlink
		return sheet.Origin{}, sheetExists(dir + slug)
	}
	c.reserved[names.Fold(dir+slug)] = true
	return originOf(file), nil
}

func sheetExists(slug string) error {
	return fault.New(fault.FileExists, "there is a sheet %s already", slug).
		Try("choose another name; nothing is ever overwritten")
}

func (c *Cast) isTaken(dir, name string) (bool, error) {
	f, err := c.campaign.folder(dir)
	if err != nil {
		return false, err
	}
	slug := names.Slug(name)
	return c.reserved[names.Fold(dir+slug)] || len(f.like(slug)) > 0, nil
}

// ReserveNumbered claims a file for a new sheet, under the first free name of
// "NAME 1", "NAME 2" and so on.
func (c *Cast) ReserveNumbered(dir, name string) (string, sheet.Origin, error) {
	for {
		c.lastNumber[name]++
		candidate := numbered(name, c.lastNumber[name])
		isTaken, err := c.isTaken(dir, candidate)
		if err != nil {
			return "", sheet.Origin{}, err
		}
		if !isTaken {
			origin, err := c.Reserve(dir, candidate)
			return candidate, origin, err
		}
	}
}

// Add adds a new character to those that the command will save. The character's
// Origin, the location of their file, must come from Reserve.
func (c *Cast) Add(character *sheet.Character) error {
	file, err := c.campaign.fileAt(string(character.Origin.Path))
	if err != nil {
		return err
	}
	c.disown(character)
	m := cmp.Or(c.memberOf[character], &member{character: character})
	m.before = sheet.Snapshot{}
	m.file = file
	m.isNew = true
	c.inFile[file] = m
	return c.enlist(m)
}

// Adopt claims a file for a new character, and adds them to those that the
// command will save. The file is NAME-sheet.json if NAME.json exists and is not
// a sheet, such as the file being imported. A second character of the same name
// in one command is numbered.
func (c *Cast) Adopt(character *sheet.Character) error {
	name, origin, err := c.reserveFor(character.Name)
	if err != nil {
		return err
	}
	character.Name = name
	character.Origin = origin
	return c.Add(character)
}

func (c *Cast) reserveFor(name string) (string, sheet.Origin, error) {
	if c.reserved[names.Fold(names.Slug(name))] {
		c.lastNumber[name] = max(1, c.lastNumber[name])
		return c.ReserveNumbered("", name)
	}
	origin, err := c.Reserve("", name)
	if !fault.Is(err, fault.FileExists) || c.hasSheetLike(name) {
		return name, origin, err
	}
	origin, err = c.Reserve("", name+" sheet")
	return name, origin, err
}

func (c *Cast) hasSheetLike(name string) bool {
	return slices.ContainsFunc(c.campaign.folders["."].like(names.Slug(name)), c.campaign.isSheet)
}

// newFile is a file other than a sheet that a command line will create.
type newFile struct {
	file *store.File
	data []byte
}

// AddTable makes NAME.csv in the campaign folder, and returns its path.
func (c *Cast) AddTable(name string, data []byte) (string, error) {
	if !isFileName(name) || name == Stdin {
		name = cmp.Or(names.Slug(name), "table")
	}
	file, err := c.campaign.Store.Read(name + store.TableExt)
	if err != nil {
		return "", err
	}
	if file.Data != nil || slices.ContainsFunc(c.newFiles, func(other newFile) bool { return other.file == file }) {
		return "", fault.New(fault.FileExists, "there is a table %s already", file.Path)
	}
	c.newFiles = append(c.newFiles, newFile{file, data})
	return file.Path, nil
}
