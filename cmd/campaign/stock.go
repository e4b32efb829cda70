package campaign

import (
	"path"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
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

// ofKind returns a kind of character in the cast's edition, which is not to be changed,
// and the stem of its file in the bestiary or "".
func (c *Cast) ofKind(kind string) (original *sheet.Character, fileStem string, err error) {
	if len(c.campaign.bestiary().like(kind)) == 0 {
		original, err := c.builtIn(kind)
		return original, "", err
	}
	file, err := c.campaign.find(Bestiary + kind)
	if err != nil {
		return nil, "", err
	}
	original, err = c.campaign.character(file, file.Path)
	if err != nil {
		return nil, "", err
	}
	if original.Rules().Edition == rules.Classic {
		original, err = c.inOwnEdition(original)
	} else {
		err = c.admit(original)
	}
	return original, stem(path.Base(file.Path)), err
}

func (c *Cast) inOwnEdition(classic *sheet.Character) (*sheet.Character, error) {
	if c.Rules() == classic.Rules() {
		return classic, nil
	}
	converted, err := sheet.Convert(classic, c.Rules())
	if err != nil {
		return nil, err
	}
	return converted.Character, nil
}

// unattached returns a copy that is no file's.
func unattached(original *sheet.Character) *sheet.Character {
	character := original.Clone()
	character.MoveTo(sheet.Origin{})
	return character
}

func (c *Cast) builtIn(kind string) (*sheet.Character, error) {
	key := inEdition{kind, c.Rules().Edition}
	if original := c.campaign.stock[key]; original != nil {
		return original, nil
	}
	data, err := rules.Stock(kind)
	if err != nil {
		return nil, names.Unknown("stock character", kind, c.campaign.Kinds())
	}
	classic, err := sheet.Read(c.Rules(), StockPrefix+kind, data)
	if err != nil {
		return nil, err
	}
	c.campaign.stock[key], err = c.inOwnEdition(classic)
	return c.campaign.stock[key], err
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
	original, fileStem, err := c.ofKind(kind)
	if err != nil {
		return nil, err
	}
	copies := make([]*sheet.Character, count)
	for i := range copies {
		character := unattached(original)
		if count > 1 {
			character.Name = numbered(character.Name, i+1)
		}
		c.enlist(&member{character: character, typed: StockPrefix + kind, kind: fileStem})
		copies[i] = character
	}
	return copies, nil
}

// ToEdit is One for a character whose changes must last. A kind of the bestiary's is its file.
func (c *Cast) ToEdit(name string) (*sheet.Character, error) {
	if isStock(name) && len(c.campaign.bestiary().like(name[len(StockPrefix):])) > 0 {
		name = Bestiary + name[len(StockPrefix):]
	}
	character, err := c.One(name)
	if err != nil || c.memberOf[character].file != nil {
		return character, err
	}
	label := c.memberOf[character].label()
	refusal := fault.New(fault.NotAllowed, "%s is never saved, so the change would be lost", label)
	if !isStock(name) {
		return nil, refusal.Try("name its file")
	}
	return nil, refusal.Try("make a kind of your own first: jasci new %s%s --from %s", Bestiary, character.Name, label)
}
