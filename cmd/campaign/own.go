package campaign

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// This file finds the user's own character sheet, and tells characters' names
// from other arguments.

// OwnSheet returns an argument that names the user's own sheet: the sheet that
// they have named as theirs, or else the campaign's only sheet. It returns ""
// if there is neither.
func (c *Cast) OwnSheet() string {
	if named := c.campaign.process.Sheet; named != "" && named != MySheet {
		return named
	}
	only := ""
	for _, file := range c.campaign.sheetsBelow("", 1, true) {
		if !c.campaign.isSheet(file) {
			continue
		}
		if only != "" {
			return ""
		}
		only = SheetArgument(sheet.Path(file))
	}
	return only
}

// IsName reports whether a word is meant as a character's name, even if that
// character's sheet cannot be used. For a player using "jasci seat", only the
// party and its allies count.
func (c *Cast) IsName(word string) bool {
	if c.IsSeated {
		named := c.Peek(word)
		return named != nil && c.IsFriend(named)
	}
	if isStock(word) || word == Stdin || word == MySheet || names.Equal(word, TheParty) {
		return true
	}
	_, err := c.locate(word)
	return !fault.Is(err, fault.FileMissing)
}

// IsFileName reports whether a word is the name of a sheet's file. It is
// quicker than IsName, since it reads no sheet.
func (c *Cast) IsFileName(word string) bool {
	return !names.IsDigits(word) && c.campaign.Store.HasFile(names.Slug(word)+store.Ext)
}

// IsFightOn reports whether the campaign has a fight that can be read.
func (c *Cast) IsFightOn() bool { return len(c.campaign.fighters()) > 0 }

// Means reports whether a word names the sheet at path and no other sheet. It
// does not add the sheet to the command's characters.
func (c *Cast) Means(word string, path sheet.Path) bool {
	files, err := c.locate(word)
	return err == nil && len(files) == 1 && sheet.Path(files[0].Path) == path
}
