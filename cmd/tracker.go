package cmd

import (
	"slices"

	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/store"
)

const fightFile = store.Home + "/fight.json"

// tracker is a call's view of the fight that may be on.
type tracker struct {
	file    *store.File
	fight   *fight.Fight // nil if there is none
	changed bool
}

// fight returns the fight that is on, or nil.
func (c *call) fight() (*fight.Fight, error) {
	t := &c.tracker
	if t.file != nil {
		return t.fight, nil
	}
	var err error
	if t.file, err = c.store.Read(fightFile); err != nil || t.file.Data == nil {
		return nil, err
	}
	f, err := fight.Read(fightFile, t.file.Data)
	switch {
	case err == nil:
		t.fight = f
	case fault.Is(err, fault.FileTooNew):
		return nil, err
	default:
		c.r.Warn("%s is damaged, so no fight is on; jasci fight start or jasci fight end replaces it", fightFile)
	}
	return t.fight, nil
}

// stage marks the fight for saving, and reports whether it has changed.
func (t *tracker) stage(dry bool) bool {
	if t.changed && !dry {
		if t.file.Data = nil; t.fight != nil {
			t.file.Data = t.fight.Bytes()
		}
	}
	return t.changed
}

// seat returns a character's place in the fight, or nil.
func (c *call) seat(character *sheet.Character) (*fight.Member, error) {
	file := c.memberOf(character).file
	if file == nil {
		return nil, nil
	}
	f, err := c.fight()
	seat := f.Member(file.Path)
	if seat != nil {
		seat.Character = character
	}
	return seat, err
}

// seated is seat for commands that only make sense in a fight.
func (c *call) seated(name string) (*fight.Member, error) {
	character, err := c.one(name)
	if err != nil {
		return nil, err
	}
	seat, err := c.seat(character)
	if err == nil && seat == nil {
		err = fault.New(fault.NoFight, "%s is not in a fight", character.Name).Try("use jasci fight start or jasci fight add; out of combat, just say what happens")
	}
	if err != nil {
		return nil, err
	}
	c.tracker.changed = true
	return seat, roll.Alive(character)
}

// act spends a character's action, if they are in a fight.
func (c *call) act(character *sheet.Character, action fight.Action) error {
	seat, err := c.seat(character)
	if seat != nil {
		c.tracker.fight.Act(c.r, seat, action)
		c.tracker.changed = true
	}
	return err
}

// loadSeat loads a member's sheet. If it cannot be read, it returns the error
// and leaves a dead stand-in, for the commands that can do without.
func (c *call) loadSeat(seat *fight.Member) error {
	file, err := c.store.Read(seat.Sheet)
	if err == nil {
		var m *member
		if m, err = c.loadFile(file, seat.Sheet); err == nil {
			seat.Character = m.Character
			return nil
		}
	}
	seat.Character = sheet.New(c.rules, seat.Sheet)
	seat.Character.Body.Dead = true
	return fault.First(err).Try("put the sheet right, or use jasci fight remove")
}

// loadComrades loads everyone in the fight, if any of the call's cast is in it.
func (c *call) loadComrades() {
	inFight := slices.ContainsFunc(c.cast, func(m *member) bool {
		seat, _ := c.seat(m.Character) // a fight that cannot be read has no comrades to load
		return seat != nil
	})
	for i := 0; inFight && i < len(c.tracker.fight.Order); i++ {
		_ = c.loadSeat(c.tracker.fight.Order[i]) // a sheet that cannot be read has no hold to end
	}
}
