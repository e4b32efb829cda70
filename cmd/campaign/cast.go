package campaign

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// Limits on the characters in one command.
const (
	MaxCopies = 100
	MaxCast   = 1000
)

// Cast holds the characters and fights that one command line works on. Its Keep
// method hands their changes to the Campaign, which saves them.
type Cast struct {
	campaign *Campaign
	resolver *roll.Resolver // applies the rules, in the command's edition
	Options

	members  []*member // the characters that the command named, in order
	memberOf map[*sheet.Character]*member
	inFile   map[*store.File]*member // every character loaded, named or not, by file
	unnamed  []*member
	stdin    *member
	decider  *sheet.Character // the character whose sheet decided the rules edition, or nil

	newFiles   []newFile
	ownFiles   map[*store.File][]byte // new contents for files in the .jasci folder
	shares     []*share               // the sheets synced with other machines; nil until loaded
	reserved   map[string]bool        // paths claimed for new sheets: normalized, with no extension
	lastNumber map[string]int         // the last number given to each name, as in "Raider 3"
	company    *Company               // the party and the day; nil unless the command has set either

	fight, lastFight *fight.Fight // the current and the previous fight; each is nil until read
	hasEndedFight    bool
}

// Options holds the settings that decide how a command's characters are loaded.
type Options struct {
	Edition *rules.Edition
	// IsMixed allows sheets of both rules editions, for a command that handles
	// each sheet separately.
	IsMixed bool
	// IsDry makes the command work on copies of the characters, because its
	// changes will be discarded.
	IsDry bool
	// IsSeated is set for a player using "jasci seat", who can name only
	// characters in the party or the fight.
	IsSeated bool
}

type member struct {
	character *sheet.Character
	before    sheet.Snapshot // the character as loaded; zero for a new sheet
	file      *store.File    // nil for a character who is never saved
	label     string         // the argument, such as npc:raider, for a character with no file
	kind      string         // the name of the NPC in bestiary/ that this is a copy of, or ""
	isNamed   bool
	isNew     bool
	isDeleted bool
}

// NewCast returns an empty set of characters for one command line. A resolver
// that has no rule tables is given the campaign's tables, until UseEdition
// chooses an edition.
func (c *Campaign) NewCast(r *roll.Resolver, options Options) *Cast {
	r.Rules = cmp.Or(r.Rules, c.house)
	return &Cast{
		campaign:   c,
		resolver:   r,
		Options:    options,
		memberOf:   map[*sheet.Character]*member{},
		inFile:     map[*store.File]*member{},
		reserved:   map[string]bool{},
		ownFiles:   map[*store.File][]byte{},
		lastNumber: map[string]int{},
	}
}

// Rules returns the rule tables that the command plays by.
func (c *Cast) Rules() *rules.Tables { return c.resolver.Rules }

// Find loads the characters that the words name, adds them to the command's
// characters, and returns them without repeats. For an invalid sheet, the error
// lists every fault in the file.
func (c *Cast) Find(words ...string) ([]*sheet.Character, error) {
	var characters []*sheet.Character
	isFound := map[*member]bool{}
	for _, word := range withoutSettings(words) {
		found, err := c.lookUp(word)
		if err != nil {
			return nil, err
		}
		for _, m := range found {
			if err := cmp.Or(c.checkEdition(m.character), c.enlist(m)); err != nil {
				return nil, err
			}
			if !isFound[m] {
				isFound[m] = true
				characters = append(characters, m.character)
			}
		}
	}
	return characters, nil
}

// All loads the characters that the words name, as Find does, but reports only
// the first fault in an invalid sheet.
func (c *Cast) All(words ...string) ([]*sheet.Character, error) {
	characters, err := c.Find(words...)
	if err != nil {
		return nil, fault.Abridge(err, fault.ValidateSheet)
	}
	return characters, nil
}

// One loads the character that a word names, and refuses a word that names
// several. It returns nil for an empty word, as from a flag that was left out.
func (c *Cast) One(word string) (*sheet.Character, error) {
	if word == "" {
		return nil, nil
	}
	characters, err := c.All(word)
	if err != nil {
		return nil, err
	}
	return characters[0], CheckOne(word, len(characters))
}

// Peek returns the first character that a word names, or nil, without counting
// them among the characters that the command has named.
func (c *Cast) Peek(word string) *sheet.Character {
	found, err := c.lookUp(word)
	if err != nil {
		return nil
	}
	return found[0].character
}

// CheckOne returns a usage error if a word has matched more than one character.
func CheckOne(word string, count int) error {
	if count > 1 {
		return fault.New(fault.Usage, "%s is %d characters, where one is needed", word, count).Try("name one")
	}
	return nil
}

