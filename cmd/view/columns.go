package view

import (
	"slices"
	"strings"
)

// longestName is the most terminal columns that a name may take in a table.
const longestName = 24

// shortName is the most terminal columns that a name may take where room is
// tight: in a line with several names, or a wide table.
const shortName = 14

// cell is the styled text of one table cell.
type cell []span

func (c cell) width() int {
	columns := 0
	for _, s := range c {
		columns += width(s.text)
	}
	return columns
}

// joined concatenates pieces of styled text, with a separator between them.
func joined(spans []span, separator string) cell {
	var out cell
	for i, s := range spans {
		if i > 0 {
			out = append(out, normal.of(separator))
		}
		out = append(out, s)
	}
	return out
}

// textOf joins pieces of styled text with a separator, and drops their styles.
func textOf(spans []span, separator string) string {
	texts := make([]string, len(spans))
	for i, s := range spans {
		texts[i] = s.text
	}
	return strings.Join(texts, separator)
}

func header(titles ...string) []cell  { return styledRow(faint, titles) }
func plainRow(texts ...string) []cell { return styledRow(normal, texts) }

func styledRow(s style, texts []string) []cell {
	row := make([]cell, len(texts))
	for i, text := range texts {
		row[i] = cell{s.of(text)}
	}
	return row
}

const gutter = 2

// table prints rows in aligned columns. The last cell of a row wraps. If the
// last column would be too narrow, the widest of the other columns are clipped.
func (p *Page) table(indent int, rows [][]cell) {
	widths := columnWidths(rows, Width-indent)
	for _, row := range rows {
		column := indent
		for i, c := range row[:len(row)-1] {
			p.tab(column)
			p.clipped(c, widths[i])
			column += widths[i] + gutter
		}
		p.tab(column)
		p.flow(column, Width, row[len(row)-1]...)
		p.end()
	}
}

// columnWidths returns the width of each table column but the last, narrowed to
// fit the room available.
func columnWidths(rows [][]cell, room int) []int {
	widths, total := measure(rows)
	for ; total > room; total-- {
		widest := slices.Index(widths, slices.Max(widths))
		widths[widest]--
	}
	return widths
}

// naturalWidth returns the width that a table needs for no cell to be clipped.
func naturalWidth(rows [][]cell) int {
	_, total := measure(rows)
	return total
}

// measure returns the width that each table column but the last needs, and the
// table's total width with a minimum for the last column.
func measure(rows [][]cell) (widths []int, total int) {
	const lastAtLeast = 18
	for _, row := range rows {
		for i, c := range row[:len(row)-1] {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = min(Width, max(widths[i], c.width()))
		}
		total = max(total, min(lastAtLeast, row[len(row)-1].width()))
	}
	for _, w := range widths {
		total += w + gutter
	}
	return widths, total
}

func (p *Page) clipped(c cell, room int) {
	isTooWide := c.width() > room
	for _, s := range c {
		if isTooWide && width(s.text) >= room {
			head, _ := fit(s.text, room-1)
			p.put(head+"…", s.style)
			return
		}
		p.put(s.text, s.style)
		room -= width(s.text)
	}
}
