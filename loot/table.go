// Package loot reads random tables, such as tables of loot or encounters, and
// rolls on them.
package loot

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
	"sync"

	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Row is one row of a random table.
type Row struct {
	Item     string      `json:"item"`   // the item's name, spelled as in the gear catalog if it is listed there
	Weight   float64     `json:"weight"` // the row's relative likelihood; 0 if it has a percentage chance instead
	Quantity *dice.Expr  `json:"quantity"`
	MinRoll  *int        `json:"min_roll"`
	Kind     *rules.Kind `json:"kind"` // nil if the gear catalog decides the item's kind

	Text    string  `json:"text"`           // the row's result, as the file has it, with no dice rolled
	Faces   string  `json:"faces,omitzero"` // the die faces that pick the row, as the file has them, such as "01-70"
	Chance  float64 `json:"chance,omitzero"`
	Nothing bool    `json:"nothing,omitzero"`

	record  `json:"-"`
	faces   []faceRange
	chance  ratio
	spoiled bool

	isCountUnclear bool // the row's text has no clear end to its amount, as in "1d4 - 1 bandages"
}

// Location is one random table: the loot of a place to search, or any other
// table of a file.
type Location struct {
	Name string     `json:"name"`
	Die  *dice.Expr `json:"die,omitzero"` // the die to roll on the table; nil if the rows list no die faces
	Rows []Row      `json:"rows"`

	Layout *Layout `json:"-"`

	load  func() Location // parses a table from a Foundry VTT pack file when the table is first used
	check func() error
}

// Fault finishes reading a random table, and returns why it cannot be used, or
// nil. Until Fault is called, a table from a Foundry VTT pack file has no rows,
// and rows with die faces have no weights.
func (place *Location) Fault() error {
	if place.load != nil {
		name := place.Name
		*place = place.load()
		place.Name = name
	}
	if place.check == nil {
		return nil
	}
	return place.check()
}

// Faults checks every random table of a file. It returns each table's error, or
// nil for a usable table.
func (t Table) Faults() []error {
	faults := make([]error, len(t))
	for i := range t {
		faults[i] = t[i].Fault()
	}
	return faults
}

// Names of loot tables that have a special meaning.
const (
	Body     = "body"     // the loot table for searching the dead
	Anywhere = "anywhere" // the name given to a file's table when the file gives it none
)

// Table holds all the random tables of one file, each as a Location.
type Table []Location

//go:embed builtin.csv
var builtIn []byte

// BuiltIn returns the loot tables that come with jasci.
var BuiltIn = sync.OnceValue(func() Table {
	t, err := Read(nil, "builtin.csv", builtIn)
	if err != nil {
		panic(err)
	}
	return t
})

// Over merges this set of loot tables with a base set. Where both have a table
// of the same name, the base set's table is left out.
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

func (t Table) Names() []string {
	return names.By(t, func(place Location) string { return place.Name })
}

// Find returns a random table by its name. It also accepts an unambiguous part
// of a table's name or of a column's heading. The first argument is the noun to
// use in errors: "location" or "table".
func (t Table) Find(what, name string) (*Location, error) {
	if name == "" {
		return nil, fault.New(fault.Usage, "say which %s", what).Try("choose from: %s", names.Some(t.Titles()))
	}
	if place, err := t.Named(name); place != nil || err != nil {
		return place, err
	}
	candidates := t.Titles()
	if names.Fitting(name, candidates) == nil {
		candidates = append(candidates, t.headings()...)
	}
	whole, err := names.Pick(what, name, candidates)
	if fault.Is(err, fault.UnknownName) {
		return nil, names.Unknown(what, name, t.Titles())
	}
	if err != nil {
		return nil, err
	}
	return t.Named(whole)
}

func (t Table) headings() (headings []string) {
	for _, layout := range t.Layouts() {
		headings = append(headings, layout.Headings()...)
	}
	return headings
}

// Named returns the random table with the given name or heading, or nil.
// Failing an exact match, "shed" finds "scavenge:shed", and a column's heading
// finds a table of that column alone. A table that cannot be read is returned
// with its error.
func (t Table) Named(name string) (*Location, error) {
	for _, isMeant := range []func(*Location) bool{
		func(place *Location) bool { return names.Equal(place.Name, name) },
		func(place *Location) bool { return place.isHeaded(name) },
		func(place *Location) bool {
			_, last, isScoped := strings.Cut(place.Name, ":")
			return isScoped && names.Equal(last, name)
		},
	} {
		if found := t.where(isMeant); len(found) == 1 {
			return found[0], found[0].Fault()
		}
	}
	return t.findColumn(name)
}

func (t Table) where(fits func(*Location) bool) (found []*Location) {
	for i := range t {
		if fits(&t[i]) {
			found = append(found, &t[i])
		}
	}
	return found
}

func (place *Location) isHeaded(name string) bool {
	g := place.Layout.grid
	bare := inBrackets().ReplaceAllString(strings.TrimSuffix(g.title, ":"), "")
	headings := names.List{Names: []string{g.title, bare, g.caption}}
	return headings.Index(name) >= 0
}

func (t Table) findColumn(name string) (*Location, error) {
	columnIn := func(place *Location) int {
		headings := names.List{Names: place.Layout.Headings()}
		return headings.Index(name)
	}
	found := t.where(func(place *Location) bool { return columnIn(place) >= 0 })
	if len(found) == 0 {
		return nil, nil
	}
	if len(found) > 1 {
		return nil, fault.New(fault.UnknownName, "%q heads a column of more than one table", names.Clip(name)).
			Try("choose from: %s", names.Some(names.By(found, func(place *Location) string { return place.Name })))
	}
	layout := found[0].Layout
	column := layout.shown[columnIn(found[0])]
	narrowed, err := layout.onlyShowing(column).read()
	if err != nil {
		return nil, err
	}
	narrowed[0].Name = layout.Columns[column].Heading
	return &narrowed[0], narrowed[0].Fault()
}

// FindOrOnly returns the table with a name or, given no name, the file's only table.
func (t Table) FindOrOnly(name string) (*Location, error) {
	if only := t.Only(); name == "" && only != nil {
		return only, only.Fault()
	}
	return t.Find("table", name)
}

// Only returns a file's only random table, or nil if it has several. Those that
// may not be meant for rolling, such as a list of notes beside a table, do not
// count.
func (t Table) Only() *Location {
	if len(t) == 1 {
		return &t[0]
	}
	if major := t.where(func(place *Location) bool { return !place.Layout.grid.isMinor }); len(major) == 1 {
		return major[0]
	}
	return nil
}

// Layouts returns, for each table written in the file, what its columns were
// taken to mean.
func (t Table) Layouts() []*Layout {
	var layouts []*Layout
	for _, place := range t {
		layouts = append(layouts, place.Layout)
	}
	return slices.Compact(layouts)
}

// Title returns the name to show for a random table. A file's only table, which
// gets a default name, is shown by its heading if it has one.
func (place *Location) Title() string {
	if place.Name != Anywhere {
		return place.Name
	}
	return cmp.Or(place.Layout.grid.title, Anywhere)
}

func (t Table) Titles() []string {
	return names.By(t, func(place Location) string { return place.Title() })
}
