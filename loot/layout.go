package loot

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Layout records what each column of a random table means, such as item, weight
// or die faces.
type Layout struct {
	Columns []Column

	file        string
	grid        *grid
	at          [numRoles]int // the index of the column with each role, or -1
	die         headingDie    // the die to roll on the table, if a heading names one
	isLoose     bool          // a roll that hits no row is rolled again, and one that hits several rows gives them all
	isOneColumn bool          // the user asked for just one column, so a row that is blank there gives nothing
	shown       []int         // the indexes of the columns to print when a row is rolled
	catalog     *rules.Tables
}

// Column is a table column's heading, and the role that the column was given,
// such as item or weight.
type Column struct {
	Heading string `json:"heading"`
	ReadAs  Role   `json:"read_as"`
}

func newLayout(catalog *rules.Tables, file string, g *grid) (*Layout, error) {
	l := &Layout{catalog: catalog, file: file, grid: g, Columns: make([]Column, g.usedWidth())}
	for role := range l.at {
		l.at[role] = -1
	}
	for i, heading := range g.header.cells {
		l.Columns[i].Heading = heading
	}
	if runsAcross(g.header) {
		return nil, l.badHeader("the table has faces both across and down").
			Try("give it a row for each result, as a d66 table has")
	}
	if err := l.takeOwnHeadings(); err != nil {
		return nil, err
	}
	l.takeLikelihoods()
	l.take(AsLocation)
	l.takeQuantities()
	l.takeFirstColumnAsFaces()
	l.take(AsItem)
	l.takeDie()
	l.takeMisleadingHeadings()
	if err := l.checkSlips(); err != nil {
		return nil, err
	}
	l.noticeUnread()
	if err := l.takeTexts(); err != nil {
		return nil, err
	}
	return l, nil
}

func (l *Layout) badHeader(format string, args ...any) *fault.Error {
	return invalid(l.file, format, args...).At(l.file, l.grid.header.line, 0)
}

func (l *Layout) has(role Role) bool { return l.at[role] >= 0 }

func (l *Layout) assign(column int, role Role) {
	if was := l.Columns[column].ReadAs; was != Unread {
		l.at[was] = -1
	}
	l.Columns[column].ReadAs = role
	l.at[role] = column
}

func (l *Layout) anyCell(column int, is func(string) bool) bool {
	return slices.ContainsFunc(l.grid.rows, func(row record) bool { return is(row.cell(column)) })
}

// isNumbers reports whether a column has only numbers or ranges of die faces.
func (l *Layout) isNumbers(column int) bool {
	return l.anyCell(column, looksNumeric) && !l.anyCell(column, isWords) || areFaces(l.grid.column(column))
}

