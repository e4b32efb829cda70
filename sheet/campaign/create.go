package campaign

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// Reserve returns the origin of a new sheet in the campaign folder, whose name
// cannot be taken for that of any other.
func (c *Cast) Reserve(name string) (sheet.Origin, error) {
	slug := names.Slug(name)
	if slug == "" || len(name) > sheet.MaxName {
		return sheet.Origin{}, fault.New(fault.Usage, "%q cannot name a sheet", names.Clip(name)).
			Try("use letters or digits, up to %d bytes", sheet.MaxName)
	}
	top, err := c.campaign.folder("")
	if err != nil {
		return sheet.Origin{}, err
	}
	if c.isTaken(top, name) {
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

func (c *Cast) isTaken(top *folder, name string) bool {
	slug := names.Slug(name)
	return c.reserved[names.Fold(slug)] || len(top.like(slug)) > 0
}

// ReserveNumbered is Reserve for the first of "NAME 1", "NAME 2" … that is free.
func (c *Cast) ReserveNumbered(name string) (string, sheet.Origin, error) {
	top, err := c.campaign.folder("")
	if err != nil {
		return "", sheet.Origin{}, err
	}
	n := c.lastNumber[name] + 1
	for c.isTaken(top, numbered(name, n)) {
		n++
	}
	c.lastNumber[name] = n
	origin, err := c.Reserve(numbered(name, n))
	return numbered(name, n), origin, err
}

// Add brings in a new character, whose origin came from Reserve.
func (c *Cast) Add(character *sheet.Character) error {
	file, err := c.campaign.Store.Read(string(character.Origin.Path))
	if err != nil {
		return err
	}
	c.enlist(&member{character: character, file: file, typed: file.Path, isNew: true})
	return nil
}
