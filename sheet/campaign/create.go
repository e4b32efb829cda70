package campaign

import (
	"cmp"
	"slices"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// Reserve returns the origin of a new sheet in the campaign folder or, if the name starts
// so, in the bestiary. Its name cannot be taken for that of any other.
func (c *Cast) Reserve(name string) (sheet.Origin, error) {
	dir, name := cutBestiary(name)
	slug := names.Slug(name)
	if slug == "" || len(name) > sheet.MaxName {
		return sheet.Origin{}, fault.New(fault.Usage, "%q cannot name a sheet", names.Clip(name)).
			Try("use letters or digits, up to %d bytes", sheet.MaxName)
	}
	isTaken, err := c.isTaken(dir + name)
	if err != nil {
		return sheet.Origin{}, err
	}
	slug = dir + slug
	if isTaken {
		return sheet.Origin{}, sheetExists(slug)
	}
	file, err := c.campaign.Store.Read(slug + store.Ext)
	if err != nil {
		return sheet.Origin{}, err
	}
	if file.Data != nil || file.Path != slug+store.Ext { // or a link that leads nowhere
		return sheet.Origin{}, sheetExists(slug)
	}
	c.reserved[names.Fold(slug)] = true
	return originOf(file), nil
}

func sheetExists(slug string) error {
	return fault.New(fault.FileExists, "there is a sheet %s already", slug).
		Try("choose another name; nothing is ever overwritten")
}

func cutBestiary(name string) (dir, rest string) {
	if rest, ok := strings.CutPrefix(withSlashes(name), Bestiary); ok {
		return Bestiary, rest
	}
	return "", name
}

func (c *Cast) isTaken(name string) (bool, error) {
	dir, name := cutBestiary(name)
	f, err := c.campaign.folder(dir)
	if err != nil {
		return false, err
	}
	slug := names.Slug(name)
	return c.reserved[names.Fold(dir+slug)] || len(f.like(slug)) > 0, nil
}

// ReserveNumbered is Reserve for the first of "NAME 1", "NAME 2" … that is free.
func (c *Cast) ReserveNumbered(name string) (string, sheet.Origin, error) {
	for {
		c.lastNumber[name]++
		candidate := numbered(name, c.lastNumber[name])
		isTaken, err := c.isTaken(candidate)
		if err != nil {
			return "", sheet.Origin{}, err
		}
		if !isTaken {
			origin, err := c.Reserve(candidate)
			return candidate, origin, err
		}
	}
}

// Add brings in a new character, whose origin came from Reserve.
func (c *Cast) Add(character *sheet.Character) error {
	file, err := c.campaign.Store.Read(string(character.Origin.Path))
	if err != nil {
		return err
	}
	c.enlistNew(character, file)
	return nil
}

func (c *Cast) enlistNew(character *sheet.Character, file *store.File) {
	c.disown(file)
	c.enlist(&member{character: character, file: file, typed: file.Path, isNew: true})
}

// Adopt gives a new character a sheet. Where their name is that of a file which is
// no sheet, such as the one that they were made from, it is NAME-sheet.json. The
// second of one name in a command is numbered.
func (c *Cast) Adopt(character *sheet.Character) error {
	if len(c.members) >= MaxCast {
		return tooManyCharacters()
	}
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
		return c.ReserveNumbered(name)
	}
	origin, err := c.Reserve(name)
	if !fault.Is(err, fault.FileExists) || c.hasSheetLike(name) {
		return name, origin, err
	}
	origin, err = c.Reserve(name + " sheet")
	return name, origin, err
}

func (c *Cast) hasSheetLike(name string) bool {
	return slices.ContainsFunc(c.campaign.folders["."].like(names.Slug(name)), c.campaign.isSheet)
}

// newFile is a file other than a sheet, which a command line is to make.
type newFile struct {
	file *store.File
	data []byte
}

// AddTable makes NAME.csv in the campaign folder, and returns its path.
func (c *Cast) AddTable(name string, data []byte) (string, error) {
	if strings.ContainsAny(name, `/\:*?"<>|`) || name != names.Safe(name) || isHidden(name) || name == Stdin {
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
