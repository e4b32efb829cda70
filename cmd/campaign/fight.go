package campaign

import (
	"cmp"
	"path"
	"slices"

	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// The files of the current fight and of the last fight that ended.
const (
	FightFile     = store.Home + "/fight.json"
	lastFightFile = store.Home + "/last-fight.json"
)

// savedFight is a fight's file, as the campaign holds it between command lines.
type savedFight struct {
	path      string
	file      *store.File // nil until the file is read
	fight     *fight.File // nil if the file is missing or damaged
	isDamaged bool
	isEdited  bool
}

func (saved *savedFight) read(s *store.Store) error {
	if saved.file != nil {
		return nil
	}
	file, err := s.Read(saved.path)
	if err != nil {
		return err
	}
	if file.Data != nil {
		saved.fight, err = fight.Read(saved.path, file.Data)
	}
	if fault.Is(err, fault.FileTooNew) {
		return err
	}
	saved.file = file
	saved.isDamaged = err != nil
	return nil
}

// keep stores the fight as a command left it, and ignores a nil fight. A
// damaged fight file is left alone until a fight starts or ends.
func (saved *savedFight) keep(f *fight.Fight, isReplaced bool) {
	if f != nil && (f.IsOn() || saved.fight != nil || isReplaced) {
		saved.fight = f.File()
		saved.isDamaged = false
		saved.isEdited = true
	}
}

func (saved *savedFight) stage() {
	if saved.isEdited {
		saved.file.Data = saved.fight.Bytes()
	}
}

// fighters returns the sheets of the fight that is on, if it can be read.
func (c *Campaign) fighters() []sheet.Path {
	if c.fight.file == nil && !c.Store.HasFile(FightFile) { // checking first avoids locking the campaign folder
		return nil
	}
	if c.fight.read(c.Store) != nil || c.fight.fight == nil { // a command that needs the fight reports the error
		return nil
	}
	return c.fight.fight.Sheets()
}

func (c *Cast) open(into **fight.Fight, saved *savedFight) (*fight.Fight, error) {
	if *into != nil {
		return *into, nil
	}
	if err := saved.read(c.campaign.Store); err != nil {
		return nil, err
	}
	*into = &fight.Fight{}
	if saved.fight != nil {
		*into = saved.fight.Open(c.resolver.Rules, c.fighterLoader())
	}
	return *into, nil
}

// fighterLoader returns a function that loads a fight's sheets, refusing any
// whose rules edition differs from the first sheet's.
func (c *Cast) fighterLoader() func(sheet.Path) (*sheet.Character, error) {
	var first *sheet.Character
	return func(path sheet.Path) (*sheet.Character, error) {
		character, err := c.loadPath(path)
		if err != nil {
			return nil, err
		}
		first = cmp.Or(first, character)
		if character.Rules() != first.Rules() {
			return nil, fault.New(fault.NotAllowed, "%s is of the %s edition, and the fight of the %s",
				character.Name, character.Rules().Edition, first.Rules().Edition)
		}
		return character, nil
	}
}

// Members returns the members of a fight that a word names, even if their
// sheets are gone.
func (c *Cast) Members(f *fight.Fight, word string) ([]*fight.Member, error) {
	if word == WhoeverIsUp {
		return []*fight.Member{f.Current()}, nil
	}
	isMeant := func(name string) bool { return names.Equal(name, stem(withSlashes(word))) }
	for _, m := range f.Order {
		file := stem(string(m.Origin.Path))
		if m.Missing != nil && slices.ContainsFunc([]string{file, path.Base(file), m.JoinedAs}, isMeant) {
			return []*fight.Member{m}, nil
		}
	}
	files, err := c.locate(word)
	if err != nil {
		return nil, err
	}
	members := make([]*fight.Member, len(files))
	for i, file := range files {
		members[i] = f.At(sheet.Path(file.Path))
		if members[i] == nil {
			return nil, fault.New(fault.NoFight, "%s is not in the fight", stem(file.Path)).Suggest(fault.SeeFight)
		}
	}
	return members, nil
}

// Fight returns the campaign's current fight, which is the zero Fight if none
// is on.
func (c *Cast) Fight() (*fight.Fight, error) {
	f, err := c.open(&c.fight, &c.campaign.fight)
	if c.FightIsDamaged() {
		c.resolver.Warn("%s is damaged, so no fight is on; starting or ending one replaces it", FightFile)
	}
	return f, err
}

// LastFight returns the fight that ended last, or the zero Fight if none has
// ended.
func (c *Cast) LastFight() (*fight.Fight, error) { return c.open(&c.lastFight, &c.campaign.lastFight) }

// FightFor returns the current fight for a command on the given characters. If
// none of them has a file, it returns the zero Fight and reads nothing.
func (c *Cast) FightFor(characters ...*sheet.Character) (*fight.Fight, error) {
	if slices.ContainsFunc(characters, func(character *sheet.Character) bool { return character.Origin.Path != "" }) {
		return c.Fight()
	}
	return &fight.Fight{}, nil
}

// OngoingFight returns the current fight, or an error if no fight is on.
func (c *Cast) OngoingFight() (*fight.Fight, error) {
	f, err := c.Fight()
	if err != nil {
		return nil, err
	}
	if !f.IsOn() {
		return nil, fault.New(fault.NoFight, "no fight is on").Suggest(fault.StartFight)
	}
	if i := slices.IndexFunc(f.Order, func(m *fight.Member) bool { return m.Missing == nil }); i >= 0 {
		return f, c.checkEdition(f.Order[i].Character)
	}
	return f, nil
}

// FightIsDamaged reports whether the current fight's file was found to be
// invalid.
func (c *Cast) FightIsDamaged() bool { return c.campaign.fight.isDamaged }

// EndFight ends the current fight, stores it as the last fight, and returns it.
// Call Fight first.
func (c *Cast) EndFight() (*fight.Fight, error) {
	c.lastFight = c.fight.End()
	c.hasEndedFight = true
	return c.lastFight, c.campaign.lastFight.read(c.campaign.Store)
}

// latestFight returns the current fight or, if none is on, the last fight that
// ended.
func (c *Cast) latestFight() (*fight.Fight, error) {
	f, err := c.Fight()
	if err == nil && !f.IsOn() {
		return c.LastFight()
	}
	return f, err
}

// Prisoners returns the given characters who are prisoners in the latest fight.
func (c *Cast) Prisoners(characters []*sheet.Character) []*sheet.Character {
	isAlive := func(character *sheet.Character) bool { return !character.Body.Dead }
	if !slices.ContainsFunc(characters, isAlive) { // the dead are never prisoners, so skip reading the fight
		return nil
	}
	f, err := c.latestFight()
	if err != nil { // if the fight's file cannot be read, nobody counts as a prisoner
		return nil
	}
	isFree := func(character *sheet.Character) bool { return !f.Member(character).IsPrisoner() }
	return slices.DeleteFunc(slices.Clone(characters), isFree)
}

// Fallen returns the characters who died in the latest fight.
func (c *Cast) Fallen() ([]*sheet.Character, error) {
	f, err := c.latestFight()
	if err != nil {
		return nil, err
	}
	if !f.IsOn() {
		return nil, fault.New(fault.NoFight, "there has been no fight to leave bodies").Suggest(fault.NameBody)
	}
	dead := f.Aftermath(nil).Dead
	if len(dead) == 0 {
		return nil, fault.New(fault.NothingToDo, "the fight has left no bodies").Suggest(fault.NameBody)
	}
	return dead, c.checkEdition(dead[0])
}

// disown stops a new sheet from being mistaken for an earlier character with
// the same path or name. It updates the saved fights, and the records of sheets
// synced with other machines.
func (c *Cast) disown(character *sheet.Character) {
	path := character.Origin.Path
	c.excludeFromShares(string(path), character.Name)
	if c.campaign.fight.mentions(c.campaign.Store, path) {
		f, _ := c.Fight()
		f.Disown(character)
	}
	if c.campaign.lastFight.mentions(c.campaign.Store, path) {
		f, _ := c.LastFight()
		f.Disown(character)
	}
}

// mentions reports whether the saved fight is readable, and has or had a member
// whose sheet is at path.
func (saved *savedFight) mentions(s *store.Store, path sheet.Path) bool {
	return saved.read(s) == nil && saved.fight != nil && saved.fight.Mentions(path)
}
