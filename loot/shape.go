package loot

import (
	"slices"

	"jasci/sheet/names"
)

// This file turns the shapes that people give a table into one: a header, and a row for each result.

// anyDie heads faces whose die is to be worked out.
const anyDie = "roll"

// mendHeader finds the real header of a pipe table. Markdown demands one, so people leave it empty or put a row in it.
func (g *grid) mendHeader() {
	switch {
	case len(g.rows) == 0:
		return
	case len(g.header.cells) == 0 && g.firstRowIsHeader():
		g.header = g.rows[0]
		g.rows = slices.DeleteFunc(g.rows[1:], func(row record) bool { return slices.Equal(row.cells, g.header.cells) })
	case isFaces(g.header.cell(0)):
		g.rows = slices.Insert(g.rows, 0, g.header)
		g.header.cells = nil
	}
}

func (g *grid) firstRowIsHeader() bool {
	return isKnownHeading(g.rows[0].cell(0)) || g.startsWithFaces(1) && !g.startsWithFaces(0)
}

// startsWithFaces reports whether the first cell of a row is faces.
func (g *grid) startsWithFaces(row int) bool {
	return row < len(g.rows) && isFaces(g.rows[row].cell(0))
}

// straighten gives a table a row for each result, if its faces run across the
// top or it is folded in halves or thirds.
func (g *grid) straighten() {
	if len(g.header.cells) == 0 && len(g.rows) > 1 && runsAcross(g.rows[0]) {
		g.header = g.rows[0]
		g.rows = g.rows[1:]
	}
	if runsAcross(g.header) && len(g.rows) > 0 {
		g.turn()
		return
	}
	g.unfold()
	if len(g.header.cells) == 0 && g.width > 1 && areFaces(g.column(0)) {
		g.header.cells = []string{anyDie}
	}
}

// runsAcross reports whether a row is rising faces, after any label.
func runsAcross(row record) bool {
	faces := row.cells
	if hasLabel(row) {
		faces = faces[1:]
	}
	return len(faces) > 1 && areFaces(faces) && rise(faces)
}

func hasLabel(row record) bool { return len(row.cells) > 0 && !isFaces(row.cells[0]) }

// turn makes a row of each column. A long table may come in bands, each with its own row of faces.
func (g *grid) turn() {
	first := 0
	header := record{g.header.line, []string{anyDie}}
	if hasLabel(g.header) {
		if g.startsWithFaces(0) { // the table takes two dice, and newLayout refuses it
			return
		}
		first = 1
		if isDie(g.header.cell(0)) {
			header.cells[0] = g.header.cell(0)
		}
	}
	bands := [][]record{{g.header}}
	for _, row := range g.rows {
		if last := len(bands) - 1; len(bands[last]) > 1 && runsAcross(row) && continues(bands[last][0], row, first) {
			bands = append(bands, nil)
		}
		bands[len(bands)-1] = append(bands[len(bands)-1], row)
	}
	g.rows = nil
	g.width = 0
	for _, band := range bands {
		g.addTurned(band, first)
	}
	for _, row := range bands[0][1:] {
		header.cells = append(header.cells, row.cell(first-1))
	}
	g.header = header
}

// continues reports whether a row of faces carries on above the last face of an
// earlier row.
func continues(faces, row record, first int) bool {
	return rise([]string{faces.cells[len(faces.cells)-1], row.cell(first)})
}

func (g *grid) addTurned(band []record, first int) {
	g.width = max(g.width, len(band))
	widest := slices.MaxFunc(band, func(a, b record) int { return len(a.cells) - len(b.cells) })
	for column := first; column < len(widest.cells); column++ {
		cells := make([]string, len(band))
		for i, row := range band {
			cells[i] = row.cell(column)
		}
		g.rows = append(g.rows, newRecord(band[0].line, cells))
	}
}

// unfold stacks the parts of a table that stand side by side under repeated
// headings.
func (g *grid) unfold() {
	starts := g.folds()
	if len(starts) < 2 {
		return
	}
	width := starts[1]
	var rows []record
	for _, start := range starts {
		for _, row := range g.rows {
			part := row.cells[min(start, len(row.cells)):]
			if start != starts[len(starts)-1] {
				part = part[:min(width, len(part))]
			}
			if part := newRecord(row.line, part); len(part.cells) > 0 {
				rows = append(rows, part)
			}
		}
	}
	g.rows = rows
	g.width = width
	g.header = newRecord(g.header.line, g.header.cells[:min(width, len(g.header.cells))])
}

// folds returns the first column of each part of a folded table, provided that
// the faces go on from each part to the next.
func (g *grid) folds() []int {
	if len(g.rows) == 0 {
		return nil
	}
	var starts []int
	var faces []string
	for column := range g.width {
		isAlike := names.Equal(g.header.cell(column), g.header.cell(0))
		if isAlike && isFaces(g.rows[0].cell(column)) {
			starts = append(starts, column)
		}
	}
	if len(starts) < 2 {
		return nil
	}
	width := starts[1]
	if lacksResults := width < 2 || starts[len(starts)-1] == g.width-1; lacksResults {
		return nil
	}
	for i, start := range starts {
		heading := g.header.cell(start + 1)
		if start != i*width || heading != "" && !names.Equal(heading, g.header.cell(1)) {
			return nil
		}
		faces = append(faces, g.column(start)...)
	}
	if isRepeated := len(slices.Compact(slices.Sorted(slices.Values(faces)))) < len(faces); isRepeated {
		return nil
	}
	return starts
}
