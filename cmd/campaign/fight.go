package campaign

import (
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// The files of the fight that is on, and of the one that ended last.
const (
	FightFile     = store.Home + "/fight.json"
	lastFightFile = store.Home + "/last-fight.json"
)

// WhoeverIsUp is the SHEET that stands for whoever has the turn.
const WhoeverIsUp = "."

// fightFile is a fight as the campaign has it between command lines.
type fightFile struct {
	path      string
	file      *store.File      // nil until it is read
	encounter *fight.Encounter // nil if there is none
	damaged   bool
	edited    bool
}

// read returns the fight, or nil. It must not be changed.
func (f *fightFile) read(s *store.Store) (*fight.Encounter, error) {
	if f.file != nil {
		return f.encounter, nil
	}
	file, err := s.Read(f.path)
	if err != nil {
		return nil, err
	}
	if file.Data == nil {
		f.file = file
		return nil, nil
	}
	encounter, err := fight.Read(f.path, file.Data)
	if fault.Is(err, fault.FileTooNew) {
		return nil, err
	}
	f.file = file
	f.damaged = err != nil
	if !f.damaged {
		f.encounter = encounter
	}
	return f.encounter, nil
}

// encounter returns the fight that is on, or nil. It must not be changed.
func (c *Campaign) encounter() (*fight.Encounter, error) { return c.fight.read(c.Store) }

func (f *fightFile) keep(hold *fightHold) {
	if !hold.changed() {
		return
	}
	f.encounter = hold.encounter
	f.damaged = false
	f.edited = true
	if f.encounter != nil && len(f.encounter.Order) == 0 {
		f.encounter = nil
	}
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

// fightHold is one command line's own copy of a fight.
type fightHold struct {
	opened    bool
	replaced  bool
	encounter *fight.Encounter
}

func (h *fightHold) changed() bool { return h.replaced || h.encounter != nil && h.encounter.Changed() }

func (h *fightHold) set(encounter *fight.Encounter) {
	h.encounter = encounter
	h.replaced = true
}

func (c *Cast) open(hold *fightHold, from *fightFile) (*fight.Encounter, error) {
	if hold.opened {
		return hold.encounter, nil
	}
	encounter, err := from.read(c.campaign.Store)
	if err != nil {
		return nil, err
	}
	if encounter != nil {
		hold.encounter = encounter.Open(c.loadPath)
	}
	hold.opened = true
	return hold.encounter, nil
}

// Fight returns the fight that is on, or nil.
func (c *Cast) Fight() (*fight.Encounter, error) {
	encounter, err := c.open(&c.fight, &c.campaign.fight)
	if c.FightIsDamaged() {
		c.resolver.Warn("%s is damaged, so no fight is on; starting or ending one replaces it", FightFile)
	}
	return encounter, err
}

// LastFight returns the fight that ended last, or nil.
func (c *Cast) LastFight() (*fight.Encounter, error) {
	return c.open(&c.lastFight, &c.campaign.lastFight)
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
	if fighter := c.campaign.anyFighter(); fighter != nil {
		return encounter, c.admit(fighter)
	}
	return encounter, nil
}

// FightIsDamaged reports whether Fight found a file that it could not read.
func (c *Cast) FightIsDamaged() bool { return c.campaign.fight.damaged }

// StartFight follows Fight, which returned nil.
func (c *Cast) StartFight(encounter *fight.Encounter) { c.fight.set(encounter) }

// EndFight makes the fight that Fight returned the last one.
func (c *Cast) EndFight() error {
	if _, err := c.LastFight(); err != nil {
		return err
	}
	c.lastFight.set(c.fight.encounter)
	c.fight.set(nil)
	return nil
}

func (c *Cast) loadWhoeverIsUp(string) (*sheet.Character, error) {
	encounter, err := c.OngoingFight()
	if err != nil {
		return nil, err
	}
	return encounter.Character(encounter.Current())
}

// FindMember returns the member that a name means, even if their sheet is gone.
func (c *Cast) FindMember(encounter *fight.Encounter, name string) (*fight.Member, error) {
	if name == WhoeverIsUp {
		return encounter.Current(), nil
	}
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

// Fallen returns the dead of the fight that is on or, if none is, of the last.
func (c *Cast) Fallen() ([]*sheet.Character, error) {
	encounter, err := c.Fight()
	if encounter == nil && err == nil {
		encounter, err = c.LastFight()
	}
	if err != nil {
		return nil, err
	}
	if encounter == nil {
		return nil, fault.New(fault.NoFight, "there has been no fight to leave bodies").Suggest(fault.NameBody)
	}
	dead := encounter.Outcome(nil).Dead
	if len(dead) == 0 {
		return nil, fault.New(fault.NothingToDo, "the fight has left no bodies").Suggest(fault.NameBody)
	}
	return dead, nil
}

// disown tells the fights and the shares that a sheet is a new one, and so none of theirs.
func (c *Cast) disown(file *store.File, name string) {
	c.estrange(file.Path, name)
	for _, open := range []func() (*fight.Encounter, error){c.Fight, c.LastFight} {
		if encounter, _ := open(); encounter != nil { // one that cannot be read clears nothing
			encounter.Disown(sheet.Path(file.Path))
		}
	}
}
