package loot

import (
	"cmp"
	"fmt"
	"slices"

	"jasci/sheet/names"
)

// withoutAsides drops the lists that are only notes on a table. An aside is a
// list or table that may not be meant for rolling, under the same heading as
// one that is. Asides are flagged, and those that are lists with no caption are
// dropped.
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

// nameLocations gives a name to each table that has no location column. The
// name is the table's heading. If that is taken, it uses the table's caption or
// adds a number. It returns an error if two tables' location columns name the
// same place.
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
