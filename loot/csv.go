package loot

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
)

const separators = ",;\t|"

// fence is Markdown's code fence, which may surround CSV that was copied from a
// chat or from notes.
const fence = "```"

func newReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.TrimLeadingSpace = separator != '\t'
	r.ReuseRecord = true
	return r
}

// splitLoosely splits one CSV row into cells, and treats a misplaced quotation
// mark as ordinary text.
func splitLoosely(row string, separator rune) []string {
	r := newReader(withoutSpaceAfterQuotes(row, separator), separator)
	r.LazyQuotes = true
	cells, _ := r.Read() // the only error is an empty row, which has no cells
	return cells
}

// withoutSpaceAfterQuotes removes the spaces between a closing quote and the end of
// its cell, which people type and the CSV reader refuses.
func withoutSpaceAfterQuotes(text string, separator rune) string {
	if !strings.Contains(text, `" `) {
		return text
	}
	spaces := regexp.MustCompile(`(?m)" +(` + regexp.QuoteMeta(string(separator)) + `|$)`)
	return spaces.ReplaceAllString(text, `"$1`)
}

// csvGrid parses the CSV text that follows a table's header, and adds the rows
// to that table.
func csvGrid(file, text string, g *grid, body string) (*grid, error) {
	if before := text[:len(text)-len(body)]; strings.Contains(before, fence) {
		body, _, _ = strings.Cut(body, "\n"+fence)
	}
	body = withoutSpaceAfterQuotes(body, g.separator)
	r := newReader(body, g.separator)
	for len(g.rows) <= MaxRows {
		start := r.InputOffset()
		cells, err := r.Read()
		if err == io.EOF {
			return g, nil
		}
		line := g.header.line
		misplaced, isMisplaced := errors.AsType[*csv.ParseError](err)
		switch {
		case !isMisplaced:
			first, _ := r.FieldPos(0)
			line += first
		case misplaced.Err == csv.ErrBareQuote: // a quote inside an unquoted cell, such as the inch mark of 6" knife
			cells = splitLoosely(body[start:r.InputOffset()], g.separator)
			line += misplaced.StartLine
		default:
			return nil, invalid(file, "row %d: a quotation mark is out of place", line+misplaced.StartLine).
				At(file, line+misplaced.Line, misplaced.Column).
				Try(`put the whole cell in quotes, and double those inside it: """Lucky"" coin"`)
		}
		if len(cells) > maxCells {
			return nil, tooWide(file, line)
		}
		g.add(newRecord(line, cells))
	}
	return nil, tooLong(file)
}

// headlessCSV reads a CSV file with no header: either a one-column list, or
// rows that start with die faces such as 1-3.
func headlessCSV(file, text string) (*grid, error) {
	firstLine, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	g := &grid{format: FormatCSV, separator: ',', width: 1}
	for _, separator := range separators {
		if cells := splitLoosely(firstLine, separator); len(cells) > g.width {
			g.separator = separator
			g.width = len(cells)
		}
	}
	if _, err := csvGrid(file, text, g, text); err != nil {
		return nil, err
	}
	isWide := func(row record) bool { return len(row.cells) > 1 && !isNoEntry(row) }
	if !slices.ContainsFunc(g.rows, isWide) {
		return titledList(file, g.rows)
	}
	g.rows = slices.DeleteFunc(g.rows, isNoEntry)
	if g.width == 1 || !g.hasFacesFirst() {
		wide := slices.IndexFunc(g.rows, isWide)
		return nil, invalid(file, "this row has several cells, and there is no header row in the first %d lines", maxHeaderLine).
			At(file, g.rows[wide].line, 0).Try("start the table with a row such as d100,item or location,item,weight,quantity")
	}
	g.straighten()
	return g, nil
}

// findHeader tries each CSV separator on a text's first lines, and picks the
// line that looks most like a header. It returns a table with that header and
// no rows yet, and the text after the header.
func findHeader(text string, isCSV bool) (best *grid, body string) {
	bestScore := 0
	number := 0
	isFirst := true
	for line := range strings.Lines(text) {
		number++
		text = text[len(line):]
		if number > maxHeaderLine || bestScore >= certainHeader {
			break
		}
		nextLine, _, _ := strings.Cut(strings.TrimLeft(text, "\n"), "\n")
		for _, separator := range separators {
			cells := splitLoosely(line, separator)
			header := newRecord(number, cells)
			next := newRecord(0, splitLoosely(nextLine, separator))
			score := headerScore(header, next)
			if score > bestScore && !mayBeInList(header, next, isFirst, isCSV) {
				best = &grid{format: FormatCSV, separator: separator, header: header, width: len(cells)}
				bestScore = score
				body = text
			}
		}
		isFirst = isFirst && strings.Trim(line, separators+" \n") == ""
	}
	return best, body
}

// mayBeInList reports whether a line that looks like a CSV header could instead
// be the title or an entry of a plain list.
func mayBeInList(row, next record, isFirst, isCSV bool) bool {
	known := slices.DeleteFunc(slices.Clone(row.cells), func(cell string) bool { return !isKnownHeading(cell) })
	if slices.ContainsFunc(known, isItemHeading) || len(known) > 1 {
		return false
	}
	if len(row.cells) == 1 {
		below := next.cell(0)
		headsList := splitEntry(below).isMarked() || isRule(below) || markdownBlock().MatchString(below)
		return !isFirst || headsList || isDie(row.cell(0)) || titleIn(row) != ""
	}
	headsColumns := len(known) == 1 && len(next.cells) > 1 && (isFirst || isDie(row.cell(0)))
	return !isCSV && !headsColumns
}
