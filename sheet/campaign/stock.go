package campaign

import (
	"path"
	"strings"

	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// StockPrefix starts the name of a kind of character: one of the bestiary's, or a built-in one.
const StockPrefix = "npc:"

// Bestiary is the folder that holds the campaign's own kinds.
const Bestiary = "bestiary/"

func isStock(name string) bool {
	return len(name) >= len(StockPrefix) && strings.EqualFold(name[:len(StockPrefix)], StockPrefix)
}

func inBestiary(file sheet.Path) bool { return strings.HasPrefix(string(file), Bestiary) }

// Kinds lists what can follow StockPrefix, the bestiary's first.
func (c *Campaign) Kinds() []string {
	kinds := c.bestiary().stems()
	own := names.List{Names: kinds}
	for _, name := range rules.StockNames() {
		if own.Index(name) < 0 {
			kinds = append(kinds, name)
		}
	}
	return kinds
}

// bestiary lists that folder. A command on stock characters alone takes no lock for it.
func (c *Campaign) bestiary() *folder {
	if f := c.folders[path.Clean(Bestiary)]; f != nil {
		return f
	}
	if !c.Store.HasFolder(Bestiary) {
		return c.addFolder(Bestiary, store.Listing{})
	}
	f, err := c.folder(Bestiary)
	if err != nil { // whatever needs the campaign next reports it
		return &folder{}
	}
	return f
}

// ofKind returns a fresh copy of a kind of character, and the stem of its file in the
// bestiary or "".
func (c *Campaign) ofKind(kind string) (character *sheet.Character, fileStem string, err error) {
	files := c.bestiary().like(kind)
	if len(files) == 0 {
		character, err := c.builtIn(kind)
		return character, "", err
	}
	file, err := c.find(Bestiary + kind)
	if err != nil {
		return nil, "", err
	}
	original, err := c.character(file, file.Path)
	if err != nil {
		return nil, "", err
	}
	return unattached(original), stem(path.Base(file.Path)), nil
}

// unattached returns a copy that is no file's.
func unattached(original *sheet.Character) *sheet.Character {
	character := original.Clone()
	character.MoveTo(sheet.Origin{})
	return character
}

func (c *Campaign) builtIn(kind string) (*sheet.Character, error) {
	if original := c.stock[kind]; original != nil {
		return original.Clone(), nil
	}
	data, err := rules.Stock(kind)
	if err != nil {
		return nil, names.Unknown("stock character", kind, c.Kinds())
	}
	original, err := sheet.Read(c.Rules, StockPrefix+kind, data)
	if err != nil {
		return nil, err
	}
	c.stock[kind] = original
	return original.Clone(), nil
}

// loadStock loads KIND or KIND:N.
func (c *Cast) loadStock(arg string) ([]*sheet.Character, error) {
	kind, countText, isCounted := strings.Cut(arg, ":")
	if !isCounted {
		countText = "1"
	}
	count, err := names.Number(countText, 1, MaxCopies)
	if err != nil {
		return nil, err
	}
	copies := make([]*sheet.Character, count)
	for i := range copies {
		character, fileStem, err := c.campaign.ofKind(kind)
		if err != nil {
			return nil, err
		}
		if count > 1 {
			character.Name = numbered(character.Name, i+1)
		}
		c.enlist(&member{character: character, typed: StockPrefix + kind, kind: fileStem})
		copies[i] = character
	}
	return copies, nil
}
