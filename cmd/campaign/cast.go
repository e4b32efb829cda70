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

// Cast is the characters of one command line, and the fights as that has them. What it does
// to them becomes the campaign's with Keep.
type Cast struct {
	campaign *Campaign
	resolver *roll.Resolver // which has the tables of the edition
	Options

	members  []*member // in the order that they were named
	memberOf map[*sheet.Character]*member
	inFile   map[*store.File]*member // with those who are only in a fight
	unnamed  []*member
	stdin    *member
	decider  *sheet.Character // whose sheet has decided the edition, if any has

	newFiles   []newFile
	ownFiles   map[*store.File][]byte // that it is to write in jasci's folder
	shares     []*share               // nil until they are needed
	reserved   map[string]bool        // the folded stems of new sheets
	lastNumber map[string]int         // that ReserveNumbered gave to each name
	company    *Company               // nil unless it is set

	fight, lastFight *fight.Fight // nil until they are opened
	hasEndedFight    bool
}

// Options is what a cast must know of its command line before it starts.
type Options struct {
	Edition *rules.Edition
	// IsMixed lets it hold sheets of both editions, for a command that takes each by itself.
	IsMixed bool
	// IsDry has it work on copies, for a line that is not to be kept.
	IsDry bool
	// IsSeated lets a word mean only someone at the table.
	IsSeated bool
}

type member struct {
	character *sheet.Character
	before    sheet.Snapshot // none for a new sheet
	file      *store.File    // nil for one that is never saved
	label     string         // what one who is never saved was called on the command line
	kind      string         // the stem of the bestiary's file that it is a copy of
	isNamed   bool
	isNew     bool
	isDeleted bool
}

// NewCast starts a command line. A resolver with no tables has those of the house rules, until UseEdition.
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

// Rules returns the tables that the command line plays by.
func (c *Cast) Rules() *rules.Tables { return c.resolver.Rules }

// Find returns the characters that some words mean, each once. Its error lists every
// fault in a file.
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

// All is Find with only the first fault.
func (c *Cast) All(words ...string) ([]*sheet.Character, error) {
	characters, err := c.Find(words...)
	if err != nil {
		return nil, fault.Abridge(err, fault.ValidateSheet)
	}
	return characters, nil
}

// One is All for a single character. No word at all, as for a flag that is left out, gives nil.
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

// Peek returns the first character that a word means, or nil, without adding them to the cast.
func (c *Cast) Peek(word string) *sheet.Character {
	found, err := c.lookUp(word)
	if err != nil {
		return nil
	}
	return found[0].character
}

// CheckOne refuses a word that means some number of characters, if that is several.
func CheckOne(word string, count int) error {
	if count > 1 {
		return fault.New(fault.Usage, "%s is %d characters, where one is needed", word, count).Try("name one")
	}
	return nil
}

// lookUp returns the members that a word means, without adding them to the cast.
func (c *Cast) lookUp(word string) ([]*member, error) {
	switch {
	case c.IsSeated: // where there are only sheets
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

// load returns the member that a file holds. A fault names the file as it was typed, if
// that was in full.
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

// loadPath returns the character of a file, in any edition.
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

// enlist adds a member to those that the command line has named.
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

// everyMember returns those who were named, and then those who were only loaded.
func (c *Cast) everyMember() []*member {
	unnamed := slices.DeleteFunc(slices.Clone(c.unnamed), func(m *member) bool { return m.isNamed })
	return slices.Concat(c.members, unnamed)
}

// Held loads everyone in the campaign who is in a grapple.
func (c *Cast) Held() ([]*sheet.Character, error) {
	roster, err := c.campaign.loadRoster()
	var held []*sheet.Character
	for _, entry := range roster {
		if !entry.isHeld {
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

// CheckSaved refuses a character who is never saved, with what would follow from that.
func (c *Cast) CheckSaved(character *sheet.Character, consequence string) error {
	m := c.memberOf[character]
	if m.file != nil {
		return nil
	}
	return fault.New(fault.NotAllowed, "%s is never saved, %s", m.shownLabel(), consequence).
		Suggest(fault.SaveFirst).For(m.label)
}

// IsNew reports whether this command line makes a character's sheet.
func (c *Cast) IsNew(character *sheet.Character) bool { return c.memberOf[character].isNew }

// HasChanged reports whether this command line has changed a character.
func (c *Cast) HasChanged(character *sheet.Character) bool { return c.memberOf[character].hasChanged() }

func (m *member) hasChanged() bool { return m.character.Snapshot() != m.before }

// Delete removes a character's sheet.
func (c *Cast) Delete(character *sheet.Character) { c.memberOf[character].isDeleted = true }
