package view

import (
	"fmt"
	"strings"

	"jasci/loot"
	"jasci/roll/dice"
	"jasci/sheet/fault"
)

// TableRolls is the result of jasci table, which rolls on a random table.
type TableRolls struct {
	*Report
	Location string        `json:"location"`
	Die      *dice.Expr    `json:"die,omitzero"` // the die whose faces pick the rows, if the table has a die
	Bonus    int           `json:"bonus,omitzero"`
	Times    int           `json:"times"`
	Results  []TableResult `json:"results"`
}

// TableResult is a row that was rolled on a random table.
type TableResult struct {
	loot.Result
	Roll  int  `json:"roll"`           // which of the command's rolls on the table gave this row, counted from 1
	Total *int `json:"total,omitzero"` // the roll of the table's die, plus any bonus
}

// NewTableRolls makes an empty result for rolls on a random table.
func NewTableRolls(report *Report, place *loot.Location, bonus int) *TableRolls {
	return &TableRolls{Report: report, Location: place.Name, Die: place.Die, Bonus: bonus}
}

// Add records the rows that one roll on the table gave.
func (t *TableRolls) Add(results []loot.Result) {
	t.Times++
	for _, result := range results {
		entry := TableResult{Result: result, Roll: t.Times}
		if result.Row.Faces != "" {
			entry.Total = new(result.Total)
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
	if rolled := results[0].Total; rolled != nil {
		line = append(line, faint.f("%s (%d)  ", t.Die.Plus(t.Bonus), *rolled))
	}
	for i := range results {
		if i > 0 {
			line = append(line, normal.of("; "))
		}
		line = append(line, resultText(&results[i].Result)...)
	}
	return line
}

// resultText formats a rolled table row, with any quantity first. Cells after
// the first, and bare numbers, are labelled with their column headings.
func resultText(result *loot.Result) cell {
	if len(result.Shown) == 0 {
		return cell{faint.of("nothing")}
	}
	var text cell
	if result.Count != nil {
		text = append(text, normal.of(quantityText(result)+" × "))
	}
	for i, c := range result.Shown {
		if i > 0 {
			text = append(text, normal.of("; "))
		}
		if i > 0 && c.Heading != "" || c.NeedsHeading {
			text = append(text, faint.of(c.Heading+": "))
		}
		text = append(text, normal.of(c.Text))
	}
	return text
}

func quantityText(result *loot.Result) string {
	if result.Row.Quantity.Dice() == 0 {
		return result.Quantity
	}
	return fmt.Sprintf("%s (%d)", result.Quantity, *result.Count)
}

// Contents lists the random tables in a file.
type Contents struct {
	Head
	Tables []Listed `json:"tables"`
}

// Listed describes one random table in a file.
type Listed struct {
	Name    string      `json:"name"`
	Die     *dice.Expr  `json:"die,omitzero"`
	ReadAs  loot.Format `json:"read_as"`
	Rows    int         `json:"rows"`
	Columns []string    `json:"columns"`
	Fault   string      `json:"fault,omitzero"` // why the table cannot be rolled on
}

// NewContents builds the listing of a file's random tables.
func NewContents(head Head, table loot.Table) *Contents {
	contents := &Contents{Head: head}
	for i, err := range table.Faults() {
		place := &table[i]
		listed := Listed{
			Name:    place.Title(),
			Die:     place.Die,
			ReadAs:  place.Layout.Format(),
			Rows:    len(place.Rows),
			Columns: place.Layout.Headings(),
		}
		if err != nil {
			listed.Fault = fault.First(err).Message
		}
		contents.Tables = append(contents.Tables, listed)
	}
	return contents
}

func (c *Contents) Text(p *Page) {
	var rows [][]cell
	for _, table := range c.Tables {
		size := count(table.Rows, "row")
		if table.Die != nil {
			size = table.Die.String() + ", " + size
		}
		row := plainRow(table.Name, size, string(table.ReadAs), strings.Join(table.Columns, ", "))
		if table.Fault != "" {
			row[1] = cell{wary.of("unusable")}
			row[3] = cell{normal.of(table.Fault)}
		}
		rows = append(rows, row)
	}
	p.table(0, rows)
}
