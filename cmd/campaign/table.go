package campaign

import (
	"path"
	"path/filepath"
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// The table is the party and the members of the fight. A seat can name nobody else.

// PartyPaths returns the sheets of the party that are there.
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

// table returns its sheets. One outside the campaign is refused, since results would give its path.
func (c *Cast) table() ([]sheet.Path, error) {
	party, err := c.PartyPaths()
	table := slices.Concat(party, c.campaign.fighters())
	if slices.ContainsFunc(table, func(path sheet.Path) bool { return !filepath.IsLocal(string(path)) }) {
		return nil, fault.New(fault.NotAllowed, "a sheet of the party or the fight is outside the campaign's folder").
			Try("ask the GM to move it in")
	}
	return table, err
}

// locateAtTable is locate for a seat, which never looks for a file by a word that was typed.
func (c *Cast) locateAtTable(word string) ([]*store.File, error) {
	table, err := c.table()
	if err != nil {
		return nil, err
	}
	if slices.Contains(table, sheet.Path(word)) {
		return c.campaign.filesAt([]string{word})
	}
	var entries []*rosterEntry
	var choices []string
	for _, file := range slices.Compact(slices.Sorted(slices.Values(table))) {
		character, err := c.campaign.characterAt(string(file))
		if err != nil {
			continue
		}
		typed := Typed(file)
		entries = append(entries, newRosterEntry(string(file), character.Summary(), typed, path.Base(typed)))
		choices = append(choices, typed)
	}
	paths, _ := c.campaign.likeliest(answering(word, entries))
	if len(paths) == 0 && names.Equal(word, TheParty) {
		return c.partyFiles()
	}
	if len(paths) == 0 {
		return nil, fault.New(fault.NotAllowed, "%q is nobody in the party or the fight", names.Clip(word)).
			Try("choose from: %s", names.Some(choices))
	}
	file, err := c.campaign.only(word, paths)
	return []*store.File{file}, err
}

// Fighters returns those whom a log names, and who are in the fight or were when the line began.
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
