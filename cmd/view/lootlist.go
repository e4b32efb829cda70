package view

import (
	"cmp"
	"strconv"

	"jasci/loot"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Locations lists loot tables: the names of several places to search, or the
// rows of one place's table.
type Locations struct {
	Head
	Locations loot.Table    `json:"locations"`
	Columns   []loot.Column `json:"columns"` // how each column of the GM's own loot file was read
	Warnings  []string      `json:"warnings"`

	Own loot.Table `json:"-"`
}

// NewLocations lists the GM's own loot tables and the built-in ones, and says
// how the columns of the GM's file were read.
func NewLocations(head Head, own loot.Table) *Locations {
	faults := own.Faults()
	l := &Locations{Head: head, Locations: own.Over(loot.BuiltIn()), Own: own}
	for _, layout := range own.Layouts() {
		l.Columns = append(l.Columns, layout.Columns...)
		l.Warnings = append(l.Warnings, layout.Notices()...)
	}
	for _, err := range faults {
		if err != nil {
			l.Warnings = append(l.Warnings, fault.First(err).Error())
		}
	}
	return l
}

func (l *Locations) Text(p *Page) {
	if len(l.Locations) == 1 {
		p.location(&l.Locations[0])
	} else {
		p.locationNames(l.Locations)
	}
	if len(l.Locations) > 1 && len(l.Own) == 1 {
		p.end()
		p.location(&l.Own[0])
	}
	if len(l.Columns) > 0 {
		p.end()
		p.columns(l.Columns)
	}
	p.warnings(l.Warnings)
}

func (p *Page) locationNames(table loot.Table) {
	var rows [][]cell
	for _, place := range table {
		rows = append(rows, plainRow(place.Name, count(len(place.Rows), "row")))
	}
	p.table(0, rows)
}

func (p *Page) location(place *loot.Location) {
	p.line(0, strong.of(place.Name))
	likelihood := "weight"
	if place.Die != nil {
		likelihood = place.Die.String()
	}
	rows := [][]cell{header("item", likelihood, "quantity", "min roll")}
	for _, row := range place.Rows {
		least := ""
		if row.MinRoll != nil {
			least = strconv.Itoa(*row.MinRoll)
		}
		rows = append(rows, plainRow(row.Item, likelihoodText(&row), row.Quantity.String(), least))
	}
	p.table(2, rows)
}

func likelihoodText(row *loot.Row) string {
	switch {
	case row.Faces != "":
		return row.Faces
	case row.Chance > 0:
		return percent(row.Chance) + " of searches"
	}
	return strconv.FormatFloat(row.Weight, 'f', -1, 64)
}

var roleWords = map[loot.Role]string{
	loot.Unread:      "not read",
	loot.AsWeight:    "weight: how likely a row is",
	loot.AsFaces:     "the faces that give a row",
	loot.AsFirstFace: "the first face that gives a row",
	loot.AsLastFace:  "the last face that gives a row",
	loot.AsChance:    "chance: each row is tried once",
	loot.AsLeast:     "the least quantity",
	loot.AsMost:      "the greatest quantity",
	loot.AsMass:      "mass, and so not a likelihood",
	loot.AsText:      "more of the result",
}

func (p *Page) columns(columns []loot.Column) {
	rows := [][]cell{header("column", "read as")}
	for _, column := range columns {
		role := cmp.Or(roleWords[column.ReadAs], names.Words(column.ReadAs.String()))
		rows = append(rows, plainRow(column.Heading, role))
	}
	p.table(0, rows)
}
