// Package loot reads Loot Sheets and draws from them.
package loot

import (
	_ "embed"
	"slices"
	"sync"

	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Row is one thing that can be found.
type Row struct {
	Item     string      `json:"item"`
	Weight   float64     `json:"weight"`
	Quantity *dice.Expr  `json:"quantity"`
	MinRoll  *int        `json:"min_roll"`
	Kind     *rules.Kind `json:"kind"` // nil leaves it to the catalog
}

// Location is a place to search.
type Location struct {
	Name string `json:"name"`
	Rows []Row  `json:"rows"`
}

// Names of locations with a meaning of their own.
const (
	Body     = "body"     // is drawn from on a dead character
	Anywhere = "anywhere" // holds the rows of a sheet that names no locations
)

// Table is a Loot Sheet.
type Table []Location

//go:embed builtin.csv
var builtIn []byte

// BuiltIn returns the Loot Sheets that come with jasci.
var BuiltIn = sync.OnceValue(func() Table {
	t, err := Read("builtin.csv", builtIn)
	if err != nil {
		panic(err)
	}
	return t
})

// Over returns t's locations, then those of base that t does not replace.
func (t Table) Over(base Table) Table {
	merged := slices.Clone(t)
	for _, place := range base {
		if !slices.ContainsFunc(t, func(own Location) bool { return names.Equal(own.Name, place.Name) }) {
			merged = append(merged, place)
		}
	}
	return merged
}

// Names lists the locations.
func (t Table) Names() []string {
	list := make([]string, len(t))
	for i, place := range t {
		list[i] = place.Name
	}
	return list
}

// Find returns a location by name.
func (t Table) Find(name string) (*Location, error) {
	list := names.List{Names: t.Names()}
	if i := list.Index(name); i >= 0 {
		return &t[i], nil
	}
	if name == "" {
		return nil, fault.New(fault.Usage, "say where to search").Try("choose from: %s", names.Some(list.Names))
	}
	return nil, names.Unknown("location", name, list.Names)
}
