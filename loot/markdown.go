package loot

import (
	"slices"
	"strings"
)

// markdownGrids returns the pipe tables in a text, other than those with no
// heading that a table to roll on would have.
func markdownGrids(text string) []*grid {
	if !strings.Contains(text, "|") {
		return nil
	}
	var grids []*grid
	var open *grid
	var title, previous string
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimSpace(line)
		switch {
		case open != nil && strings.Contains(line, "|"):
			open.add(newRecord(number, pipeCells(line)))
		case isRule(line) && strings.Contains(previous, "|"):
			cells := pipeCells(previous)
			open = &grid{title: title, separator: '|', header: newRecord(number-1, cells), width: len(cells)}
			grids = append(grids, open)
		case strings.HasPrefix(line, "#"):
			title = strings.Trim(line, "# ")
			open = nil
		default:
			open = nil
		}
		previous = line
	}
	return slices.DeleteFunc(grids, func(g *grid) bool {
		return len(g.rows) == 0 || headerScore(g.header, g.rows[0]) == 0
	})
}

// isRule reports whether a line is the |---|---| under a header.
func isRule(line string) bool {
	return strings.Contains(line, "|") && strings.Contains(line, "-") && strings.Trim(line, "|-: \t") == ""
}

// pipeCells splits a row. Quotation marks mean nothing here, and \| is a plain bar.
func pipeCells(line string) []string {
	const bar = "\x00" // which no text has
	line = strings.ReplaceAll(line, `\|`, bar)
	line = strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|")
	cells := strings.Split(line, "|")
	for i, cell := range cells {
		cells[i] = withoutEmphasis(strings.TrimSpace(strings.ReplaceAll(cell, bar, "|")))
	}
	return cells
}

// withoutEmphasis takes the marks off a cell that is all bold, italic or code.
func withoutEmphasis(cell string) string {
	for len(cell) > 2 && cell[0] == cell[len(cell)-1] && strings.ContainsAny(cell[:1], "*_`") {
		cell = cell[1 : len(cell)-1]
	}
	return cell
}
