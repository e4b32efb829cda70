package loot

import (
	"slices"

	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// This file decides which columns of a random table are shown when a row is
// rolled.

// takeTexts marks each column with no other role as text to show when a row is
// rolled. If no heading names the item column and only one column has words,
// that column is the item.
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

// startsAnotherTable reports whether a column begins a second table beside the
// first: it has different die faces, and more columns follow it.
func (l *Layout) startsAnotherTable(column int) bool {
	isSpareDie := l.Columns[column].ReadAs == Unread && isDie(l.Columns[column].Heading)
	isLast := column == len(l.Columns)-1
	if !isSpareDie || isLast || !l.has(AsFaces) {
		return false
	}
	faces := l.grid.column(column)
	return areFaces(faces) && !slices.Equal(faces, l.grid.column(l.at[AsFaces]))
}

// textColumns returns the columns that make up a rolled row's text: the column
// headed "item", or else every column that is shown.
func (l *Layout) textColumns() []int {
	if l.isHeadedItem() {
		return []int{l.at[AsItem]}
	}
	return l.shown
}

// Headings returns the headings of the columns that are shown when a row is
// rolled.
func (l *Layout) Headings() []string {
	headings := make([]string, len(l.shown))
	for i, column := range l.shown {
		headings[i] = l.Columns[column].Heading
	}
	return headings
}

// onlyShowing returns a copy of a table's layout in which a rolled row shows
// just the given column.
func (l *Layout) onlyShowing(column int) *Layout {
	only := *l
	only.shown = []int{column}
	only.at[AsItem] = column
	only.isOneColumn = true
	return &only
}

// takeMisleadingHeadings treats a column as plain text if its heading only
// happens to match a loot table's, such as "Kind" in a table of NPCs.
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
	if len(locations) > 1 && rise(faces) { // if the column really named locations, the die faces would restart for each one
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
