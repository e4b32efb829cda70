package loot

import (
	"slices"

	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// This file decides which columns make up a result.

// takeTexts adds to a table's results each column that has no other role. If no
// heading names the item and only one column has words, that column is the
// item.
func (l *Layout) takeTexts() error {
	var worded []int
	for i := range l.Columns {
		column := &l.Columns[i]
		if len(l.shown) > 0 && l.startsAnotherTable(i) {
			l.grid.notice("the columns from %q on are another table; to roll on it, move it below", column.Heading)
			break
		}
		isFilled := l.anyCell(i, func(cell string) bool { return cell != "" })
		if column.ReadAs == Unread && isFilled && !isDie(column.Heading) {
			column.ReadAs = AsText
		}
		if column.ReadAs == AsText && l.anyCell(i, isWords) {
			worded = append(worded, i)
		}
		if column.ReadAs == AsText || column.ReadAs == AsItem || column.ReadAs == AsMass {
			l.shown = append(l.shown, i)
		}
	}
	if len(l.shown) == 0 {
		return l.badHeader("no column has the results").Try(`add one, headed "item"`)
	}
	if !l.has(AsItem) && len(worded) == 1 {
		l.assign(worded[0], AsItem)
	}
	return nil
}

// startsAnotherTable reports whether a column has other faces than the table's own, and more columns after it.
func (l *Layout) startsAnotherTable(column int) bool {
	isSpareDie := l.Columns[column].ReadAs == Unread && isDie(l.Columns[column].Heading)
	isLast := column == len(l.Columns)-1
	if !isSpareDie || isLast || !l.has(AsFaces) {
		return false
	}
	faces := l.grid.column(column)
	return areFaces(faces) && !slices.Equal(faces, l.grid.column(l.at[AsFaces]))
}

// textColumns returns the columns that make up a result's text: the one that is headed item, or else all that are shown.
func (l *Layout) textColumns() []int {
	if l.isHeadedItem() {
		return []int{l.at[AsItem]}
	}
	return l.shown
}

// Headings returns the heading of each column of a result.
func (l *Layout) Headings() []string {
	headings := make([]string, len(l.shown))
	for i, column := range l.shown {
		headings[i] = l.Columns[column].Heading
	}
	return headings
}

// onlyShowing returns a copy of a layout whose results are only one column.
func (l *Layout) onlyShowing(column int) *Layout {
	only := *l
	only.shown = []int{column}
	only.at[AsItem] = column
	only.isOneColumn = true
	return &only
}

// takeMisleadingHeadings reads a column as plain text if its heading only
// happens to be a Loot Sheet's, such as an NPC's Kind.
func (l *Layout) takeMisleadingHeadings() {
	isKind := func(cell string) bool {
		_, err := rules.Kinds.Parse(cell)
		return err == nil
	}
	if l.has(AsKind) && !l.isHeadedItem() && !l.anyCell(l.at[AsKind], isKind) {
		l.makeText(AsKind)
	}
	if !l.has(AsFaces) {
		return
	}
	faces := l.grid.column(l.at[AsFaces])
	if len(faces) == len(l.grid.rows) {
		l.makeText(AsChance)
	}
	locations := slices.Compact(l.grid.column(l.at[AsLocation]))
	if len(locations) > 1 && rise(faces) { // the faces would start again for each real location
		l.makeText(AsLocation)
	}
}

func (l *Layout) makeText(role Role) {
	if l.has(role) {
		l.Columns[l.at[role]].ReadAs = AsText
		l.at[role] = -1
	}
}

func (l *Layout) isHeadedItem() bool {
	return l.has(AsItem) && ownHeadings[names.Fold(l.Columns[l.at[AsItem]].Heading)] == AsItem
}
