package loot

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
)

var (
	// itemNumber matches the "1." or "1)" that starts a Markdown list item,
	// after any bullet.
	itemNumber = pattern(`^\s*(?:[-*+]\s+)?(\d+[.)])(?:\s|$)`)
	checkbox   = pattern(`^\[[ xX]\]\s+`)
	year       = pattern(`^[12]\d{3}\b`)
)

// addList collects the items of a Markdown list. Items that all have the same
// number, as in "1. 1. 1.", are renumbered upward, as Markdown displays them.
func (n *notes) addList(list *ast.List) {
	var numbers []string
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		numbers = append(numbers, n.numberOf(item))
	}
	isCounted := list.IsOrdered() && len(slices.Compact(slices.Clone(numbers))) == 1
	var entries []record
	for i, item := 0, list.FirstChild(); item != nil; i, item = i+1, item.NextSibling() {
		own := n.entriesIn(item, startsRowInItem(numbers[i]))
		if isCounted {
			numbers[i] = strconv.Itoa(list.Start+i) + ". "
		}
		own[0].cells[0] = numbers[i] + checkbox().ReplaceAllString(own[0].cells[0], "")
		entries = append(entries, own...)
	}
	n.addEntries(entries)
}

func (n *notes) numberOf(item ast.Node) string {
	parts := itemNumber().FindStringSubmatch(n.restOfLine(item.Pos()))
	if parts == nil {
		return ""
	}
	return parts[1] + " "
}

// addNumberedLines collects the lines of a paragraph that start with die faces,
// such as "2-5. rain", which Markdown does not count as a list. It reports
// whether there are any.
func (n *notes) addNumberedLines(paragraph *ast.Paragraph) bool {
	entries := n.entriesIn(paragraph, startsRowInParagraph)
	hasFaces := func(row record) bool {
		e := splitEntry(inlineText(row.cell(0)))
		return e.isMarked() && !year().MatchString(e.faces)
	}
	if !slices.ContainsFunc(entries, hasFaces) {
		return false
	}
	if splitEntry(inlineText(entries[0].cell(0))).faces == "" {
		n.setCaption(entries[0].cell(0))
		entries = entries[1:]
	}
	n.addEntries(entries)
	return true
}

// entriesIn splits a Markdown paragraph or list item into rows for a random
// table. Usually all of its text, including any nested list, makes one row. An
// unindented line begins a new row if it passes the given test.
func (n *notes) entriesIn(outer ast.Node, startsRow rowTest) []record {
	var entries []record
	var text strings.Builder
	first := n.lineAt(outer.Pos())
	_ = ast.Walk(outer, func(block ast.Node, isEntering bool) (ast.WalkStatus, error) {
		if !isEntering {
			return ast.WalkContinue, nil
		}
		joint := "; "
		for _, segment := range linesOf(block) {
			number := n.lineAt(segment.Start)
			line := strings.TrimSpace(string(n.source[segment.Start:segment.Stop]))
			mayStartRow := text.Len() > 0 && n.isAtMargin(segment.Start)
			if mayStartRow && startsRow(splitEntry(strings.ReplaceAll(line, "**", "")), len(entries)+1) {
				entries = append(entries, record{first, []string{text.String()}})
				first = number
				text.Reset()
			}
			if text.Len() > 0 {
				text.WriteString(joint)
			}
			text.WriteString(line)
			joint = "\n"
		}
		return ast.WalkContinue, nil
	})
	return append(entries, record{first, []string{text.String()}})
}

func (n *notes) isAtMargin(offset int) bool {
	lineStart := n.lineStarts[n.lineAt(offset)-1]
	return len(bytes.TrimLeft(n.source[lineStart:offset], ">")) < 2
}

// rowTest reports whether a later line of a Markdown paragraph or list item
// begins a new row of a random table, given the count of rows so far.
type rowTest func(line entry, rows int) bool

func startsRowInParagraph(line entry, _ int) bool { return line.faces != "" }

// startsRowInItem returns the test for the lines of a list item, given the
// item's number, such as "2. ". A line such as "3 wolves" is only wrapped text,
// unless 3 is the list's next number.
func startsRowInItem(number string) rowTest {
	first, err := strconv.Atoi(strings.TrimRight(number, ".) "))
	isNumbered := err == nil
	return func(line entry, rows int) bool {
		return line.isMarked() || isNumbered && line.faces == strconv.Itoa(first+rows)
	}
}

// addEntries makes a one-column table from the entries of a Markdown list. If
// their numbering continues the previous list, they join that list's table
// instead.
func (n *notes) addEntries(raw []record) {
	entries := slices.DeleteFunc(raw, func(row record) bool { return row.cell(0) == "" })
	if len(entries) == 0 {
		return
	}
	if n.openList == nil || !goesOn(n.openList.rows[len(n.openList.rows)-1], entries[0]) {
		n.openList = newList(n.title, n.caption, entries[0].line)
		n.openList.isMinor = true
		n.grids = append(n.grids, n.openList)
		n.caption = ""
	}
	for _, row := range entries {
		text := n.openList.cellText(row.cell(0))
		if text != row.cell(0) && splitEntry(text).text == "" {
			text += " -" // the entry had only markup after its die faces; a dash makes it an empty result
		}
		n.openList.rows = append(n.openList.rows, newRecord(row.line, []string{text}))
	}
}

func goesOn(last, next record) bool {
	before := splitEntry(last.cell(0))
	after := splitEntry(inlineText(next.cell(0)))
	return before.isMarked() && after.isMarked() && rise([]string{before.faces, after.faces})
}
