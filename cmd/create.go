package cmd

import (
	"slices"
	"strconv"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// namer hands out the names of new sheets, none of which could be taken for a
// sheet that exists.
type namer struct {
	call  *call
	taken []string // folded
}

func (c *call) namer() (*namer, error) {
	taken, err := c.store.Sheets("")
	for i := range taken {
		taken[i] = names.Fold(taken[i])
	}
	return &namer{c, taken}, err
}

func (n *namer) free(name string) bool {
	return !slices.Contains(n.taken, names.Fold(names.Slug(name)))
}

// numbered returns the first of "NAME 1", "NAME 2" … that is free.
func (n *namer) numbered(name string) string {
	for i := 1; ; i++ {
		if numbered := name + " " + strconv.Itoa(i); n.free(numbered) {
			return numbered
		}
	}
}

// check refuses a name that cannot have a new sheet.
func (n *namer) check(name string) error {
	switch slug := names.Slug(name); {
	case slug == "" || len(name) > sheet.MaxName:
		return fault.New(fault.Usage, "%q cannot name a sheet", names.Clip(name)).Try("use letters or digits, up to %d bytes", sheet.MaxName)
	case !n.free(name):
		return exists(slug)
	}
	return nil
}

func exists(slug string) error {
	return fault.New(fault.FileExists, "there is a sheet %s already", slug).Try("choose another name; nothing is ever overwritten")
}

// create gives a character a new file in the campaign folder.
func (n *namer) create(character *sheet.Character) (*member, error) {
	if err := n.check(character.Name); err != nil {
		return nil, err
	}
	slug := names.Slug(character.Name)
	file, err := n.call.store.Read(slug + store.Ext)
	if err != nil {
		return nil, err
	}
	if file.Data != nil {
		return nil, exists(slug)
	}
	n.taken = append(n.taken, names.Fold(slug))
	return n.call.enlist(&member{Character: character, file: file, name: slug, created: true}), nil
}