func isWords(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// find returns the index of the unassigned column whose heading best fits a
// role, such as "amount" for the quantity, or -1.
func (l *Layout) find(role Role) int {
	for _, key := range otherHeadings[role] {
		for i, column := range l.Columns {
			if column.ReadAs == Unread && keyOf(column.Heading) == key {
				return i
			}
		}
	}
	return -1
}

func (l *Layout) take(role Role) {
	if column := l.find(role); column >= 0 && !l.has(role) {
		l.assign(column, role)
	}
}

func (l *Layout) takeOwnHeadings() error {
	for i, column := range l.Columns {
		role := ownHeadings[names.Fold(column.Heading)]
		if role == Unread {
			continue
		}
		if l.has(role) {
			return l.badHeader("two columns are named %s", role).Try("rename one of them")
		}
		l.assign(i, role)
	}
	if l.has(AsWeight) && l.anyCell(l.at[AsWeight], hasMassUnit) {
		l.assign(l.at[AsWeight], AsMass)
	}
	return nil
}

func hasMassUnit(cell string) bool {
	unit := strings.TrimLeft(cell, "0123456789.,/½¼¾ ")
	units := []string{"lb", "lbs", "pound", "pounds", "oz", "kg", "kgs", "g"}
	return unit != cell && slices.Contains(units, strings.ToLower(strings.TrimRight(unit, ".")))
}

// takeLikelihoods finds the columns that say how likely each row is: the chance
// column and, unless the table has weights, the die faces.
func (l *Layout) takeLikelihoods() {
	l.take(AsChance)
	if l.has(AsWeight) {
		return
	}
	for i, column := range l.Columns {
		if isDie(column.Heading) && column.ReadAs == Unread {
			l.isLoose = strings.HasSuffix(column.Heading, looseMark)
			l.assign(i, AsFaces)
			return
		}
	}
	if column := l.find(AsFaces); column >= 0 && l.holdsFaces(column) {
		l.assign(column, AsFaces)
		return
	}
	first := l.find(AsFirstFace)
	if first < 0 {
		first = l.at[AsMinRoll]
	}
	if last := l.find(AsLastFace); first >= 0 && last >= 0 && l.anyCell(last, looksNumeric) {
		l.assign(first, AsFirstFace)
		l.assign(last, AsLastFace)
	}
}

// takeFirstColumnAsFaces treats a first column that looks like die faces as
// such, whatever its heading, so that rows such as 1-5 and 6 are never rolled
// as equally likely.
func (l *Layout) takeFirstColumnAsFaces() {
	if l.hasLikelihoods() || len(l.Columns) < 2 || l.Columns[0].ReadAs != Unread {
		return
	}
	onlyNumbersRows := l.has(AsLocation) && !hasRange(l.grid.column(0))
	if l.grid.hasFacesFirst() && !onlyNumbersRows {
		l.assign(0, AsFaces)
	}
}

// takeDie finds which die to roll on a table, from the heading of the column of
// die faces, or else from the table's title.
func (l *Layout) takeDie() {
	if !l.hasFaces() {
		return
	}
	heading := l.Columns[l.at[l.facesRole()]].Heading
	l.die = cmp.Or(parseDie(heading), dieNamedIn(heading), l.grid.statedDie())
	if l.die.modifier != "" {
		l.grid.notice("the die adds %s; in jasci table, --bonus stands for %[1]s", l.die.modifier)
	}
}

// holdsFaces reports whether a column's cells look like die faces, since a
// heading such as "range" or "result" can also mean other things.
func (l *Layout) holdsFaces(column int) bool {
	if keyOf(l.Columns[column].Heading) == "result" {
		return l.isNumbers(column) && len(l.Columns) > 1
	}
	return l.anyCell(column, looksNumeric) || l.anyCell(column, isFaces)
}

func (l *Layout) takeQuantities() {
	l.take(AsQuantity)
	if !l.has(AsQuantity) && l.find(AsLeast) >= 0 && l.find(AsMost) >= 0 {
		l.take(AsLeast)
		l.take(AsMost)
	}
}

// checkSlips refuses a column heading that is one typo away from a standard
// heading, such as "weight".
func (l *Layout) checkSlips() error {
	for _, column := range l.Columns {
		for role := AsLocation; role <= AsKind; role++ {
			if column.ReadAs == Unread && !l.has(role) && doc.SlipOf(column.Heading, role.String()) {
				return l.badHeader("unknown column %q", column.Heading).
					Try("did you mean %q? A column of your own must differ more from it", role)
			}
		}
	}
	return nil
}

// hasQuantities reports whether a table has a quantity column, or min and max
// columns.
func (l *Layout) hasQuantities() bool { return l.has(AsQuantity) || l.has(AsMost) }

func (l *Layout) hasFaces() bool { return l.has(AsFaces) || l.has(AsLastFace) }

func (l *Layout) hasLikelihoods() bool { return l.has(AsWeight) || l.has(AsChance) || l.hasFaces() }

func (l *Layout) facesRole() Role {
	if l.has(AsFaces) {
		return AsFaces
	}
	return AsFirstFace
}

func (l *Layout) noticeUnread() {
	for i, column := range l.Columns {
		if column.ReadAs != Unread {
			continue
		}
		if isDie(column.Heading) {
			l.grid.notice("the column %q is not read, because another gives the likelihoods", column.Heading)
		} else if !l.hasLikelihoods() && !isHarmless(column.Heading) && l.isNumbers(i) {
			l.grid.notice("the numbers under %q are not read, so every row is as likely; "+
				"to use them, head them weight, chance or with their die", column.Heading)
		}
	}
}

// Notices returns the warnings to print whenever the table is used, such as
// that a column was not read.
func (l *Layout) Notices() []string {
	return names.By(l.grid.notices, func(notice string) string { return l.file + ": " + notice })
}

// Format returns the syntax that the table is written in, such as CSV.
func (l *Layout) Format() Format { return l.grid.format }
