package campaign

import (
	"path"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/store"
)

// Outcome is what a command line leaves behind.
type Outcome struct {
	Changed []string // the paths of the sheets that it changed or made
	Deleted []string
	Unsaved []string // the characters who have no file
	Day     int      // that its nights have made it; 0 if the day has not moved
	// IsStep says that it had a sheet or the fight in play, changed or not.
	IsStep bool
}

// Finish applies what follows from any command that can change a sheet, and
// says what it has done.
func (c *Cast) Finish() Outcome {
	c.endHolds()
	day := c.passDays()
	outcome := Outcome{Day: day, IsStep: c.fight.changed() || c.company != nil}
	for _, table := range c.newFiles {
		outcome.IsStep = true
		outcome.Changed = append(outcome.Changed, table.file.Path)
	}
	for _, m := range c.members {
		if m.file == nil {
			if !slices.Contains(outcome.Unsaved, m.label()) {
				outcome.Unsaved = append(outcome.Unsaved, m.label())
			}
			continue
		}
		outcome.IsStep = true
		if m.deleted {
			outcome.Deleted = append(outcome.Deleted, m.file.Path)
		} else if m.changed() {
			outcome.Changed = append(outcome.Changed, m.file.Path)
		}
	}
	if c.companyChanged() {
		outcome.Changed = append(outcome.Changed, PartyFile)
	}
	return outcome
}

// endHolds ends the holds of the dead. Only a death is worth reading the fight for.
func (c *Cast) endHolds() {
	involved := make([]*sheet.Character, len(c.members))
	for i, m := range c.members {
		involved[i] = m.character
	}
	if !c.resolver.Log.Has(roll.Died) {
		c.resolver.ReleaseFromDead(involved)
		return
	}
	encounter, _ := c.Fight() // one that cannot be read has no members to free
	encounter.EndHolds(c.resolver, involved)
}

func (m *member) changed() bool {
	return m.isNew || m.replaced || m.character.Snapshot() != m.before.Snapshot()
}

// Keep makes the changes part of the campaign, for later lines and for Save.
func (c *Cast) Keep() {
	for _, m := range c.members {
		if m.file == nil {
			continue
		}
		if m.deleted {
			c.campaign.delete(m.file)
			continue
		}
		if !m.changed() {
			continue
		}
		c.campaign.keep(m)
	}
	c.stageShares()
	for file, data := range c.ownFiles {
		file.Data = data
	}
	for _, table := range c.newFiles {
		table.file.Data = table.data
		c.campaign.newFiles[table.file.Path] = table.data
	}
	if c.companyChanged() {
		c.campaign.party.keep(*c.company)
	}
	c.campaign.fight.keep(&c.fight)
	c.campaign.lastFight.keep(&c.lastFight)
}

func (c *Campaign) delete(file *store.File) {
	file.Data = nil
	delete(c.sheets, file)
	delete(c.edited, file)
	clear(c.found)
	c.roster.forget(file.Path)
	if f, err := c.folder(path.Dir(file.Path) + "/"); err == nil {
		f.remove(path.Base(file.Path))
	}
}

func (c *Campaign) keep(m *member) {
	c.sheets[m.file] = m.character
	c.edited[m.file] = true
	c.roster.note(m.file.Path, m.character.Summary())
	if m.isNew {
		c.folders[path.Dir(m.file.Path)].add(path.Base(m.file.Path))
	}
}

// Discard takes the changes back.
func (c *Cast) Discard() {
	for _, m := range c.members {
		if m.file != nil && !m.replaced && m.changed() {
			*m.character = *m.before
		}
	}
}
