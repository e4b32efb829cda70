package loot

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// MaxRows is the most rows in one Loot Sheet.
const MaxRows = 100_000

type column int

const (
	locationColumn column = iota
	itemColumn
	weightColumn
	quantityColumn
	minRollColumn
	kindColumn

	numColumns = iota
)

// columns has a name for each column, then their synonyms.
var (
	columns  = names.List{Names: []string{"location", "item", "weight", "quantity", "min_roll", "kind", "qty", "minimum_roll"}}
	synonyms = []column{quantityColumn, minRollColumn}
)

// header is where a sheet's table starts, and how it is laid out.
type header struct {
	comma rune
	line  int
	cells []string
	at    [numColumns]int // each column's position, or -1
	known int
}

func newReader(text string, comma rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace, r.ReuseRecord = comma, -1, comma != '\t', true
	return r
}

// findHeader returns the line, among the first, that names the most columns
// with any separator, and the text after it.
func findHeader(text string) (best *header, body string) {
	const searched = 100
	line := 0
	for row := range strings.Lines(text) {
		if line, text = line+1, text[len(row):]; line > searched || best != nil && best.known > 2 {
			break
		}
		folded := names.Fold(row)
		for _, comma := range ",;\t" {
			if !strings.Contains(folded, "item") || strings.Count(row, string(comma)) > maxCells {
				continue
			}
			cells, _ := newReader(trimAfterQuotes(row, byte(comma)), comma).Read() // a title need not be valid CSV
			h := newHeader(comma, line, cells)
			if h.at[itemColumn] >= 0 && (best == nil || h.known > best.known) {
				best, body = h, text
			}
		}
	}
	return best, body
}

// maxCells is the most cells in a row: as many as a spreadsheet has columns.
const maxCells = 16_384

func newHeader(comma rune, line int, cells []string) *header {
	h := &header{comma: comma, line: line, cells: cells, at: [numColumns]int{-1, -1, -1, -1, -1, -1}}
	for i, cell := range cells {
		if c, ok := columnNamed(cell); ok && h.at[c] < 0 {
			h.at[c], h.known = i, h.known+1
		}
	}
	return h
}

func columnNamed(cell string) (c column, ok bool) {
	i := columns.Index(cell)
	if i >= numColumns {
		return synonyms[i-numColumns], true
	}
	return column(i), i >= 0
}

func (c column) named(cell string) bool {
	named, ok := columnNamed(cell)
	return ok && named == c
}

// check refuses a header that would have a column silently ignored.
func (h *header) check(file string) error {
	for i, cell := range h.cells {
		for c, name := range columns.Names[:numColumns] {
			switch {
			case column(c).named(cell) && h.at[c] != i:
				return fault.New(fault.FileInvalid, "two columns are named %s", name).At(file, h.line, 0).Try("rename one of them")
			case h.at[c] < 0 && doc.SlipOf(cell, name):
				return fault.New(fault.FileInvalid, "unknown column %q", cell).At(file, h.line, 0).
					Try("did you mean %q? A column of your own must differ more from it", name)
			}
		}
	}
	return nil
}

// Read parses a Loot Sheet. The error lists the cells that cannot be read.
func Read(file string, data []byte) (Table, error) {
	text, err := doc.Text(file, data)
	if err != nil {
		return nil, err
	}
	h, body := findHeader(doc.Unix(text))
	if h == nil {
		return nil, fault.New(fault.FileInvalid, `no header row with an "item" column`).At(file, 0, 0).
			Try("start the table with a row such as: location,item,weight,quantity,min_roll,kind")
	}
	if err := h.check(file); err != nil {
		return nil, err
	}
	body = trimAfterQuotes(body, byte(h.comma))
	p := rowParser{header: h, file: file, places: map[string]int{}, quantities: map[string]*dice.Expr{}}
	if err := p.readAll(body); err != nil {
		return nil, err
	}
	if len(p.table) == 0 {
		return nil, fault.New(fault.FileInvalid, "there are no rows under the header").At(file, h.line, 0).Try("add a row for each item")
	}
	return p.table, nil
}

// trimAfterQuotes removes the spaces between a closing quote and the end of its
// cell, which people type and the CSV reader refuses.
func trimAfterQuotes(text string, comma byte) string {
	var out strings.Builder
	inside := false
	for piece := range strings.SplitAfterSeq(text, `"`) {
		rest := strings.TrimLeft(piece, " ")
		if !inside && (rest == "" || rest[0] == comma || rest[0] == '\n') {
			piece = rest
		}
		out.WriteString(piece)
		inside = !inside
	}
	return out.String()
}

// checkWidth refuses a row of too many cells, before the CSV reader collects them.
func (p *rowParser) checkWidth(body string) error {
	line, cells, quoted := p.header.line+1, 1, false
	for _, c := range []byte(body) {
		switch {
		case c == '"':
			quoted = !quoted
		case c == '\n':
			if line++; !quoted {
				cells = 1
			}
		case c == byte(p.comma) && !quoted:
			if cells++; cells > maxCells {
				return fault.New(fault.FileInvalid, "the row is past the limit of %d cells", maxCells).At(p.file, line, 0).
					Try("remove the spare columns")
			}
		}
	}
	return nil
}

func (p *rowParser) readAll(body string) error {
	if err := p.checkWidth(body); err != nil {
		return err
	}
	const maxFaults = 20
	for r := newReader(body, p.comma); len(p.faults) < maxFaults; {
		cells, err := r.Read()
		if err == io.EOF {
			break
		}
		if e, ok := errors.AsType[*csv.ParseError](err); ok {
			return fault.New(fault.FileInvalid, "row %d: a quotation mark is out of place", p.header.line+e.StartLine).
				At(p.file, p.header.line+e.Line, e.Column).Try(`put the whole cell in quotes, and double those inside it: "6"" nail"`)
		}
		line, _ := r.FieldPos(0)
		p.readRow(p.header.line+line, cells)
		if p.rows > MaxRows {
			return fault.New(fault.FileInvalid, "the sheet is past the limit of %d rows", MaxRows).At(p.file, 0, 0).Try("split it, and choose with --table")
		}
	}
	if len(p.faults) > 0 {
		return p.faults
	}
	return nil
}
