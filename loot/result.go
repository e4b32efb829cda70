package loot

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Cell is one column of a result.
type Cell struct {
	Heading string `json:"heading"`
	Text    string `json:"text"`

	NeedsHeading bool `json:"-"` // the cell is a bare number, which means nothing without its heading
}

// cellsIn returns a row's cells in some columns, but for those that are empty or a dash.
func (row *Row) cellsIn(l *Layout, columns []int) (cells []Cell) {
	for _, column := range columns {
		text := withoutFormulaGuard(row.cell(column))
		if text == "" || isDash(text) {
			continue
		}
		heading := l.Columns[column].Heading
		needsHeading := looksNumeric(text) && heading != "" && !isKnownHeading(heading) && !l.isOneColumn
		cells = append(cells, Cell{heading, text, needsHeading})
	}
	return cells
}

func joinCells(cells []Cell) string {
	return strings.Join(names.By(cells, func(cell Cell) string {
		if cell.NeedsHeading {
			return cell.Heading + ": " + cell.Text
		}
		return cell.Text
	}), "; ")
}

// Result is a row that has come up on a table.
type Result struct {
	Text   string `json:"text"`
	Rolled string `json:"rolled"` // the text, with a total in place of any dice
	Cells  []Cell `json:"cells"`

	Quantity string `json:"quantity,omitzero"` // the row's quantity column, unless the quantity is 1
	Count    *int   `json:"count,omitzero"`    // the number that was rolled for the quantity

	Row   *Row   `json:"-"`
	Total int    `json:"-"` // the roll that drew the row
	Shown []Cell `json:"-"` // the cells, with a total after any dice
}

// Roll rolls once on a table: it draws a row, and tries each row that has a
// chance. If the chances make one whole, exactly one of them comes up. The dice
// in the results are left for Throw to roll.
func (u *Urn) Roll(source *dice.Source) []Result {
	drawn := cmp.Or(u.shares, u)
	rows, total := drawn.Draw(source)
	var results []Result
	for _, row := range slices.Concat(rows, drawn.TryChances(source)) {
		results = append(results, Result{Text: row.Text, Rolled: row.Text, Row: row, Total: total})
	}
	return results
}

// rowDice is the cells of a row, and the dice in each of them.
type rowDice struct {
	cells   []Cell
	dice    [][]writtenDice
	hasDice bool
}

// MaxThrown is the most dice that one command rolls in its results.
const MaxThrown = 10_000_000

// Throw rolls a result's quantity and the dice in its text. It is called once all the rows have been chosen.
func (u *Urn) Throw(source *dice.Source, result *Result) error {
	if quantity := result.Row.Quantity; u.layout.hasQuantities() && quantity.String() != "1" {
		u.thrown += quantity.Dice()
		result.Quantity = quantity.String()
		result.Count = new(max(0, quantity.Roll(source)))
	}
	written := u.diceOf(result.Row)
	result.Cells = written.cells
	result.Shown = written.cells
	if !written.hasDice {
		return u.checkThrown()
	}
	result.Shown = slices.Clone(written.cells)
	var rolled []Cell
	for i, cell := range written.cells {
		replaced, annotated := u.throwIn(source, cell.Text, written.dice[i])
		result.Shown[i].Text = annotated
		if u.isInText(cell) {
			cell.Text = replaced
			rolled = append(rolled, cell)
		}
	}
	result.Rolled = joinCells(rolled)
	return u.checkThrown()
}

func (u *Urn) checkThrown() error {
	if u.thrown > MaxThrown {
		return fault.New(fault.Limit, "the results are past the limit of %d dice in all", MaxThrown).
			Try("roll fewer times")
	}
	return nil
}

func (u *Urn) isInText(cell Cell) bool {
	l := u.layout
	columns := l.textColumns()
	return len(columns) == len(l.shown) || cell.Heading == l.Columns[columns[0]].Heading
}

func (u *Urn) diceOf(row *Row) *rowDice {
	if known := u.knownDice[row]; known != nil {
		return known
	}
	written := &rowDice{cells: row.cellsIn(u.layout, u.layout.shown)}
	written.dice = make([][]writtenDice, len(written.cells))
	for i, cell := range written.cells {
		if u.isInText(cell) {
			written.dice[i] = findDice(cell.Text)
			written.hasDice = written.hasDice || written.dice[i] != nil
		}
	}
	u.knownDice[row] = written
	return written
}

// throwIn rolls the dice in a text. It returns the text with totals in place of
// the dice, and the text with totals after the dice.
func (u *Urn) throwIn(source *dice.Source, text string, all []writtenDice) (replaced, annotated string) {
	var inPlace, after strings.Builder
	done := 0
	for _, written := range all {
		u.thrown += written.Dice()
		if u.thrown > MaxThrown {
			break
		}
		total := strconv.Itoa(written.Roll(source))
		inPlace.WriteString(text[done:written.start] + total)
		after.WriteString(text[done:written.end] + " (" + total + ")")
		done = written.end
	}
	return inPlace.String() + text[done:], after.String() + text[done:]
}
