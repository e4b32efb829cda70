package loot

import (
	"cmp"
	"slices"
	"strings"
)

// entry is a line of a list such as "1-3: rain", split into any die faces, the
// punctuation after them, and the text.
type entry struct {
	faces, mark, text string
}

// facesMark matches the punctuation or spaces between a list entry's die faces
// and its text, as in "1-3: rain". A single space is ambiguous: the 2 in "2
// wolves" may be an amount.
const facesMark = ` *[.:),;=|](?:\s+|$|[^\d.])|\s*` + aDash + `+(?:\s+|$)|—\D|\s+`

var facesFirst = pattern(`(?i)^\(?(?P<faces>` + aRange + `(?:` + rangeJoiner + aRange + `)*%?)(?P<mark>` + facesMark + `)`)

func splitEntry(line string) entry {
	const longestFaces = 200
	line = strings.ReplaceAll(line, "\u00a0", " ")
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
	// With no space after the punctuation, as in "1.rain", the regular
	// expression also takes the text's first letter.
	firstLetter := strings.TrimLeft(mark, ".:),;=| \t"+dashes)
	mark = strings.TrimSuffix(mark, firstLetter)
	text := firstLetter + line[len(parts[0]):]
	// The dash of "1- rain" is punctuation, and not part of a range.
	closed := strings.TrimRight(faces, dashes)
	if closed != faces && mark == " " {
		return entry{closed, "- ", text}
	}
	return entry{faces, mark, text}
}

// isMarked reports whether a list entry's leading number is surely a die face,
// as in "2. wolves", and not an amount as in "2 wolves".
func (e entry) isMarked() bool { return e.faces != "" && e.mark != " " }

// areChances reports whether every entry of a list starts with a percentage.
func areChances(entries []entry) bool {
	return !slices.ContainsFunc(entries, func(e entry) bool { return !strings.HasSuffix(e.faces, "%") })
}

// splitEntries splits each line of a list into die faces and text. If other
// lines put a dash after their faces, "2 - 4 wolves" is read as face 2 and "4
// wolves".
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

// splitOffFaces turns a one-column table of rows such as "1-3: rain" into two
// columns: die faces and text.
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
	if areChances(entries) {
		g.header.cells[0] = AsChance.String()
	}
	g.width = 2
}

// numbersAreFaces reports whether the numbers that start a list's entries are
// die faces, and not amounts as in "2 wolves".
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
	case areMostNumbered && 2*marked >= len(entries), areChances(entries):
		return true
	case g.format != FormatList:
		return false
	case areMostNumbered && g.suggestsDie(numbers):
		return true
	case hasRange(numbers) && (marked > 0 || countsUp(numbers)):
		g.notice(`the numbers in the list are not read as faces, so every row is as likely; ` +
			`for faces, start each row like "1-3: rain"`)
	}
	return false
}

// suggestsDie reports whether a list's unpunctuated leading numbers, as in "1
// rain" and "2 fog", follow a die's faces too well to be amounts.
func (g *grid) suggestsDie(numbers []string) bool {
	const fewestCounted = 4 // in a shorter list, amounts could run 1, 2, 3 by coincidence
	ranges := rangesOf(numbers)
	switch {
	case !rise(numbers):
		return false
	case g.statedDie().Expr != nil:
		return true
	case slices.ContainsFunc(ranges, faceRange.isOpen):
		return haveNoGap(ranges)
	}
	isCounted := !g.isMinor && len(numbers) >= fewestCounted
	return fillsDie(numbers) && (hasRange(numbers) || isCounted)
}

// newList makes an empty one-column table, for a list that starts at the given
// line of its file.
func newList(title, caption string, line int) *grid {
	return &grid{format: FormatList, title: title, caption: caption, header: record{line, []string{"result"}}, width: 1}
}

var bullet = pattern(`^\s*(?:[-*+]\s|[•◦▪●])`)

// plainList reads a random table that is written as plain text, one entry a
// line.
func plainList(file, text string) (*grid, error) {
	var entries []record
	number := 0
	for line := range strings.Lines(text) {
		number++
		if len(entries) > MaxRows {
			return nil, tooLong(file)
		}
		line = bullet().ReplaceAllString(line, "")
		row := newRecord(number, []string{line})
		if len(row.cells) > 0 {
			entries = append(entries, row)
		}
	}
	return titledList(file, entries)
}

// titledList makes a one-column table of a file's lines. The first line is the
// title if it is written as one, or if only the lines below it start with die
// faces.
func titledList(file string, lines []record) (*grid, error) {
	isUnderlined := len(lines) > 1 && isRule(lines[1].cell(0)) && !isNoEntry(lines[0])
	lines = slices.DeleteFunc(lines, isNoEntry)
	if len(lines) == 0 {
		return nil, invalid(file, "the file is empty").Try("put an entry on each line")
	}
	first := lines[0]
	isTitled := isUnderlined || titleIn(first) != ""
	for _, line := range lines[1:] {
		if titleIn(line) != "" && (isTitled || strings.HasPrefix(line.cell(0), "# ")) {
			return nil, invalid(file, "this line is a title, and a plain list can have only one, at its top").
				At(file, line.line, 0).Try(`for several lists, start each title with "# " and each entry with "- "`)
		}
	}
	titled := newList(cmp.Or(titleIn(first), first.cell(0)), "", first.line)
	titled.rows = lines[1:]
	if isTitled || titled.facesStartBelow(first) {
		return titled, nil
	}
	untitled := newList("", "", first.line)
	untitled.rows = lines
	return untitled, nil
}

// titleIn returns the text of a line that starts with "# " or ends with a colon, or else "".
func titleIn(line record) string {
	if title, isHeading := strings.CutPrefix(line.cell(0), "# "); isHeading {
		return title
	}
	if title, hasColon := strings.CutSuffix(line.cell(0), ":"); hasColon && !isFaces(title) {
		return title
	}
	return ""
}

// facesStartBelow reports whether a list's rows start with die faces, and the
// line above them does not.
func (g *grid) facesStartBelow(line record) bool {
	return len(g.rows) > 1 && splitEntry(line.cell(0)).faces == "" && g.numbersAreFaces(splitEntries(g.rows))
}

// isNoEntry reports whether a line of a list is to be skipped: a divider such
// as ---, a code fence, or a spreadsheet's "sep=" line.
func isNoEntry(line record) bool {
	text := line.cell(0)
	return isRule(text) || strings.HasPrefix(text, fence) || strings.HasPrefix(text, "sep=")
}

// isRule reports whether a text only draws a line, as --- and :---: do.
func isRule(text string) bool { return len(text) >= 3 && strings.Trim(text, "-=:") == "" }
