package campaign

import (
	"path"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/store"
)

// Changes is what a command line leaves behind.
type Changes struct {
	Changed []string // the paths of the sheets that it changed or made
	Deleted []string
	Unsaved []string // the characters who have no file
	Day     int      // that its nights have made it; 0 if the day has not moved
	// IsStep says that it had a sheet or the fight in play, changed or not.
	IsStep bool
}

// Finish applies what follows from any command that can change a sheet, and
// says what it has done.
func (c *Cast) Finish() Changes {
	c.endHolds()
	day := c.passDays()
	outcome := Changes{Day: day, IsStep: c.fight != nil && c.fight.IsOn() || c.hasEndedFight || c.company != nil}
	for _, table := range c.newFiles {
		outcome.IsStep = true
		outcome.Changed = append(outcome.Changed, table.file.Path)
	}
	for _, m := range c.everyMember() {
		if m.file == nil {
			if !slices.Contains(outcome.Unsaved, m.shownLabel()) {
				outcome.Unsaved = append(outcome.Unsaved, m.shownLabel())
			}
			continue
		}
		outcome.IsStep = true
		if m.isDeleted {
			outcome.Deleted = append(outcome.Deleted, m.file.Path)
		} else if m.hasChanged() {
			outcome.Changed = append(outcome.Changed, m.file.Path)
		}
	}
	if c.companyChanged() {
		outcome.Changed = append(outcome.Changed, PartyFile)
	}
	return outcome
}

// endHolds loads those whose holds the command may have ended, for the rules to free.
func (c *Cast) endHolds() {
	if c.resolver.Log.Has(roll.Died) && len(c.inFile) > 0 {
		_, _ = c.Fight() // one that cannot be read has no members to free
	}
	if c.resolver.Log.HasRest() && len(c.inFile) > 0 {
		_, _ = c.Held() // nor has a folder that cannot be read
	}
	var involved []*sheet.Character
	for _, m := range c.everyMember() {
		involved = append(involved, m.character)
	}
	c.resolver.EndHolds(involved)
}

// Keep makes the changes part of the campaign, for later lines and for Save.
func (c *Cast) Keep() {
	for _, m := range c.everyMember() {
		if m.isDeleted {
			c.campaign.delete(m.file)
		} else if m.file != nil && m.hasChanged() {
			c.campaign.keep(m)
		}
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
	c.campaign.fight.keep(c.fight, c.hasEndedFight)
	c.campaign.lastFight.keep(c.lastFight, c.hasEndedFight)
}

func (c *Campaign) delete(file *store.File) {
	file.Data = nil
	delete(c.sheets, file)
	delete(c.edited, file)
	clear(c.found)
	c.noteInRoster(file.Path, nil)
	if f, err := c.folder(path.Dir(file.Path) + "/"); err == nil {
		f.remove(path.Base(file.Path))
	}
}

func (c *Campaign) keep(m *member) {
	c.sheets[m.file] = m.character
	c.edited[m.file] = true
	c.noteInRoster(m.file.Path, new(m.character.Summary()))
	if m.isNew {
		c.folders[path.Dir(m.file.Path)].add(path.Base(m.file.Path))
	}
}
