package loot

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
)

const separators = ",;\t|"

// fence stands before and after CSV that was copied from a chat or from Markdown.
const fence = "```"

func newReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.TrimLeadingSpace = separator != '\t'
	r.ReuseRecord = true
	return r
}

// splitLoosely splits one row, taking any quotation mark that is out of place as text.
func splitLoosely(row string, separator rune) []string {
	r := newReader(withoutSpaceAfterQuotes(row, separator), separator)
	r.LazyQuotes = true
	cells, _ := r.Read() // an empty row has none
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

// csvGrid reads the table that starts at the likeliest header.
func csvGrid(file, text string) (*grid, error) {
	g, body := findHeader(text)
	if g == nil {
		return nil, noHeader(file, text)
	}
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
		case misplaced.Err == csv.ErrBareQuote: // such as the inch mark of 6" knife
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

// findHeader returns the line, among the first, that is most like a header with any
// separator, and the text after it.
func findHeader(text string) (best *grid, body string) {
	bestScore := 0
	number := 0
	for line := range strings.Lines(text) {
		number++
		text = text[len(line):]
		if number > maxHeaderLine || bestScore >= certainHeader {
			break
		}
		nextLine, _, _ := strings.Cut(text, "\n")
		for _, separator := range separators {
			cells := splitLoosely(line, separator)
			header := newRecord(number, cells)
			score := headerScore(header, newRecord(0, splitLoosely(nextLine, separator)))
			if score > bestScore {
				best = &grid{separator: separator, header: header, width: len(cells)}
				bestScore = score
				body = text
			}
		}
	}
	return best, body
}

func noHeader(file, text string) error {
	const hint = "start the table with a row such as d100,item or location,item,weight,quantity"
	if strings.Count(text, "\n") > maxHeaderLine {
		return invalid(file, "no header row within the limit of the first %d lines", maxHeaderLine).Try(hint)
	}
	return invalid(file, "no header row").Try(hint)
}
