package loot

import (
	"slices"
	"strings"
)

// entry is a line of a list, split after any faces that it starts with.
type entry struct {
	faces, mark, text string
}

// facesMark matches what follows the faces in a list. Only a single space may also follow an amount.
const facesMark = ` *[.:),;=|](?:\s+|$|[^\d.])|\s*` + aDash + `+(?:\s+|$)|—\D|\s+`

var facesFirst = pattern(`(?i)^\(?(?P<faces>` + aRange + `(?:` + rangeJoiner + aRange + `)*)(?P<mark>` + facesMark + `)`)

func splitEntry(line string) entry {
	const longestFaces = 200
	start := line[:min(len(line), longestFaces)]
	if !mayStartWithFaces(start) {
		return entry{text: line}
	}
	parts := facesFirst().FindStringSubmatch(start)
	if parts == nil {
		return entry{text: line}
	}
	faces := parts[facesFirst().SubexpIndex("faces")]
	mark := parts[facesFirst().SubexpIndex("mark")]
	firstLetter := strings.TrimLeft(mark, ".:),;=| \t"+dashes) // where no space follows the mark
	e := entry{faces, strings.TrimSuffix(mark, firstLetter), firstLetter + line[len(parts[0]):]}
	if closed := strings.TrimRight(faces, dashes); closed != faces && e.mark == " " { // as in "1- rain"
		return entry{closed, "- ", e.text}
	}
	return e
}

// isMarked reports whether the entry surely has faces, and not an amount as in "2 wolves".
func (e entry) isMarked() bool { return e.faces != "" && e.mark != " " }

// splitEntries splits the rows of one column. Where a dash follows other rows' faces, "2 - 4 wolves" is face 2.
func splitEntries(rows []record) []entry {
	entries := make([]entry, len(rows))
	for i, row := range rows {
		entries[i] = splitEntry(row.cell(0))
	}
	dashed := slices.IndexFunc(entries, func(e entry) bool { return strings.ContainsAny(e.mark, dashes) })
	if dashed < 0 {
		return entries
	}
	dash := entries[dashed].mark
	for i, e := range entries {
		if faces, amount, hasDash := strings.Cut(e.faces, dash); hasDash && !e.isMarked() {
			entries[i] = entry{faces, dash, amount + " " + e.text}
		}
	}
	return entries
}

// splitOffFaces gives faces a column of their own, in a grid of one column whose rows start with them.
func (g *grid) splitOffFaces() {
	if slices.ContainsFunc(g.rows, func(row record) bool { return len(row.cells) > 1 }) || len(g.header.cells) > 1 {
		return
	}
	entries := splitEntries(g.rows)
	if !g.numbersAreFaces(entries) {
		return
	}
	for i, e := range entries {
		g.rows[i] = newRecord(g.rows[i].line, []string{e.faces, e.text})
	}
	g.header.cells = []string{anyDie, g.header.cell(0)}
	g.width = 2
}

// numbersAreFaces reports whether the numbers before a grid's entries are faces, and not amounts.
func (g *grid) numbersAreFaces(entries []entry) bool {
	var numbers []string
	marked := 0
	for _, e := range entries {
		if e.faces != "" {
			numbers = append(numbers, e.faces)
		}
		if e.isMarked() {
			marked++
		}
	}
	areMostNumbered := 2*len(numbers) > len(entries)
	switch {
	case areMostNumbered && 2*marked >= len(entries):
		return true
	case g.format != FormatList:
		return false
	case areMostNumbered && g.statedDie().Expr != nil:
		return true
	case areMostNumbered && hasRange(numbers) && fillsDie(numbers):
		return true
	case hasRange(numbers) && (marked > 0 || countsUp(numbers)):
		g.notice(`the numbers in the list are not read as faces, so every row is as likely; ` +
			`for faces, start each row like "1-3: rain"`)
	}
	return false
}

// newList makes a grid of some entries, each in one cell.
func newList(title, caption string, entries []record) *grid {
	header := record{entries[0].line, []string{"result"}}
	return &grid{format: FormatList, title: title, caption: caption, header: header, width: 1, rows: entries}
}

// plainList reads a text with an entry on each line.
func plainList(file, text string) (*grid, error) {
	var entries []record
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(entries) > MaxRows {
			return nil, tooLong(file)
		}
		if row := newRecord(number, []string{line}); len(row.cells) > 0 {
			entries = append(entries, row)
		}
	}
	return titledList(file, entries)
}

// titledList makes a grid of a file's lines. A line is a title if it starts with "# ", or if faces start below it.
func titledList(file string, lines []record) (*grid, error) {
	lines = slices.DeleteFunc(lines, isNoEntry)
	if len(lines) == 0 {
		return nil, invalid(file, "the file is empty").Try("put an entry on each line")
	}
	title, isHeading := strings.CutPrefix(lines[0].cell(0), "# ")
	entries := splitEntries(lines)
	first := slices.IndexFunc(entries, func(e entry) bool { return e.faces != "" })
	if first > 0 && len(lines[first:]) >= max(2, first) {
		list := newList(title, lines[first-1].cell(0), lines[first:])
		if list.numbersAreFaces(entries[first:]) {
			return list, nil
		}
	}
	if isHeading && len(lines) > 1 {
		return newList(title, "", lines[1:]), nil
	}
	return newList("", "", lines), nil
}

// isNoEntry reports whether a line of a list is a rule, a code fence, or a spreadsheet's note of its separator.
func isNoEntry(line record) bool {
	text := line.cell(0)
	return isRule(text) || strings.HasPrefix(text, fence) || strings.HasPrefix(text, "sep=")
}

// isRule reports whether a text only draws a line, as --- and :---: do.
func isRule(text string) bool { return len(text) >= 3 && strings.Trim(text, "-=:") == "" }
