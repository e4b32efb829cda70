package loot

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Limits on one file.
const (
	MaxRows       = 100_000
	maxCells      = 16_384 // in a row: as many as a spreadsheet has columns
	maxHeaderLine = 100
	maxFaults     = 20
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
	title     string // in Markdown, the heading above it
	separator rune
	header    record
	width     int // of the header, with any empty headings at its end
	rows      []record
}

// add takes a row, unless it is empty or is the header again.
func (g *grid) add(row record) {
	if len(row.cells) > 0 && !slices.EqualFunc(row.cells, g.header.cells, names.Equal) {
		g.rows = append(g.rows, row)
	}
}

// Read parses the tables in a CSV or Markdown file. The error lists the cells that
// cannot be read. Given a catalog, it finds the items there and counts in their text.
func Read(catalog *rules.Tables, file string, data []byte) (Table, error) {
	if isSpreadsheet(file, data) {
		return nil, invalid(file, "this is a spreadsheet program's own file").
			Try(`export it as CSV ("CSV UTF-8" in Excel), and name that file`)
	}
	text, err := doc.Text(file, data)
	if err != nil {
		return nil, err
	}
	if _, err := doc.ParseAny(file, data); err == nil && strings.ContainsAny(text, "{") {
		return nil, invalid(file, "this is JSON, and not a table").Suggest(fault.ImportTable).For(file)
	}
	grids, err := findGrids(file, doc.Unix(text))
	if err != nil {
		return nil, err
	}
	b := newBuilder(catalog, file)
	for _, g := range grids {
		if err := b.addGrid(g, len(grids) > 1); err != nil {
			return nil, err
		}
	}
	return b.finish()
}

func isSpreadsheet(file string, data []byte) bool {
	isZip := bytes.HasPrefix(data, []byte("PK\x03\x04"))
	return isZip || slices.Contains([]string{".xlsx", ".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(file)))
}

func findGrids(file, text string) ([]*grid, error) {
	if err := checkWidth(file, text); err != nil {
		return nil, err
	}
	if grids := markdownGrids(text); len(grids) > 0 {
		return grids, nil
	}
	g, err := csvGrid(file, text)
	return []*grid{g}, err
}

// checkWidth refuses a line of too many cells, before anything collects them.
func checkWidth(file, text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(line) < maxCells {
			continue
		}
		for _, separator := range separators {
			if strings.Count(line, string(separator)) >= maxCells {
				return tooWide(file, number)
			}
		}
	}
	return nil
}

func invalid(file, format string, args ...any) *fault.Error {
	return fault.New(fault.FileInvalid, format, args...).In(file)
}

func tooWide(file string, line int) error {
	return invalid(file, "the row is past the limit of %d cells", maxCells).At(file, line, 0).
		Try("remove the spare columns")
}

func tooLong(file string) error {
	return invalid(file, "the file is past the limit of %d rows", MaxRows).Suggest(fault.SplitTable)
}
