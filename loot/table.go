// Package loot reads tables, such as Loot Sheets, and draws from them.
package loot

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Row is one thing that can come up.
type Row struct {
	Item     string      `json:"item"`   // in the catalog's spelling, if it is there
	Weight   float64     `json:"weight"` // 0 for a row that has a chance
	Quantity *dice.Expr  `json:"quantity"`
	MinRoll  *int        `json:"min_roll"`
	Kind     *rules.Kind `json:"kind"` // nil leaves it to the catalog

	Text    string  `json:"text"`           // the cell as it was written
	Faces   string  `json:"faces,omitzero"` // of the location's die, as they were written
	Chance  float64 `json:"chance,omitzero"`
	Nothing bool    `json:"nothing,omitzero"`

	line    int
	faces   []faceRange
	chance  ratio
	spoiled bool
}

// Location is a place to search, or any one table of a file.
type Location struct {
	Name string     `json:"name"`
	Die  *dice.Expr `json:"die,omitzero"` // whose faces give the rows
	Rows []Row      `json:"rows"`

	Layout *Layout `json:"-"`
}

// Names of locations with a meaning of their own.
const (
	Body     = "body"     // is drawn from on a dead character
	Anywhere = "anywhere" // holds the rows of a file that names no locations
)

// Table is the locations of a file.
type Table []Location

//go:embed builtin.csv
var builtIn []byte

// BuiltIn returns the Loot Sheets that come with jasci.
var BuiltIn = sync.OnceValue(func() Table {
	t, err := Read(nil, "builtin.csv", builtIn)
	if err != nil {
		panic(err)
	}
	return t
})

// Over returns t's locations, then those of base that t does not replace.
func (t Table) Over(base Table) Table {
	merged := slices.Clone(t)
	own := names.List{Names: t.Names()}
	for _, place := range base {
		if own.Index(place.Name) < 0 {
			merged = append(merged, place)
		}
	}
	return merged
}

// Names lists the locations.
func (t Table) Names() []string {
	return names.By(t, func(place Location) string { return place.Name })
}

// Find returns a location by its name or, for such as "scavenge:shed", by its last part.
func (t Table) Find(name string) (*Location, error) {
	list := names.List{Names: t.Names()}
	if i := list.Index(name); i >= 0 {
		return &t[i], nil
	}
	if name == "" {
		return nil, fault.New(fault.Usage, "say which location").Try("choose from: %s", names.Some(list.Names))
	}
	var found []*Location
	for i, place := range t {
		if _, last, isScoped := strings.Cut(place.Name, ":"); isScoped && names.Equal(last, name) {
			found = append(found, &t[i])
		}
	}
	if len(found) != 1 {
		return nil, names.Unknown("location", name, list.Names)
	}
	return found[0], nil
}

// FindOrOnly is Find, where a table of one location needs none named.
func (t Table) FindOrOnly(name string) (*Location, error) {
	if name == "" && len(t) == 1 {
		return &t[0], nil
	}
	return t.Find(name)
}

// Layouts returns how each table of the file was read.
func (t Table) Layouts() []*Layout {
	var layouts []*Layout
	for _, place := range t {
		layouts = append(layouts, place.Layout)
	}
	return slices.Compact(layouts)
}
