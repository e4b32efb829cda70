package campaign

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// This file is the sheet of a player who keeps their own, and what tells a name from any other word.

// OwnSheet returns a word for the sheet that the user has named as theirs, else for the
// campaign's only sheet, else "".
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
		only = Typed(sheet.Path(file))
	}
	return only
}

// IsName reports whether a word is meant for someone's name, even if their sheet cannot be used.
// At a seat, that is only the name of someone on the party's side.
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

// IsFileName is a quick IsName, which does not look inside the sheets.
func (c *Cast) IsFileName(word string) bool {
	return !names.IsDigits(word) && c.campaign.Store.HasFile(names.Slug(word)+store.Ext)
}

// IsFightOn reports whether the campaign has a fight that can be read.
func (c *Cast) IsFightOn() bool { return len(c.campaign.fighters()) > 0 }

// Means reports whether a word stands for one sheet, and no other. It adds nobody to the cast.
func (c *Cast) Means(word string, path sheet.Path) bool {
	files, err := c.locate(word)
	return err == nil && len(files) == 1 && sheet.Path(files[0].Path) == path
}
