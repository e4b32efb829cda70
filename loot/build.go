package loot

import (
	"cmp"
	"fmt"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// A weight runs from 0 to MaxWeight, and counts to six decimal places.
const (
	MaxWeight   = 1_000_000
	weightParts = 1_000_000
)

// builder turns the grids of a file into a table, and collects the faults in their cells.
type builder struct {
	catalog    *rules.Tables
	file       string
	table      Table
	places     map[string]int // positions in table, by folded name
	quantities map[string]*dice.Expr
	rows       int
	faults     fault.List

	// What is being read.
	layout  *Layout
	chances chanceStyle
	record  record
}

func newBuilder(catalog *rules.Tables, file string) *builder {
	return &builder{catalog: catalog, file: file, places: map[string]int{}, quantities: map[string]*dice.Expr{}}
}

// addGrid reads one table. As one of several, it goes by its title.
func (b *builder) addGrid(g *grid, isOneOfSeveral bool) error {
	if len(g.rows) == 0 {
		return invalid(b.file, "there are no rows under the header").At(b.file, g.header.line, 0).
			Try("add a row for each item")
	}
	b.rows += len(g.rows)
	if b.rows > MaxRows {
		return tooLong(b.file)
	}
	layout, err := newLayout(b.file, g)
	if err != nil {
		return err
	}
	b.layout = layout
	b.chances = layout.chanceStyle()
	usualPlace := Anywhere
	if isOneOfSeveral {
		usualPlace = cmp.Or(g.title, Anywhere)
	}
	for _, row := range g.rows {
		b.record = row
		b.addRow(b.location(usualPlace))
		if len(b.faults) >= maxFaults {
			break
		}
	}
	return nil
}

func (b *builder) finish() (Table, error) {
	for i := range b.table {
		if place := &b.table[i]; len(b.faults) == 0 {
			b.layout = place.Layout
			b.layOutFaces(place)
			b.checkQuantitiesAreNotFaces(place)
		}
	}
	if len(b.faults) > 0 {
		return nil, b.faults
	}
	for _, place := range b.table {
		place.Layout.grid = nil
	}
	return b.table, nil
}

func (b *builder) cell(role Role) string { return b.record.cell(b.layout.at[role]) }

// fail records a fault in the cell that is being read for a role.
func (b *builder) fail(role Role, format string, args ...any) *fault.Error {
	return b.failAt(b.record.line, role, format, args...)
}

func (b *builder) failAt(line int, role Role, format string, args ...any) *fault.Error {
	column := b.layout.at[role]
	heading := role.String()
	if column >= 0 && !names.Equal(heading, b.layout.Columns[column].Heading) {
		heading = names.Clip(b.layout.Columns[column].Heading)
	}
	err := invalid(b.file, "row %d, column %s: %s", line, heading, fmt.Sprintf(format, args...))
	b.faults = append(b.faults, err.At(b.file, line, max(0, column)+1).Try("correct the cell"))
	return err
}

func (b *builder) location(usual string) *Location {
	written := strings.TrimRight(b.cell(AsLocation), ".")
	if (written == "") != (b.layout.grid.rows[0].cell(b.layout.at[AsLocation]) == "") {
		b.fail(AsLocation, "some rows have a location and some have none").
			Try("fill it in on every row: merged cells come out empty")
	}
	name := cmp.Or(withoutFormulaGuard(written), usual)
	key := names.Fold(name)
	if _, known := b.places[key]; !known {
		b.places[key] = len(b.table)
		b.table = append(b.table, Location{Name: name, Layout: b.layout})
	}
	place := &b.table[b.places[key]]
	if place.Layout != b.layout {
		b.fail(AsItem, "an earlier table is also for %q", name).Try("put a heading of its own above each table")
	}
	return place
}

func (b *builder) addRow(place *Location) {
	g := b.layout.grid
	if len(b.record.cells) > g.width {
		b.fail(AsItem, "the row has %d cells, and the header %d", len(b.record.cells), g.width).
			Try("put quotes around a value that has a %q in it", g.separator)
		return
	}
	row := Row{line: b.record.line, Text: withoutFormulaGuard(b.cell(AsItem)), Quantity: b.quantity()}
	b.readItem(&row)
	b.readLikelihood(&row)
	if b.cell(AsMinRoll) != "" {
		row.MinRoll = new(b.whole(AsMinRoll, -rules.MaxModifier, rules.MaxModifier))
	}
	if text := b.cell(AsKind); text != "" {
		kind, err := rules.Kinds.Parse(text)
		if err != nil {
			b.fail(AsKind, "%s", err).Try("%s", fault.First(err).Hint)
		}
		row.Kind = &kind
	}
	place.Rows = append(place.Rows, row)
}

func (b *builder) readItem(row *Row) {
	row.Item = row.Text
	row.Nothing = meansNothing(row.Text)
	switch {
	case row.Text == "":
		b.fail(AsItem, "the cell is empty").Try(`name the item, write "nothing", or empty the row`)
	case b.catalog == nil || row.Nothing:
	case b.layout.HasQuantities():
		row.identify(b.catalog, row.Text)
	default:
		b.readCountInText(row)
	}
}

// checkItems refuses a location whose rows are too long to be items, as those of
// a table of encounters may be.
func (place *Location) checkItems() error {
	file := place.Layout.file
	for _, row := range place.Rows {
		if len(row.Item) > sheet.MaxName {
			return invalid(file, "row %d: the item's name is past the limit of %d bytes", row.line, sheet.MaxName).
				At(file, row.line, place.Layout.at[AsItem]+1).Try("use a shorter name")
		}
	}
	return nil
}

// readLikelihood takes a row's weight, else its faces, else its chance.
func (b *builder) readLikelihood(row *Row) {
	hasChance := b.cell(AsChance) != ""
	hasFaces := b.cell(AsFaces) != "" || b.cell(AsFirstFace) != ""
	switch {
	case b.cell(AsWeight) != "":
		row.Weight = b.number(AsWeight, 0, MaxWeight)
	case hasFaces || b.layout.hasFaces() && !hasChance:
		b.readFaces(row)
	case hasChance:
		row.chance = b.chance()
		row.Chance = row.chance.value()
		return
	default:
		row.Weight = 1
	}
	if hasChance && !b.layout.hasFaces() { // beside faces, it only spells their odds out
		b.layout.notice("a row with a weight goes by that, and its chance is not read")
	}
}
