package loot

import (
	"slices"

	"jasci/sheet/names"
)

// This file rearranges random tables that are written sideways or in
// side-by-side parts into one shape: a header, and a row for each result.

// anyDie is the heading given to a column of die faces when no die is named, so
// that the die is guessed from the faces.
const anyDie = "roll"

// mendHeader finds the real header of a Markdown table. Markdown demands a
// header row, so people leave it empty or put data in it.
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

// startsWithFaces reports whether a row's first cell holds die faces, such as
// 1-3.
func (g *grid) startsWithFaces(row int) bool {
	return row < len(g.rows) && isFaces(g.rows[row].cell(0))
}

// straighten rearranges a table to have one row for each result, if its die
// faces run across the top or it is written in side-by-side parts.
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

// runsAcross reports whether a row is ascending die faces, after any label, as
// at the top of a table written sideways.
func runsAcross(row record) bool {
	faces := row.cells
	if hasLabel(row) {
		faces = faces[1:]
	}
	return len(faces) > 1 && areFaces(faces) && rise(faces)
}

func hasLabel(row record) bool { return len(row.cells) > 0 && !isFaces(row.cells[0]) }

// turn transposes a table that is written sideways. A long table may be in
// several blocks, one under another, each with its own row of die faces.
func (g *grid) turn() {
	first := 0
	header := record{g.header.line, []string{anyDie}}
	if hasLabel(g.header) {
		if g.startsWithFaces(0) { // die faces run both across and down, which newLayout refuses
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

// continues reports whether a row of die faces in a sideways table starts
// higher than an earlier row of faces ended.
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

// folds returns the first column of each part of a table that is written in
// side-by-side parts. It returns nil if any die faces repeat, since the parts
// are then separate tables.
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
