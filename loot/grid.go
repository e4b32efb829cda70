package loot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"jasci/sheet/names"
)

// record is a table row's cells, with spaces trimmed and trailing empty cells
// dropped.
type record struct {
	line  int
	cells []string
}

func newRecord(line int, cells []string) record {
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return record{line, slices.Clone(cells)}
}

func (r record) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

// Format is the syntax that a random table is written in, such as CSV.
type Format string

// The syntaxes that a random table may be written in.
const (
	FormatList  Format = "list"  // plain text with one entry on each line
	FormatTable Format = "table" // a Markdown table, with pipes
	FormatCSV   Format = "CSV"
	FormatJSON  Format = "JSON"
)

// grid is one random table of a file, as rows of text cells. Every file format
// is parsed into grids first.
type grid struct {
	format    Format
	title     string // the heading above the table
	caption   string // any bold line just before the table
	isMinor   bool   // the table may not be meant for rolling, like a list in the GM's notes, so the file's other tables are preferred
	isAside   bool   // the table may not be meant for rolling, and shares its heading with a table that is
	separator rune
	header    record
	width     int // the header's number of cells, with any empty ones at its end
	rows      []record
	strayLine int      // the line number of the first prose found between the table's rows, or 0
	notices   []string // warnings about how the table was read
}

// add appends a row to the table, unless the row is empty, is a divider such as
// |---|---|, or repeats the header.
func (g *grid) add(row record) {
	text := strings.Join(row.cells, "")
	isRule := g.isPipeTable() && strings.Contains(text, "---") && isRule(text)
	if text != "" && !isRule && !slices.EqualFunc(row.cells, g.header.cells, names.Equal) {
		g.rows = append(g.rows, row)
	}
}

func (g *grid) isPipeTable() bool { return g.separator == '|' }

func (g *grid) notice(format string, args ...any) {
	g.notices = withWarning(g.notices, fmt.Sprintf(format, args...), maxFaults)
}

// withWarning adds a warning to a list, unless the list has it already or is full.
func withWarning(list []string, warning string, most int) []string {
	if len(list) >= most || slices.Contains(list, warning) {
		return list
	}
	return append(list, warning)
}

// column returns the cells of one column, leaving out the empty ones.
func (g *grid) column(i int) (cells []string) {
	for _, row := range g.rows {
		if row.cell(i) != "" {
			cells = append(cells, row.cell(i))
		}
	}
	return cells
}

// usedWidth returns how many columns there are, up to the last that has a heading or a cell.
func (g *grid) usedWidth() int {
	used := len(g.header.cells)
	for _, row := range g.rows {
		used = max(used, min(len(row.cells), g.width))
	}
	return used
}

// statedDie returns the die named in the caption or heading above a table, as
// in "Omens (2d4)".
func (g *grid) statedDie() headingDie {
	return cmp.Or(dieNamedIn(g.caption), dieNamedIn(g.title))
}

// hasFacesFirst reports whether most of a table's rows start with die faces.
// Plain numbers could be anything, so they count as faces only if they ascend
// as a die's faces do.
func (g *grid) hasFacesFirst() bool {
	heading := g.header.cell(0)
	faces := onlyFaces(g.column(0))
	switch {
	case 2*len(faces) <= len(g.rows) || isHarmless(heading):
		return false
	case hasRange(faces) || dieNamedIn(heading).Expr != nil || hasWord(heading, "roll"):
		return true
	case slices.Contains(numberHeadings, keyOf(heading)):
		return countsUp(faces) || g.statedDie().Expr != nil && rise(faces)
	}
	return fillsDie(faces)
}
