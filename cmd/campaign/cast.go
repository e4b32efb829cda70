package campaign

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/store"
)

// Limits on the characters in one command.
const (
	MaxCopies = 100
	MaxCast   = 1000
)

// Cast is the characters of one command line, and its hold on the fight. What
// it does to them ends in either Keep or Discard.
type Cast struct {
	campaign *Campaign
	resolver *roll.Resolver

	ruling     ruling
	members    []*member
	memberOf   map[*sheet.Character]*member
	newFiles   []newFile
	ownFiles   map[*store.File][]byte // that it is to write in jasci's folder
	shares     []*share               // nil until they are needed
	stdin      *sheet.Character
	reserved   map[string]bool // the folded stems of new sheets
	lastNumber map[string]int  // that ReserveNumbered gave to each name
	company    *Company        // nil unless it is set
	fight      fightHold
	lastFight  fightHold
}

type member struct {
	character *sheet.Character
	before    *sheet.Character // as the command line found them
	file      *store.File      // nil for one that is never saved
	typed     string           // its name on the command line, without a count
	kind      string           // the stem of the bestiary's file that it is a copy of
	isNew     bool
	replaced  bool // the character is not the one that was loaded
	deleted   bool
}

// NewCast starts a command line, which is resolved by r.
func (c *Campaign) NewCast(r *roll.Resolver) *Cast {
	r.Rules = cmp.Or(r.Rules, c.house)
	return &Cast{
		campaign:   c,
		resolver:   r,
		memberOf:   map[*sheet.Character]*member{},
		reserved:   map[string]bool{},
		ownFiles:   map[*store.File][]byte{},
		lastNumber: map[string]int{},
	}
}

// Party loads the characters that some SHEET arguments name, each once.
func (c *Cast) Party(args []string) ([]*sheet.Character, error) {
	all, err := c.loadEach(args, c.Load)
	return distinct(all), err
}

func (c *Cast) loadEach(args []string, load func(string) ([]*sheet.Character, error)) ([]*sheet.Character, error) {
	var all []*sheet.Character
	for _, name := range c.campaign.Expand(args) {
		characters, err := load(name)
		if err != nil {
			return nil, fault.Abridge(err, fault.ValidateSheet)
		}
		all = append(all, characters...)
	}
	return all, nil
}

func distinct(all []*sheet.Character) []*sheet.Character {
	seen := map[*sheet.Character]bool{}
	return slices.DeleteFunc(all, func(character *sheet.Character) bool {
		isRepeat := seen[character]
		seen[character] = true
		return isRepeat
	})
}

// One loads a SHEET argument that must be a single character.
func (c *Cast) One(name string) (*sheet.Character, error) {
	party, err := c.Party([]string{name})
	if err != nil {
		return nil, err
	}
	if len(party) > 1 {
		return nil, fault.New(fault.Usage, "%s is %d characters, where one is needed", name, len(party)).Try("name one")
	}
	return party[0], nil
}

// Optional is One for a flag or an argument that may be left out, which gives nil.
func (c *Cast) Optional(name string) (*sheet.Character, error) {
	if name == "" {
		return nil, nil
	}
	return c.One(name)
}

// Load returns the characters of one SHEET that is no pattern. Its error lists
// every fault in the file.
func (c *Cast) Load(name string) ([]*sheet.Character, error) {
	if len(c.members) >= MaxCast {
		return nil, tooManyCharacters()
	}
	if isStock(name) {
		return c.loadStock(name[len(StockPrefix):])
	}
	if c.meansTheParty(name) {
		return c.loadParty()
	}
	load := c.loadSheet
	switch name {
	case Stdin:
		load = c.loadStdin
	case WhoeverIsUp:
		load = c.loadWhoeverIsUp
	}
	character, err := load(name)
	if err != nil {
		return nil, err
	}
	return []*sheet.Character{character}, nil
}

func (c *Cast) loadSheet(name string) (*sheet.Character, error) {
	file, err := c.campaign.find(name)
	if err != nil {
		return nil, err
	}
	character, err := c.loadFile(file, name)
	if err == nil || fault.First(err).Remedy != fault.ImportCreature {
		return character, err
	}
	// A creature file may have the name of the sheet that was made of it.
	imported, notImported := c.campaign.findCharacter(withSlashes(name))
	if notImported != nil {
		return nil, err
	}
	return c.loadFile(imported, name)
}

func (c *Cast) loadPath(path sheet.Path) (*sheet.Character, error) {
	file, err := c.campaign.Store.Read(string(path))
	if err != nil {
		return nil, err
	}
	return c.loadFile(file, file.Path)
}

func (c *Cast) loadFile(file *store.File, typed string) (*sheet.Character, error) {
	shown := file.Path
	if filepath.IsAbs(typed) && strings.HasSuffix(typed, path.Base(shown)) {
		shown = typed
	}
	character, err := c.campaign.character(file, shown)
	if err != nil {
		return nil, err
	}
	if c.memberOf[character] != nil {
		return character, nil
	}
	if err := c.admit(character); err != nil {
		return nil, err
	}
	c.enlist(&member{character: character, file: file, typed: typed})
	return character, nil
}

func numbered(name string, n int) string { return name + " " + strconv.Itoa(n) }

func (c *Cast) loadStdin(name string) (*sheet.Character, error) {
	if c.stdin != nil {
		return c.stdin, nil
	}
	if c.campaign.process.IsKeyboard {
		return nil, fault.New(fault.Usage, "- reads a sheet from standard input, which is the keyboard").
			Suggest(fault.PipeSheet)
	}
	data, err := c.campaign.Input(name)
	if err != nil {
		return nil, err
	}
	character, err := sheet.Read(c.campaign.house, StdinLabel, data)
	if err != nil {
		return nil, err
	}
	if err := c.admit(character); err != nil {
		return nil, err
	}
	c.stdin = character
	c.enlist(&member{character: character, typed: name})
	return character, nil
}

// Held loads everyone in the campaign who is in a grapple.
func (c *Cast) Held() ([]*sheet.Character, error) {
	r, err := c.campaign.loadRoster()
	if err != nil {
		return nil, err
	}
	c.AllowMixing()
	var held []*sheet.Character
	for _, path := range r.held() {
		character, err := c.loadPath(sheet.Path(path))
		if err != nil {
			c.resolver.Warn("%s", fault.First(err))
			continue
		}
		held = append(held, character)
	}
	return held, nil
}

func (c *Cast) enlist(m *member) {
	m.before = m.character.Clone()
	c.members = append(c.members, m)
	c.memberOf[m.character] = m
}

func (m *member) label() string {
	if m.typed == Stdin {
		return StdinLabel
	}
	return m.typed
}

// CanKeepItems refuses to move items onto a character who is never saved.
func (c *Cast) CanKeepItems(character *sheet.Character) error {
	m := c.memberOf[character]
	if m.file != nil {
		return nil
	}
	return fault.New(fault.NotAllowed, "%s is never saved, so the items would be lost", m.label()).
		Suggest(fault.SaveFirst).For(m.typed)
}

// IsNew reports whether this command line makes a character's sheet.
func (c *Cast) IsNew(character *sheet.Character) bool { return c.memberOf[character].isNew }

// Delete removes a character's sheet.
func (c *Cast) Delete(character *sheet.Character) { c.memberOf[character].deleted = true }

// HasChanged reports whether this command line has changed a character.
func (c *Cast) HasChanged(character *sheet.Character) bool { return c.memberOf[character].changed() }