// lookUp returns the characters that a word names, without counting them among
// the characters that the command has named.
func (c *Cast) lookUp(word string) ([]*member, error) {
	switch {
	case c.IsSeated: // a player cannot name npc:NAME or standard input, only sheets
	case isStock(word):
		return c.stockMembers(word[len(StockPrefix):])
	case word == Stdin:
		err := c.readStdin()
		return []*member{c.stdin}, err
	}
	files, err := c.locate(word)
	if err != nil {
		return nil, err
	}
	members := make([]*member, len(files))
	for i, file := range files {
		members[i], err = c.load(file, word)
		if err != nil {
			return nil, err
		}
	}
	return members, nil
}

// load returns the character in a sheet's file, reading it if needed. If the
// user typed an absolute path, errors name the file by that path.
func (c *Cast) load(file *store.File, typed string) (*member, error) {
	if m := c.inFile[file]; m != nil {
		return m, nil
	}
	shown := file.Path
	if filepath.IsAbs(typed) && strings.HasSuffix(typed, path.Base(shown)) {
		shown = typed
	}
	character, err := c.campaign.character(file, shown)
	if err != nil {
		return nil, err
	}
	if c.IsDry {
		character = character.Clone()
	}
	m := &member{character: character, before: character.Snapshot(), file: file}
	c.inFile[file] = m
	c.memberOf[character] = m
	c.unnamed = append(c.unnamed, m)
	return m, nil
}

// loadPath returns the character whose sheet is at a path, without checking the
// sheet's rules edition.
func (c *Cast) loadPath(path sheet.Path) (*sheet.Character, error) {
	file, err := c.campaign.fileAt(string(path))
	if err != nil {
		return nil, err
	}
	m, err := c.load(file, "")
	if err != nil {
		return nil, err
	}
	return m.character, nil
}

func (c *Cast) readStdin() error {
	if c.stdin != nil {
		return nil
	}
	if c.campaign.process.IsKeyboard {
		return fault.New(fault.Usage, "- reads a sheet from standard input, which is the keyboard").
			Suggest(fault.PipeSheet)
	}
	data, err := c.campaign.Input(Stdin)
	if err != nil {
		return err
	}
	character, err := sheet.Read(c.campaign.house, StdinLabel, data)
	if err != nil {
		return err
	}
	c.stdin = &member{character: character, before: character.Snapshot(), label: Stdin}
	return nil
}

// enlist adds a character to the list of those that the command line has named.
func (c *Cast) enlist(m *member) error {
	if m.isNamed {
		return nil
	}
	if len(c.members) >= MaxCast {
		return fault.New(fault.Limit, "one command is limited to %d characters", MaxCast).Try("run it in parts")
	}
	m.isNamed = true
	c.members = append(c.members, m)
	c.memberOf[m.character] = m
	return nil
}

// everyMember returns the characters that the command named, then those that it
// loaded without naming, such as other fighters.
func (c *Cast) everyMember() []*member {
	unnamed := slices.DeleteFunc(slices.Clone(c.unnamed), func(m *member) bool { return m.isNamed })
	return slices.Concat(c.members, unnamed)
}

// Grappled loads everyone in the campaign who is in a grapple.
func (c *Cast) Grappled() ([]*sheet.Character, error) {
	roster, err := c.campaign.loadRoster()
	var held []*sheet.Character
	for _, entry := range roster {
		if !entry.isGrappled {
			continue
		}
		character, err := c.loadPath(sheet.Path(entry.path))
		if err != nil {
			c.resolver.Warn("%s", fault.First(err))
			continue
		}
		held = append(held, character)
	}
	return held, err
}

func (m *member) shownLabel() string {
	if m.label == Stdin {
		return StdinLabel
	}
	return m.label
}

// CheckSaved refuses a character who has no file, such as npc:raider. The
// consequence parameter ends the error message, as in "so the change would be
// lost".
func (c *Cast) CheckSaved(character *sheet.Character, consequence string) error {
	m := c.memberOf[character]
	if m.file != nil {
		return nil
	}
	return fault.New(fault.NotAllowed, "%s is never saved, %s", m.shownLabel(), consequence).
		Suggest(fault.SaveFirst).For(m.label)
}

// IsNew reports whether this command line creates the character's sheet.
func (c *Cast) IsNew(character *sheet.Character) bool { return c.memberOf[character].isNew }

// HasChanged reports whether this command line has changed a character.
func (c *Cast) HasChanged(character *sheet.Character) bool { return c.memberOf[character].hasChanged() }

func (m *member) hasChanged() bool { return m.character.Snapshot() != m.before }

// Delete marks a character's sheet for deletion.
func (c *Cast) Delete(character *sheet.Character) { c.memberOf[character].isDeleted = true }
