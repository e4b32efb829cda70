package loot

import (
	"bytes"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Limits on one file of random tables.
const (
	MaxRows          = 100_000
	maxCells         = 16_384 // the most cells in one row: as many as a spreadsheet has columns
	maxHeaderLine    = 100
	maxMarkdownCells = 1_000_000
	maxMarkdownLines = 2 * MaxRows
	maxFaults        = 20
)

// Read parses the random tables in a plain list, CSV, Markdown or another
// program's JSON. The error lists the cells that cannot be read. Given a gear
// catalog, it also looks up each row's item, and splits off a count as in "3
// flares".
func Read(catalog *rules.Tables, file string, data []byte) (Table, error) {
	if isSpreadsheet(file, data) {
		return nil, invalid(file, "this is a spreadsheet program's own file").
			Try(`export it as CSV ("CSV UTF-8" in Excel), and name that file`)
	}
	text, err := doc.Text(file, data)
	if err != nil {
		return nil, err
	}
	if jsonStart().MatchString(text) || hasEnding(file, ".json") && strings.IndexAny(text, "{[") == 0 {
		return readJSON(catalog, file, text)
	}
	grids, err := findGrids(file, doc.WithUnixLineEnds(text))
	if err != nil {
		return nil, err
	}
	return build(catalog, file, grids)
}

var jsonStart = pattern(`^[\s\[]*\{\s*["}]`)

func readJSON(catalog *rules.Tables, file, text string) (Table, error) {
	source, err := doc.ParseAny(file, []byte(text))
	if err != nil && isPack(file, text) {
		return readPack(catalog, file, text)
	}
	if err != nil {
		return nil, err
	}
	return readForeign(catalog, file, source)
}

func readForeign(catalog *rules.Tables, file string, source *doc.Reader) (Table, error) {
	if !IsForeign(source.Root) {
		return nil, invalid(file, "this is JSON, but neither a Foundry RollTable nor the author's loot tables").
			Try("name a table in CSV or Markdown")
	}
	imported, err := Import(catalog, file, source)
	if err != nil {
		return nil, err
	}
	for _, note := range imported.Notes {
		imported.table[0].Layout.grid.notice("%s", note)
	}
	return imported.table, nil
}

func isSpreadsheet(file string, data []byte) bool {
	isZip := bytes.HasPrefix(data, []byte("PK\x03\x04"))
	return isZip || hasEnding(file, ".xlsx", ".xls", ".ods", ".numbers")
}

func hasEnding(file string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(file)))
}

// markdownBlock matches a Markdown list or heading at the start of a text or a
// paragraph, or one line below that start.
var markdownBlock = pattern(`(?:\A|\n\s*\n)(?:.*\n)? *(?:[-*+]|#+|\d+[.)]) `)

// findGrids detects a text's format, and returns its tables. It tries, in
// order: Markdown with a pipe table, CSV with a header, Markdown with lists,
// and a plain list.
func findGrids(file, text string) ([]*grid, error) {
	if err := checkWidth(file, text); err != nil {
		return nil, err
	}
	isNotes := hasEnding(file, ".md", ".markdown")
	isCSV := hasEnding(file, ".csv", ".tsv")
	header, body := findHeader(text, isCSV)
	hasLists := isNotes || header == nil && markdownBlock().MatchString(text)
	if hasLists || strings.Contains(text, "|") {
		grids, err := markdownGrids(file, text)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(grids, (*grid).isPipeTable) {
			return grids, nil
		}
		if hasLists && len(grids) > 0 && !isCSVInNotes(header, strings.TrimSuffix(text, body), grids[0]) {
			return grids, nil
		}
	}
	var g *grid
	var err error
	switch {
	case header != nil:
		g, err = csvGrid(file, text, header, body)
		header.straighten()
	case isNotes:
		err = invalid(file, "there is no table or list in these notes").Try(`start each entry of a list with "- "`)
	case isCSV:
		g, err = headlessCSV(file, text)
	default:
		g, err = plainList(file, text)
	}
	return []*grid{g}, err
}

// isCSVInNotes reports whether a line in a Markdown file is the header of
// embedded CSV. The line must either be inside a code fence, or have several
// cells and sit directly above lines that parse as a Markdown list.
func isCSVInNotes(header *grid, upToBody string, firstList *grid) bool {
	if header == nil {
		return false
	}
	headsList := len(header.header.cells) > 1 && firstList.header.line == header.header.line+1
	isFenced := strings.Count(upToBody, fence)%2 == 1
	return headsList || isFenced
}

// checkWidth refuses a line with too many cells, before parsing spends memory
// on them.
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

// pattern compiles a regular expression when it is first used, to keep start-up short.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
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
