package campaign

import (
	"path"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/store"
)

// Changes summarizes what a command line has changed.
type Changes struct {
	Changed []string // the paths of the files that the command changed or created
	Deleted []string
	Unsaved []string // the arguments, such as npc:raider, for characters who have no file
	Day     int      // the new in-game day; 0 if the day has not changed
	// IsStep is true if the command counts as an undo step. Using a saved sheet
	// or the fight is enough, even if nothing changed.
	IsStep bool
}

// Finish runs after any command that can change a sheet. It ends the grapples
// that a death or a rest has broken, advances the in-game day if nights have
// passed, and returns what the command has changed.
func (c *Cast) Finish() Changes {
	c.endHolds()
	day := c.passDays()
	changes := Changes{Day: day, IsStep: c.fight != nil && c.fight.IsOn() || c.hasEndedFight || c.company != nil}
	for _, table := range c.newFiles {
		changes.IsStep = true
		changes.Changed = append(changes.Changed, table.file.Path)
	}
	for _, m := range c.everyMember() {
		if m.file == nil {
			if !slices.Contains(changes.Unsaved, m.shownLabel()) {
				changes.Unsaved = append(changes.Unsaved, m.shownLabel())
			}
			continue
		}
		changes.IsStep = true
		if m.isDeleted {
			changes.Deleted = append(changes.Deleted, m.file.Path)
		} else if m.hasChanged() {
			changes.Changed = append(changes.Changed, m.file.Path)
		}
	}
	if c.companyChanged() {
		changes.Changed = append(changes.Changed, PartyFile)
	}
	return changes
}

// endHolds ends the grapples that a death or a rest has broken. It first loads
// the characters who may be in those grapples.
func (c *Cast) endHolds() {
	if c.resolver.Log.Has(roll.Died) && len(c.inFile) > 0 {
		_, _ = c.Fight() // if the fight's file cannot be read, nobody in it is freed from a grapple
	}
	if c.resolver.Log.HasRest() && len(c.inFile) > 0 {
		_, _ = c.Grappled() // if the folder cannot be read, nobody in it is freed from a grapple
	}
	var involved []*sheet.Character
	for _, m := range c.everyMember() {
		involved = append(involved, m.character)
	}
	c.resolver.EndHolds(involved)
}

// Keep hands the command's changes to the Campaign, for later commands in a
// batch to see and for Save to write.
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
