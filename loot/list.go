package loot

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"

	"jasci/sheet/names"
)

// facesFirst matches an item of a list that may start with its faces, as in "1-2: rain".
var facesFirst = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d+(?: ?[-–] ?\d+|\+)?)([:.)]| [-–—])? +(.+)$`)
})

// list makes a table of one, with its numbers as faces if they can be.
func (n *notes) list(list *ast.List) *grid {
	plain := n.newGrid(record{n.lineOf(list), []string{"result"}}, 1)
	numbered := n.newGrid(record{n.lineOf(list), []string{"roll", "result"}}, 2)
	plain.isMinor = true
	numbered.isMinor = true
	mayBeCounts := false // as in "2 ropes"
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		entry := n.itemText(item)
		cells := []string{"", entry}
		if list.IsOrdered() {
			cells[0] = strconv.Itoa(list.Start + len(plain.rows))
		} else if parts := facesFirst().FindStringSubmatch(entry); parts != nil {
			cells = []string{parts[1], parts[3]}
			mayBeCounts = mayBeCounts || parts[2] == ""
		}
		plain.rows = append(plain.rows, newRecord(n.lineOf(item), []string{entry}))
		numbered.rows = append(numbered.rows, newRecord(n.lineOf(item), cells))
	}
	if areMeantAsFaces(numbered, mayBeCounts) {
		return numbered
	}
	return plain
}

// areMeantAsFaces decides what the numbers before a list's items are.
func areMeantAsFaces(numbered *grid, mayBeCounts bool) bool {
	numbers := numbered.column(0)
	if len(numbers) < len(numbered.rows) {
		return false
	}
	hasRange := slices.ContainsFunc(numbers, func(number string) bool { return !names.IsDigits(number) })
	if mayBeCounts {
		return hasRange && numbered.isNumbered()
	}
	return hasRange || numbered.isNumbered() // ranges with a gap are faces too, so that the gap is told
}

// itemText returns all of an item, with any list that is inside it.
func (n *notes) itemText(item ast.Node) string {
	var pieces []string
	_ = ast.Walk(item, func(block ast.Node, isEntering bool) (ast.WalkStatus, error) {
		if isEntering && len(linesOf(block)) > 0 {
			pieces = append(pieces, inlineText(n.rawText(block)))
		}
		return ast.WalkContinue, nil
	})
	return strings.Join(pieces, "; ")
}
