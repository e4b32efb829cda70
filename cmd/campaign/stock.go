package campaign

import (
	"path"
	"strconv"
	"strings"

	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// StockPrefix starts an argument that names a ready-made NPC, as in npc:raider.
// The NPC is either built in or from the campaign's bestiary folder.
const StockPrefix = "npc:"

// Bestiary is the folder that holds the campaign's own NPC templates.
const Bestiary = "bestiary/"

func isStock(name string) bool {
	return len(name) >= len(StockPrefix) && strings.EqualFold(name[:len(StockPrefix)], StockPrefix)
}

// Kinds lists the NPC names that can follow "npc:": first those in the
// campaign's bestiary folder, then the built-in ones.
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

// bestiary lists the folder of the campaign's own NPC templates. It locks the
// campaign only if that folder exists, so that using built-in NPCs otherwise
// needs no lock.
func (c *Campaign) bestiary() *folder {
	if f := c.folders[path.Clean(Bestiary)]; f != nil {
		return f
	}
	if !c.Store.HasFolder(Bestiary) {
		return c.addFolder(Bestiary, store.Listing{})
	}
	f, err := c.folder(Bestiary)
	if err != nil { // the next read of the campaign reports the error
		return &folder{}
	}
	return f
}

// inBestiary returns the named NPC template from the campaign's bestiary
// folder, or nil if there is none.
func (c *Campaign) inBestiary(kind string) (*sheet.Character, error) {
	if len(c.bestiary().like(kind)) == 0 {
		return nil, nil
	}
	file, err := c.fileNamed(Bestiary + kind)
	if err != nil {
		return nil, err
	}
	return c.character(file, file.Path)
}

// ofKind returns the named NPC template, from the bestiary folder or else built
// in, converted to the command's rules edition if possible. The caller must not
// modify the character.
func (c *Cast) ofKind(kind string) (*sheet.Character, error) {
	own, err := c.campaign.inBestiary(kind)
	if err != nil {
		return nil, err
	}
	if own != nil {
		return c.converted(own)
	}
	key := inEdition{kind, c.Rules().Edition}
	if original := c.campaign.stock[key]; original != nil {
		return original, nil
	}
	data, err := rules.Stock(kind)
	if err != nil {
		return nil, names.Unknown("stock character", kind, c.campaign.Kinds())
	}
	builtIn, err := sheet.Read(c.Rules(), StockPrefix+kind, data)
	if err != nil {
		return nil, err
	}
	c.campaign.stock[key], err = c.converted(builtIn)
	return c.campaign.stock[key], err
}

func (c *Cast) converted(original *sheet.Character) (*sheet.Character, error) {
	if original.Rules().Edition >= c.Rules().Edition {
		return original, nil
	}
	converted, err := sheet.Convert(original, c.Rules())
	if err != nil {
		return nil, err
	}
	return converted.Character, nil
}

// stockMembers makes the unsaved NPCs that a word such as raider or raider:3
// asks for.
func (c *Cast) stockMembers(word string) ([]*member, error) {
	kind, countText, isCounted := strings.Cut(word, ":")
	if !isCounted {
		countText = "1"
	}
	count, err := names.Number(countText, 1, MaxCopies)
	if err != nil {
		return nil, err
	}
	original, err := c.ofKind(kind)
	if err != nil {
		return nil, err
	}
	members := make([]*member, count)
	for i := range members {
		character := original.Clone()
		character.MoveTo(sheet.Origin{})
		if count > 1 {
			character.Name = numbered(character.Name, i+1)
		}
		members[i] = &member{character: character, before: character.Snapshot(), label: StockPrefix + kind}
		members[i].kind = stem(strings.TrimPrefix(string(original.Origin.Path), Bestiary))
	}
	return members, nil
}

func numbered(name string, n int) string { return name + " " + strconv.Itoa(n) }

// OwnKind turns a word such as npc:gunner into the path of that NPC's file, if
// the bestiary folder has one. Any other word is returned unchanged.
func (c *Campaign) OwnKind(word string) string {
	if isStock(word) && len(c.bestiary().like(word[len(StockPrefix):])) > 0 {
		return Bestiary + word[len(StockPrefix):]
	}
	return word
}
