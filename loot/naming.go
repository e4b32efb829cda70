package loot

import (
	"cmp"
	"fmt"
	"slices"

	"jasci/sheet/names"
)

// withoutAsides marks each table that may not be meant for rolling, if it
// shares a heading with one that is. A marked list with no caption is taken for
// notes on the other table, and is dropped.
func withoutAsides(grids []*grid) []*grid {
	hasMajor := map[string]bool{}
	for _, g := range grids {
		if !g.isMinor {
			hasMajor[names.Fold(g.title)] = true
		}
	}
	for _, g := range grids {
		g.isAside = g.isMinor && hasMajor[names.Fold(g.title)]
	}
	return slices.DeleteFunc(grids, func(g *grid) bool { return g.isAside && g.caption == "" && g.format == FormatList })
}

// nameLocations names each table that has no location column: by its heading
// or, if that name is taken, by its caption or with a number added. It refuses
// two tables whose location columns name the same place.
func (t Table) nameLocations() error {
	uses := map[string]int{}
	if only := t.Only(); only != nil && only.Name == "" {
		only.Name = Anywhere
	}
	for _, place := range t.where(func(place *Location) bool { return place.Name != "" }) {
		uses[names.Fold(place.Name)]++
		if uses[names.Fold(place.Name)] > 1 {
			return place.Layout.badHeader("an earlier table is also for %q", place.Name).Try("make one table of the two")
		}
	}
	for _, place := range t.where(func(place *Location) bool { return place.Name == "" }) {
		g := place.Layout.grid
		base := cmp.Or(g.title, g.caption, Anywhere)
		if g.isAside {
			base = cmp.Or(g.caption, g.title+" "+g.header.cell(0))
		} else if uses[names.Fold(base)] > 0 {
			base = cmp.Or(g.caption, base)
		}
		for place.Name = base; uses[names.Fold(place.Name)] > 0; {
			uses[names.Fold(base)]++
			place.Name = fmt.Sprintf("%s %d", base, uses[names.Fold(base)])
		}
		uses[names.Fold(place.Name)]++
	}
	return nil
}
