package loot

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// A row's weight, or relative likelihood, runs from 0 to MaxWeight, and is kept
// to six decimal places.
const (
	MaxWeight   = 1_000_000
	weightParts = 1_000_000
)

// builder turns the cells of one written table into Locations to roll on, and
// collects the errors in those cells.
type builder struct {
	catalog    *rules.Tables
	file       string
	layout     *Layout
	chances    chanceStyle
	table      Table
	places     map[string]int // each location's index in the table field, by its normalized name
	quantities map[string]*dice.Expr
	faults     fault.List
	record     record // the row that is being read
}

// build turns the written tables of a file into Locations to roll on. A table
// that cannot be read does not hinder the others: its error is reported only
// when that table is used.
func build(catalog *rules.Tables, file string, grids []*grid) (Table, error) {
	rows := 0
	for _, g := range grids {
		rows += len(g.rows)
	}
	if rows > MaxRows {
		return nil, tooLong(file)
	}
	var table Table
	for _, g := range withoutAsides(grids) {
		places, err := readGrid(catalog, file, g)
		if err != nil {
			places = Table{unusable(file, g, err)}
		}
		table = append(table, places...)
	}
	if len(table) == 1 && table[0].Fault() != nil {
		return nil, table[0].Fault()
	}
	return table, table.nameLocations()
}

// unusable returns a placeholder for a table that cannot be read. Using the
// placeholder gives the error.
func unusable(file string, g *grid, err error) Location {
	return Location{Layout: &Layout{file: file, grid: g}, check: func() error { return err }}
}

func readGrid(catalog *rules.Tables, file string, g *grid) (Table, error) {
	if len(g.rows) == 0 {
		return nil, invalid(file, "there are no rows under the header").At(file, g.header.line, 0).
			Try("add a row for each item")
	}
	if g.strayLine > 0 {
		return nil, invalid(file, "this line is inside a table, and is not a row").At(file, g.strayLine, 0).
			Try("keep each row on one line, and put an empty line after the table")
	}
	g.splitOffFaces()
	layout, err := newLayout(catalog, file, g)
	if err != nil {
		return nil, err
	}
	return layout.read()
}

// read parses a table's rows, and groups them into a Location for each name in
// the location column. With no such column there is one Location, not yet
// named.
func (l *Layout) read() (Table, error) {
	b := &builder{catalog: l.catalog, file: l.file, layout: l, chances: l.chanceStyle()}
	b.places = map[string]int{}
	b.quantities = map[string]*dice.Expr{}
	for _, row := range l.grid.rows {
		b.record = row
		b.addRow(b.location())
		if len(b.faults) >= maxFaults {
			break
		}
	}
	for i := range b.table {
		if place := &b.table[i]; len(b.faults) == 0 {
			b.chooseDie(place)
			b.checkQuantitiesAreNotFaces(place)
		}
	}
	if len(b.faults) > 0 {
		return nil, b.faults
	}
	return b.table, nil
}

func (b *builder) cell(role Role) string { return b.record.cell(b.layout.at[role]) }

// fail records an error in the table row being read, at the column with the
// given role, such as the weight column.
func (b *builder) fail(role Role, format string, args ...any) *fault.Error {
	return b.failAt(b.record.line, role, format, args...)
}

func (b *builder) failAt(line int, role Role, format string, args ...any) *fault.Error {
	err := b.layout.badCell(line, role, format, args...)
	b.faults = append(b.faults, err)
	return err
}

// badCell returns the error for one cell of a table, given the cell's line and
// its column's role.
func (l *Layout) badCell(line int, role Role, format string, args ...any) *fault.Error {
	column := l.at[role]
	heading := role.String()
	if column >= 0 && !names.Equal(heading, l.Columns[column].Heading) {
		heading = cmp.Or(names.Clip(l.Columns[column].Heading), strconv.Itoa(column+1))
	}
	return invalid(l.file, "row %d, column %s: %s", line, heading, fmt.Sprintf(format, args...)).
		At(l.file, line, max(0, column)+1).Try("correct the cell")
}

