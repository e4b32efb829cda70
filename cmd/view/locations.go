package view

import (
	"cmp"
	"strconv"

	"jasci/loot"
	"jasci/roll/dice"
	"jasci/sheet/names"
)

// Locations lists Loot Sheets: the names of several, or the rows of one.
type Locations struct {
	Head
	Locations loot.Table    `json:"locations"`
	Columns   []loot.Column `json:"columns"` // of the GM's own file
	Warnings  []string      `json:"warnings"`

	Own loot.Table `json:"-"`
}

// NewLocations lists some locations, and says how the GM's own file was read.
func NewLocations(head Head, listed, own loot.Table) *Locations {
	l := &Locations{Head: head, Locations: listed, Own: own}
	for _, layout := range own.Layouts() {
		l.Columns = append(l.Columns, layout.Columns...)
		l.Warnings = append(l.Warnings, layout.Notices...)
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
}

func (p *Page) columns(columns []loot.Column) {
	rows := [][]cell{header("column", "read as")}
	for _, column := range columns {
		role := cmp.Or(roleWords[column.ReadAs], names.Words(column.ReadAs.String()))
		rows = append(rows, plainRow(column.Heading, role))
	}
	p.table(0, rows)
}

// TableRolls is the result of table.
type TableRolls struct {
	*Report
	Location string        `json:"location"`
	Die      *dice.Expr    `json:"die,omitzero"` // whose faces give the rows
	Times    int           `json:"times"`
	Results  []TableResult `json:"results"`

	place *loot.Location
}

// TableResult is a row that has come up.
type TableResult struct {
	Text     string `json:"text"`
	Roll     int    `json:"roll"`            // which of the times, from 1
	Rolled   *int   `json:"rolled,omitzero"` // on the table's die
	Quantity string `json:"quantity,omitzero"`
}

// NewTableRolls starts the result of rolls on a table.
func NewTableRolls(report *Report, place *loot.Location) *TableRolls {
	return &TableRolls{Report: report, Location: place.Name, Die: place.Die, place: place}
}

// Add takes the results of one roll.
func (t *TableRolls) Add(results []loot.Result) {
	t.Times++
	for _, result := range results {
		entry := TableResult{Text: result.Text, Roll: t.Times}
		if result.Row.Faces != "" {
			entry.Rolled = new(result.Rolled)
		}
		if quantity := result.Row.Quantity.String(); t.place.Layout.HasQuantities() && quantity != "1" {
			entry.Quantity = quantity
		}
		t.Results = append(t.Results, entry)
	}
}

func (t *TableRolls) Text(p *Page) {
	rest := t.Results
	for roll := 1; roll <= t.Times; roll++ {
		end := 0
		for end < len(rest) && rest[end].Roll == roll {
			end++
		}
		p.line(0, t.roll(rest[:end])...)
		rest = rest[end:]
	}
	t.footer(p)
}

func (t *TableRolls) roll(results []TableResult) cell {
	if len(results) == 0 {
		return cell{faint.of("nothing")}
	}
	var line cell
	if rolled := results[0].Rolled; rolled != nil {
		line = append(line, faint.f("%s (%d)  ", t.Die, *rolled))
	}
	texts := make([]span, len(results))
	for i, result := range results {
		texts[i] = normal.of(result.Text)
		if result.Quantity != "" {
			texts[i] = normal.of(result.Quantity + " × " + result.Text)
		}
	}
	return append(line, joined(texts, "; ")...)
}
