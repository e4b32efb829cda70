package loot

import (
	"cmp"
	"fmt"

	"jasci/sheet/names"
)

// namer gives each grid of a file a name of its own.
type namer struct {
	only     *grid           // that is not minor, if there is just one
	hasMajor map[string]bool // by folded title
	uses     map[string]int  // by folded name
}

func newNamer(grids []*grid) *namer {
	n := &namer{hasMajor: map[string]bool{}, uses: map[string]int{}}
	var major []*grid
	for _, g := range grids {
		if !g.isMinor {
			major = append(major, g)
			n.hasMajor[names.Fold(g.title)] = true
		}
	}
	if len(major) == 1 {
		n.only = major[0]
	} else if len(grids) == 1 {
		n.only = grids[0]
	}
	return n
}

// name returns a grid's heading or, if that is taken, its caption or a number after it. It reports
// false for a list under the heading of a table, which is only its notes.
func (n *namer) name(g *grid) (name string, isWanted bool) {
	isAside := g.isMinor && n.hasMajor[names.Fold(g.title)]
	if isAside && g.caption == "" && !g.isPipeTable() {
		return "", false
	}
	name = cmp.Or(g.title, g.caption, Anywhere)
	switch {
	case g == n.only:
		name = Anywhere
	case isAside:
		name = cmp.Or(g.caption, g.title+" "+g.header.cell(0))
	case n.uses[names.Fold(name)] > 0:
		name = cmp.Or(g.caption, name)
	}
	for base := name; n.uses[names.Fold(name)] > 0; {
		n.uses[names.Fold(base)]++
		name = fmt.Sprintf("%s %d", base, n.uses[names.Fold(base)])
	}
	n.uses[names.Fold(name)]++
	return name, true
}
