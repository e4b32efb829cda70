package campaign

import (
	"cmp"
	"slices"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// In a fight or a simulation, an argument such as john:3 means three copies of
// that sheet's character.

// cutCount splits a word such as raider:3 or raider:1-8 into its name and its
// count. The count is "" if the word has none, or is the name of a file.
func (c *Campaign) cutCount(word string) (name, count string) {
	i := strings.LastIndexByte(word, ':')
	least, _, _ := strings.Cut(word[i+1:], "-")
	if i <= 0 || !names.IsDigits(least) || c.Store.HasFile(word) {
		return word, ""
	}
	return word[:i], word[i+1:]
}

// withCopies loads the characters that the words name, and accepts a count of
// copies, as in john:3. A sheet that is named twice is returned twice.
func (c *Cast) withCopies(words []string) ([]*sheet.Character, error) {
	var all []*sheet.Character
	for _, word := range withoutSettings(words) {
		characters, err := c.copiesOf(word)
		if err != nil {
			return nil, err
		}
		all = append(all, characters...)
	}
	return all, nil
}

func (c *Cast) copiesOf(word string) ([]*sheet.Character, error) {
	name, countText := c.campaign.cutCount(word)
	if kind, isOwn := strings.CutPrefix(withSlashes(name), Bestiary); isOwn && !isPattern(kind) {
		if _, err := c.locate(name); err != nil {
			return nil, err
		}
		return c.All(StockPrefix + stem(kind) + ":" + cmp.Or(countText, "1"))
	}
	if countText == "" || isStock(name) {
		return c.All(word)
	}
	count, err := names.Number(countText, 1, MaxCopies)
	if err != nil {
		return nil, err
	}
	original, err := c.Template(name)
	if err != nil {
		return nil, err
	}
	copies := make([]*sheet.Character, count)
	for i := range copies {
		copies[i] = original.Clone()
		if err := c.enlist(&member{character: copies[i], label: name}); err != nil {
			return nil, err
		}
	}
	return copies, nil
}

// SimulatedSides loads the living characters of a simulation's two sides. A
// sheet that is named more than once becomes numbered copies.
func (c *Cast) SimulatedSides(first, second []string) (sides [2][]*sheet.Character, err error) {
	times := map[sheet.Path]int{}
	for side, words := range [2][]string{first, second} {
		sides[side], err = c.withCopies(words)
		if err != nil {
			return sides, err
		}
		for _, character := range sides[side] {
			times[character.Origin.Path]++
		}
	}
	made := map[sheet.Path]int{}
	for _, side := range sides {
		for i, original := range side {
			path := original.Origin.Path
			if path == "" || times[path] == 1 {
				continue
			}
			made[path]++
			side[i] = original.Clone()
			side[i].Name = numbered(original.Name, made[path])
			side[i].Origin.IsExtraCopy = made[path] > 1
			if err := c.enlist(&member{character: side[i]}); err != nil {
				return sides, err
			}
		}
	}
	return c.living(sides)
}

// living removes dead characters from both sides of a fight.
func (c *Cast) living(sides [2][]*sheet.Character) ([2][]*sheet.Character, error) {
	for i, side := range sides {
		living, err := c.resolver.Living(side)
		if err != nil {
			return sides, err
		}
		sides[i] = living
	}
	return sides, nil
}

// Recruits loads the living characters who are to join each side of a fight.
// Each ready-made NPC, and each copy of a sheet, gets a new numbered sheet.
func (c *Cast) Recruits(first, second []string) (sides [2][]*sheet.Character, err error) {
	sideOf := map[*sheet.Character]int{}
	for side, words := range [2][]string{first, second} {
		characters, err := c.withCopies(words)
		if err != nil {
			return sides, err
		}
		for _, character := range characters {
			earlier, isRepeat := sideOf[character]
			if isRepeat && earlier != side {
				return sides, fault.New(fault.Usage, "%s is on both sides", character.Name).
					Try("for a copy, put :1 after the name")
			}
			if !isRepeat {
				sideOf[character] = side
				sides[side] = append(sides[side], character)
			}
		}
	}
	sides, err = c.living(sides)
	for _, character := range slices.Concat(sides[0], sides[1]) {
		if m := c.memberOf[character]; err == nil && m.file == nil {
			err = c.createSheet(m)
		}
	}
	return sides, err
}

// createSheet gives a character who has no file a numbered name, such as
// "Raider 2", and a file.
func (c *Cast) createSheet(m *member) error {
	if m == c.stdin {
		return fault.New(fault.NotAllowed, "a sheet on standard input cannot be in a fight, because it is never saved").
			Try("name its file")
	}
	name := names.Unnumbered(m.character.Name)
	fileName := cmp.Or(m.kind, name)
	_, origin, err := c.ReserveNumbered("", fileName)
	if err != nil {
		return err
	}
	m.character.Name = numbered(name, c.lastNumber[fileName])
	m.character.MoveTo(origin)
	return c.Add(m.character)
}

// areCopies reports whether the characters are all copies of one original, as
// "Raider 1" and "Raider 2" are. A character with no number counts as a copy
// only if they have no file.
func areCopies(characters []*sheet.Character) bool {
	kind := names.Unnumbered(characters[0].Name)
	return !slices.ContainsFunc(characters, func(c *sheet.Character) bool {
		return names.Unnumbered(c.Name) != kind || c.Name == kind && c.Origin.Path != ""
	})
}
