package cmd

import (
	"io"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// Limits on the characters in one command.
const (
	maxCopies = 100
	maxCast   = 1000
)

const (
	stockPrefix = "npc:"
	stdinName   = "-"
	stdinLabel  = "standard input"
)

func isStock(name string) bool {
	return len(name) >= len(stockPrefix) && strings.EqualFold(name[:len(stockPrefix)], stockPrefix)
}

// party loads the characters that some SHEET arguments name, each once.
func (c *call) party(args []string) ([]*sheet.Character, error) {
	var party []*sheet.Character
	for _, name := range c.expand(args) {
		members, err := c.load(name)
		if err != nil {
			return nil, firstFault(err, "jasci validate lists them all")
		}
		for _, m := range members {
			if !slices.Contains(party, m.Character) {
				party = append(party, m.Character)
			}
		}
	}
	return party, nil
}

// expand replaces patterns that no shell has expanded, and leaves the house
// rules out of a list that *.json has swept them into.
func (c *call) expand(args []string) (expanded []string) {
	for _, arg := range args {
		matches := []string{arg}
		if strings.ContainsAny(arg, "*?") && !isStock(arg) {
			if found, _ := c.store.Glob(arg); len(found) > 0 { // loading reports any error
				matches = found
			}
		}
		expanded = append(expanded, matches...)
	}
	if !slices.ContainsFunc(expanded, func(name string) bool { return !isHouseRules(name) }) {
		return expanded // they were meant, and loading says what is wrong
	}
	return slices.DeleteFunc(expanded, isHouseRules)
}

func isHouseRules(name string) bool { return path.Base(name) == houseRules }

// one loads a SHEET argument that must be a single character.
func (c *call) one(name string) (*sheet.Character, error) {
	party, err := c.party([]string{name})
	if err != nil {
		return nil, err
	}
	if len(party) > 1 {
		return nil, fault.New(fault.Usage, "%s is %d characters, where one is needed", name, len(party)).Try("name one")
	}
	return party[0], nil
}

// maybe is one for a flag or an argument that may be left out, which gives nil.
func (c *call) maybe(name string) (*sheet.Character, error) {
	if name == "" {
		return nil, nil
	}
	return c.one(name)
}

func (c *call) load(name string) ([]*member, error) {
	switch {
	case len(c.cast) >= maxCast:
		return nil, fault.New(fault.Limit, "one command is limited to %d characters", maxCast).Try("run it in parts")
	case isStock(name):
		return c.loadStock(name)
	case name == stdinName:
		return c.loadStdin()
	}
	file := c.found[name]
	if file == nil {
		var err error
		if file, err = c.store.Find(name); err != nil {
			return nil, err
		}
		c.found[name] = file
	}
	m, err := c.loadFile(file, name)
	return []*member{m}, err
}

func (c *call) loadFile(file *store.File, name string) (*member, error) {
	if i := slices.IndexFunc(c.cast, func(m *member) bool { return m.file == file }); i >= 0 {
		return c.cast[i], nil
	}
	character := c.sheets[file]
	if character == nil {
		if file.Data == nil {
			return nil, fault.New(fault.FileMissing, "the sheet is missing").At(file.Path, 0, 0).Try("put it back, or name another")
		}
		var err error
		shown := file.Path
		if filepath.IsAbs(name) && strings.HasSuffix(name, path.Base(shown)) {
			shown = name
		}
		if character, err = sheet.Read(c.rules, shown, file.Data); err != nil {
			return nil, err
		}
		c.sheets[file] = character
	}
	if c.dry() && c.inBatch { // later lines must not see what this one does
		character = character.Clone()
	}
	return c.enlist(&member{Character: character, file: file, name: name}), nil
}

func (c *call) enlist(m *member) *member {
	c.cast = append(c.cast, m)
	return m
}

func (c *call) loadStock(arg string) ([]*member, error) {
	name, countText, several := strings.Cut(arg[len(stockPrefix):], ":")
	count := 1
	if several {
		var err error
		if count, err = parseNumber(countText, 1, maxCopies); err != nil {
			return nil, err
		}
	}
	original := c.stock[name]
	if original == nil {
		data, err := rules.Stock(name)
		if err == nil {
			original, err = sheet.Read(c.rules, stockPrefix+name, data)
		}
		if err != nil {
			return nil, err
		}
		c.stock[name] = original
	}
	members := make([]*member, count)
	for i := range members {
		members[i] = c.enlist(&member{Character: original.Clone(), name: stockPrefix + name})
		if count > 1 {
			members[i].Name += " " + strconv.Itoa(i+1)
		}
	}
	return members, nil
}

// input returns the bytes of a FILE argument, which may be standard input.
func (c *call) input(name string) ([]byte, error) {
	switch {
	case name != stdinName:
		return c.store.Input(name)
	case c.stdinTaken:
		return nil, fault.New(fault.Usage, "standard input holds the batch, so - cannot be read from it").Try("put the batch in a file")
	}
	return c.store.Stream(stdinLabel, func() (io.Reader, error) { return c.In, nil })
}

func (c *call) loadStdin() ([]*member, error) {
	if i := slices.IndexFunc(c.cast, func(m *member) bool { return m.file == nil && m.name == stdinLabel }); i >= 0 {
		return c.cast[i : i+1], nil
	}
	if isTerminal(c.In) {
		return nil, fault.New(fault.Usage, "- reads a sheet from standard input, which is the keyboard").Try("pipe one in, as in: jasci show - < john.json")
	}
	data, err := c.input(stdinName)
	if err != nil {
		return nil, err
	}
	character, err := sheet.Read(c.rules, stdinLabel, data)
	if err != nil {
		return nil, err
	}
	return []*member{c.enlist(&member{Character: character, name: stdinLabel})}, nil
}

func (c *call) memberOf(character *sheet.Character) *member {
	return c.cast[slices.IndexFunc(c.cast, func(m *member) bool { return m.Character == character })]
}

// keeps refuses to move items onto a character who is never saved.
func (c *call) keeps(character *sheet.Character) error {
	if m := c.memberOf(character); m.file == nil {
		return fault.New(fault.NotAllowed, "%s is never saved, so the items would be lost", m.name).
			Try("make a sheet first: jasci new NAME --from %s", names.Shell(strings.Replace(m.name, stdinLabel, stdinName, 1)))
	}
	return nil
}
