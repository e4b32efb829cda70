package campaign

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// In a fight or a simulation, SHEET:N is N copies of any sheet.

// cutCount splits SHEET:N. A stock character's count is left to Load.
func (c *Cast) cutCount(arg string) (name string, count int, err error) {
	i := strings.LastIndexByte(arg, ':')
	if i <= 0 || isStock(arg) || !names.IsDigits(arg[i+1:]) || c.campaign.Store.HasFile(arg) {
		return arg, 0, nil
	}
	count, err = names.Number(arg[i+1:], 1, MaxCopies)
	return arg[:i], count, err
}

// loadWithCopies is Load for an argument that may be SHEET:N. Copies have no file.
func (c *Cast) loadWithCopies(arg string) ([]*sheet.Character, error) {
	name, count, err := c.cutCount(arg)
	if err != nil {
		return nil, err
	}
	if dir, kind := cutBestiary(name); dir != "" {
		if _, err := c.campaign.find(name); err != nil {
			return nil, err
		}
		return c.loadStock(stem(kind) + ":" + strconv.Itoa(max(1, count)))
	}
	if count == 0 {
		return c.Load(arg)
	}
	if len(c.members)+count > MaxCast {
		return nil, tooManyCharacters()
	}
	original, err := c.Template(name)
	if err != nil {
		return nil, err
	}
	copies := make([]*sheet.Character, count)
	for i := range copies {
		copies[i] = original.Clone()
		c.enlist(&member{character: copies[i], typed: name})
	}
	return copies, nil
}

func tooManyCharacters() error {
	return fault.New(fault.Limit, "one command is limited to %d characters", MaxCast).Try("run it in parts")
}

// Sides loads the living of the two sides of a simulation. A sheet is in it as often as it is
// named, and its copies are numbered.
func (c *Cast) Sides(first, second []string) ([2][]*sheet.Character, error) {
	var sides [2][]*sheet.Character
	times := map[sheet.Path]int{}
	for side, args := range [2][]string{first, second} {
		characters, err := c.loadEach(args, c.loadWithCopies)
		if err != nil {
			return sides, err
		}
		for _, character := range characters {
			times[character.Origin.Path]++
		}
		sides[side] = characters
	}
	if len(sides[0])+len(sides[1]) > MaxCast {
		return sides, tooManyCharacters()
	}
	made := map[sheet.Path]int{}
	for _, side := range sides {
		for i, character := range side {
			if path := character.Origin.Path; path != "" && times[path] > 1 {
				made[path]++
				side[i] = double(character, made[path])
				c.enlist(&member{character: side[i], typed: c.memberOf[character].typed})
			}
		}
	}
	return c.living(sides)
}

// living leaves the dead out of each side that has anybody.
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

func double(original *sheet.Character, n int) *sheet.Character {
	character := original.Clone()
	character.Name = numbered(original.Name, n)
	character.Origin.Double = n > 1
	return character
}

// Recruits loads the living among those who are to join each side of a fight. Each
// stock character, and each copy, becomes a new numbered sheet.
func (c *Cast) Recruits(first, second []string) ([2][]*sheet.Character, error) {
	var sides [2][]*sheet.Character
	for side, args := range [2][]string{first, second} {
		characters, err := c.loadEach(args, c.loadWithCopies)
		if err != nil {
			return sides, err
		}
		sides[side] = distinct(characters)
	}
	for _, character := range sides[1] {
		if slices.Contains(sides[0], character) {
			return sides, fault.New(fault.Usage, "%s is on both sides", character.Name).
				Try("for a copy, put :1 after the name")
		}
	}
	sides, err := c.living(sides)
	if err != nil {
		return sides, err
	}
	for _, character := range slices.Concat(sides[0], sides[1]) {
		if m := c.memberOf[character]; m.file == nil {
			if err := c.embody(m); err != nil {
				return sides, err
			}
		}
	}
	return sides, nil
}

// embody gives a member a numbered name and a file.
func (c *Cast) embody(m *member) error {
	if m.character == c.stdin {
		return fault.New(fault.NotAllowed, "a sheet on standard input cannot be in a fight, because it is never saved").
			Try("name its file")
	}
	name := names.Unnumbered(m.character.Name)
	fileName := cmp.Or(m.kind, name)
	_, origin, err := c.ReserveNumbered(fileName)
	if err != nil {
		return err
	}
	file, err := c.campaign.Store.Read(string(origin.Path))
	if err != nil {
		return err
	}
	m.character.Name = numbered(name, c.lastNumber[fileName])
	m.character.MoveTo(origin)
	m.file = file
	m.isNew = true
	c.disown(file, m.character.Name)
	return nil
}

// Answering returns those of some recruits whom a name means: by their sheet, their name or
// the way that they were typed, or else by one word of their name. Several must be copies.
func (c *Cast) Answering(name string, recruits []*sheet.Character) ([]*sheet.Character, error) {
	isName := func(known string) bool { return names.Equal(stem(known), stem(withSlashes(name))) }
	var byName, byWord []*sheet.Character
	for _, character := range recruits {
		m := c.memberOf[character]
		kind := strings.TrimPrefix(m.typed, StockPrefix)
		known := []string{character.Name, string(character.Origin.Path), m.typed, kind}
		if slices.ContainsFunc(known, isName) {
			byName = append(byName, character)
		}
		if slices.ContainsFunc(names.Split(character.Name), isName) {
			byWord = append(byWord, character)
		}
	}
	meant := byName
	if len(meant) == 0 {
		meant = byWord
	}
	if len(meant) < 2 || areCopies(meant) {
		return meant, nil
	}
	var choices []string
	for _, character := range meant {
		choices = append(choices, cmp.Or(Typed(character.Origin), c.memberOf[character].typed))
	}
	return nil, fault.New(fault.Ambiguous, "%q could be more than one of those joining", name).
		Try("choose from: %s", names.Some(choices))
}

// areCopies reports whether some characters differ in name only by a number, or are never saved.
func areCopies(characters []*sheet.Character) bool {
	kind := names.Unnumbered(characters[0].Name)
	return !slices.ContainsFunc(characters, func(c *sheet.Character) bool {
		return names.Unnumbered(c.Name) != kind || c.Name == kind && c.Origin.Path != ""
	})
}
