package loot

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// record is a row of cells, trimmed, and without any empty ones at its end.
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

// grid is one table of a file, as text.
type grid struct {
	title   string // in Markdown, the heading above it
	caption string // and any bold line just before it
	// isMinor says that it may not be meant for rolling, as a list may not. It is used if it is named.
	isMinor   bool
	separator rune
	header    record
	width     int // of the header, with any empty headings at its end
	rows      []record
	strayLine int // the first that stands among the rows, and is not one
}

// add takes a row, unless it is empty, is a rule such as |---|---|, or is the header again.
func (g *grid) add(row record) {
	text := strings.Join(row.cells, "")
	isRule := g.isPipeTable() && strings.Contains(text, "---") && strings.Trim(text, "-:") == ""
	if text != "" && !isRule && !slices.EqualFunc(row.cells, g.header.cells, names.Equal) {
		g.rows = append(g.rows, row)
	}
}

func (g *grid) isPipeTable() bool { return g.separator == '|' }

// column returns the cells under a heading, but for empty ones.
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

var inBrackets = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s*\(([^()]*)\):?$`) })

// statedDie returns the one in brackets after the caption or the title, as in "Omens (2d4)", or nil.
func (g *grid) statedDie() *dice.Expr {
	parts := inBrackets().FindStringSubmatch(cmp.Or(g.caption, g.title))
	if parts == nil {
		return nil
	}
	return dieOf(parts[1])
}
