package campaign

import (
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// FightFile holds the fight that is on.
const FightFile = store.Home + "/fight.json"

// fightFile is the fight as the campaign has it between command lines.
type fightFile struct {
	file      *store.File      // nil until it is read
	encounter *fight.Encounter // nil if there is none
	damaged   bool
	edited    bool
}

// encounter returns the fight that is on, or nil. It must not be changed.
func (c *Campaign) encounter() (*fight.Encounter, error) {
	if c.fight.file != nil {
		return c.fight.encounter, nil
	}
	file, err := c.Store.Read(FightFile)
	if err != nil {
		return nil, err
	}
	if file.Data == nil {
		c.fight = fightFile{file: file}
		return nil, nil
	}
	encounter, err := fight.Read(FightFile, file.Data)
	if fault.Is(err, fault.FileTooNew) {
		return nil, err
	}
	if err != nil {
		c.fight = fightFile{file: file, damaged: true}
		return nil, nil
	}
	c.fight = fightFile{file: file, encounter: encounter}
	return encounter, nil
}

func (f *fightFile) set(encounter *fight.Encounter) {
	f.encounter = encounter
	f.damaged = false
	f.edited = true
}

func (f *fightFile) stage() {
	switch {
	case !f.edited:
	case f.encounter == nil:
		f.file.Data = nil
	default:
		f.file.Data = f.encounter.Bytes()
	}
}

// fightHold is one command line's own copy of the fight.
type fightHold struct {
	opened    bool
	replaced  bool
	encounter *fight.Encounter
}

func (h *fightHold) changed() bool { return h.replaced || h.encounter != nil && h.encounter.Changed() }

// Fight returns the fight that is on, or nil.
func (c *Cast) Fight() (*fight.Encounter, error) {
	if c.fight.opened {
		return c.fight.encounter, nil
	}
	encounter, err := c.campaign.encounter()
	if err != nil {
		return nil, err
	}
	if c.FightIsDamaged() {
		c.resolver.Warn("%s is damaged, so no fight is on; starting or ending one replaces it", FightFile)
	}
	if encounter != nil {
		c.fight.encounter = encounter.Clone()
		c.fight.encounter.Open(c.loadPath)
	}
	c.fight.opened = true
	return c.fight.encounter, nil
}

// FightFor is Fight for a command on some characters. If none of them has a sheet,
// it is nil, and no file is touched.
func (c *Cast) FightFor(characters ...*sheet.Character) (*fight.Encounter, error) {
	for _, character := range characters {
		if character.Origin.Path != "" {
			return c.Fight()
		}
	}
	return nil, nil
}

// OngoingFight is Fight for a command that needs one.
func (c *Cast) OngoingFight() (*fight.Encounter, error) {
	encounter, err := c.Fight()
	if err != nil {
		return nil, err
	}
	if encounter == nil {
		return nil, fault.New(fault.NoFight, "no fight is on").Suggest(fault.StartFight)
	}
	return encounter, nil
}

// FightIsDamaged reports whether Fight found a file that it could not read.
func (c *Cast) FightIsDamaged() bool { return c.campaign.fight.damaged }

// SetFight replaces the fight that Fight returned, or with nil ends it.
func (c *Cast) SetFight(encounter *fight.Encounter) {
	c.fight.encounter = encounter
	c.fight.replaced = true
}

// FindMember returns the member that a name means, even if their sheet is gone.
func (c *Cast) FindMember(encounter *fight.Encounter, name string) (*fight.Member, error) {
	for _, m := range encounter.Order {
		path := string(m.Sheet)
		if names.Equal(stem(path), stem(withSlashes(name))) && !c.campaign.Store.HasFile(path) {
			return m, nil
		}
	}
	file, err := c.campaign.find(name)
	if err != nil {
		return nil, err
	}
	m := encounter.Member(sheet.Path(file.Path))
	if m == nil {
		return nil, fault.New(fault.NoFight, "%s is not in the fight", name).Suggest(fault.SeeFight)
	}
	return m, nil
}