func (b *builder) location() *Location {
	written := strings.TrimRight(b.cell(AsLocation), ".")
	if (written == "") != (b.layout.grid.rows[0].cell(b.layout.at[AsLocation]) == "") {
		b.fail(AsLocation, "some rows have a location and some have none").
			Try("fill it in on every row: merged cells come out empty")
	}
	name := withoutFormulaGuard(written)
	key := names.Fold(name)
	if _, known := b.places[key]; !known {
		b.places[key] = len(b.table)
		b.table = append(b.table, Location{Name: name, Layout: b.layout})
	}
	return &b.table[b.places[key]]
}

func (b *builder) addRow(place *Location) {
	g := b.layout.grid
	if len(b.record.cells) > g.width {
		err := b.fail(AsItem, "the row has %d cells, and the header %d", len(b.record.cells), g.width).
			Try("put quotes around a value that has a %q in it", g.separator)
		if g.isPipeTable() {
			err.Try(`inside a cell, write \| for |`)
		}
		return
	}
	row := Row{record: b.record, Quantity: b.quantity()}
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
	cells := row.cellsIn(b.layout, b.layout.textColumns())
	row.Text = joinCells(cells)
	row.Item = row.Text
	row.Nothing = !slices.ContainsFunc(cells, func(cell Cell) bool { return !meansNothing(cell.Text) })
	if item := withoutFormulaGuard(b.cell(AsItem)); item != "" {
		row.Item = item
		row.Nothing = meansNothing(item)
	}
	isBlank := !slices.ContainsFunc(b.layout.textColumns(), func(column int) bool { return row.cell(column) != "" })
	switch {
	case isBlank && !b.layout.isOneColumn:
		b.fail(AsItem, "the cell is empty").Try(`name the item, write "nothing", or empty the row`)
	case b.catalog == nil || row.Nothing || !b.layout.has(AsItem):
	case b.layout.hasQuantities():
		row.identify(b.catalog, row.Item)
	default:
		b.readCountInText(row)
	}
}

// checkItems refuses to search a table for loot if its rows are not items, as
// in a table of encounters.
func (place *Location) checkItems() error {
	l := place.Layout
	if !l.has(AsItem) {
		return l.badHeader("the header does not say which column has the items").
			Try(`head that column "item", or give its heading as the location`)
	}
	for _, row := range place.Rows {
		switch {
		case row.cell(l.at[AsItem]) == "" && !row.Nothing:
			return l.badCell(row.line, AsItem, "the item's cell is empty").Try(`name the item, or write "nothing"`)
		case row.isCountUnclear:
			return l.badCell(row.line, AsItem, "it is not clear where the amount ends in %q", names.Clip(row.Text)).
				Try("write the amount without spaces, as in 1d4-1")
		case len(row.Item) > sheet.MaxName:
			return l.badCell(row.line, AsItem, "the item's name is past the limit of %d bytes", sheet.MaxName).
				Try("use a shorter name")
		}
	}
	return nil
}

// readLikelihood reads how likely a table row is: from its weight, else its die
// faces, else its chance.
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
	if hasChance && !b.layout.hasFaces() { // in a table with die faces, a chance column only restates their odds
		b.layout.grid.notice("a row with a weight goes by that, and its chance is not read")
	}
}

func (b *builder) readFaces(row *Row) {
	role := b.layout.facesRole()
	row.Faces = withoutFormulaGuard(b.cell(role))
	if last := b.cell(AsLastFace); last != "" {
		row.Faces += "-" + last
	}
	faces, ok := parseFaces(row.Faces)
	if row.Faces == "" {
		b.fail(role, "the row has no faces").Try("give every row its faces, such as 7 or 01-70")
	} else if !ok {
		b.fail(role, "%q is not a face or a range of faces", names.Clip(row.Faces)).
			Try("write such as 7 or 01-70; a spreadsheet turns 1-3 into a date unless the column is formatted as text")
	}
	row.faces = faces
}
