package campaign

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// In this file, "the table" means the party and the members of the fight. A
// player using "jasci seat" can name nobody else.

// PartyPaths returns the paths of the party's sheets, leaving out missing
// files.
func (c *Cast) PartyPaths() ([]sheet.Path, error) {
	company, err := c.Company()
	var paths []sheet.Path
	for _, listed := range company.Sheets {
		if file, _ := c.campaign.fileNamed(string(listed)); file != nil {
			paths = append(paths, sheet.Path(file.Path))
		}
	}
	return paths, err
}

// IsOfParty reports whether a character is one of the party.
func (c *Cast) IsOfParty(character *sheet.Character) bool {
	party, _ := c.PartyPaths() // an unreadable party counts as empty
	return slices.Contains(party, character.Origin.Path)
}

// IsFriend reports whether a character is in the party, or on the same side of
// the fight as a party member.
func (c *Cast) IsFriend(character *sheet.Character) bool {
	if c.IsOfParty(character) {
		return true
	}
	f, err := c.Fight()
	if err != nil {
		return false
	}
	other := f.Member(character)
	isAlly := func(m *fight.Member) bool { return m.IsAllyOf(other) && c.IsOfParty(m.Character) }
	return slices.ContainsFunc(f.Order, isAlly)
}

// SubjectAt returns the name and path that identify a sheet's character in a
// command's results. The name is empty if the sheet cannot be read.
func (c *Cast) SubjectAt(path sheet.Path) roll.Subject {
	character, err := c.campaign.characterAt(string(path))
	if err != nil {
		return roll.Subject{Sheet: path}
	}
	return roll.SubjectOf(character)
}

// CheckSheetsAreInside refuses a party or a fight with a sheet outside the
// campaign folder, since results would reveal that sheet's path to a player.
func (c *Cast) CheckSheetsAreInside() error {
	party, err := c.PartyPaths()
	isOutside := func(path sheet.Path) bool { return !filepath.IsLocal(string(path)) }
	if slices.ContainsFunc(party, isOutside) || slices.ContainsFunc(c.campaign.fighters(), isOutside) {
		return fault.New(fault.NotAllowed, "a sheet of the party or the fight is outside the campaign's folder").
			Try("ask the GM to move it in")
	}
	return err
}

// locateAtTable finds the sheets that a word names, for a player using "jasci
// seat". It searches only the party and the fight, and never uses the typed
// word as a path to look up. If several characters share a name, NAME#2 is the
// second in turn order.
func (c *Cast) locateAtTable(word string) ([]*store.File, error) {
	party, err := c.PartyPaths()
	if err != nil {
		return nil, err
	}
	if slices.Contains(party, sheet.Path(word)) {
		return c.campaign.filesAt([]string{word})
	}
	entries, choices := c.tableEntries(party)
	name, number, isNumbered := strings.Cut(word, "#")
	paths, _ := c.campaign.likeliest(entriesNamed(stem(word), entries))
	if len(paths) == 0 && isNumbered {
		paths, _ = c.campaign.likeliest(entriesNamed(name, entries))
		paths = nth(paths, number)
	}
	switch {
	case len(paths) == 1:
		return c.campaign.filesAt(paths)
	case len(paths) > 1:
		return nil, fault.New(fault.Ambiguous, "%q could be any of %d", word, len(paths)).
			Try("give the whole name or, as in %s#2, a place among them in the tracker", names.Slug(word))
	case names.Equal(word, TheParty):
		return c.partyFiles()
	}
	return nil, fault.New(fault.NotAllowed, "%q is nobody in the party or the fight", names.Clip(word)).
		Try("choose from: %s", names.Some(choices))
}

// tableEntries returns the characters that a player may name: the fight's
// members, then the rest of the party. It also returns a name for each, to
// suggest in error messages. Only party members can be named by their files.
func (c *Cast) tableEntries(party []sheet.Path) (entries []*rosterEntry, choices []string) {
	fighters := c.campaign.fighters()
	isFighting := func(file sheet.Path) bool { return slices.Contains(fighters, file) }
	for _, file := range slices.Concat(fighters, slices.DeleteFunc(slices.Clone(party), isFighting)) {
		character, err := c.campaign.characterAt(string(file))
		if err != nil {
			continue
		}
		entry := newRosterEntry("", character.Summary())
		entry.path = string(file)
		choice := names.Handle(character.Name)
		if slices.Contains(party, file) {
			choice = SheetArgument(file)
			entry = newRosterEntry(string(file), character.Summary(), choice, path.Base(choice))
		}
		entries = append(entries, entry)
		choices = append(choices, choice)
	}
	return entries, choices
}

// nth returns the path at a typed position, counting from 1, or nil if the
// position is invalid.
func nth(paths []string, number string) []string {
	n, err := names.Number(number, 1, len(paths))
	if err != nil {
		return nil
	}
	return paths[n-1 : n]
}

// Fighters returns the characters that a command's log of events mentions and
// who are in the fight, or were in it when the command began.
func (c *Cast) Fighters(log roll.Log) (fighters []roll.Subject) {
	paths := c.campaign.fighters()
	isNamed := map[string]bool{}
	for i := range log {
		isNamed[log[i].Who] = true
		isNamed[log[i].Other] = true
	}
	for _, m := range c.everyMember() {
		path := m.character.Origin.Path
		isFighting := slices.Contains(paths, path) || c.fight != nil && c.fight.At(path) != nil
		if isFighting && isNamed[m.character.Name] {
			fighters = append(fighters, roll.SubjectOf(m.character))
		}
	}
	return fighters
}
