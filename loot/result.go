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

// Cell is one column of a row that was rolled on a random table.
type Cell struct {
	Heading string `json:"heading"`
	Text    string `json:"text"`

	NeedsHeading bool `json:"-"` // the cell is a bare number, which means nothing without its heading
}

// cellsIn returns a row's cells in the given columns, leaving out any that are
// empty or a dash.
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

// Result is a row that was rolled on a random table.
type Result struct {
	Text   string `json:"text"`
	Rolled string `json:"rolled"` // the row's text with its dice rolled: "2d6 wolves" might become "7 wolves"
	Cells  []Cell `json:"cells"`

	Quantity string `json:"quantity,omitzero"` // the row's quantity as dice notation; "" if the quantity is 1
	Count    *int   `json:"count,omitzero"`    // the number that was rolled for the quantity

	Row   *Row   `json:"-"`
	Total int    `json:"-"` // the die roll that picked the row
	Shown []Cell `json:"-"` // the row's cells with each roll's total after its dice, as in "2d6 (7) wolves"
}

// Roll rolls once on a table: it picks a row by weight or die, and rolls
// separately for each row that has a percentage chance. If all rows have
// chances that add up to 100%, exactly one comes up. Dice in the rows' text are
// left for Throw to roll.
func (u *Urn) Roll(source *dice.Source) []Result {
	drawn := cmp.Or(u.shares, u)
	rows, total := drawn.Draw(source)
	var results []Result
	for _, row := range slices.Concat(rows, drawn.TryChances(source)) {
		results = append(results, Result{Text: row.Text, Rolled: row.Text, Row: row, Total: total})
	}
	return results
}

// rowDice is the cells of a table row, and the dice notation found in each
// cell.
type rowDice struct {
	cells   []Cell
	dice    [][]writtenDice
	hasDice bool
}

// MaxThrown is the most dice that one command may roll for the text and
// quantities of table rows, such as "2d6 wolves".
const MaxThrown = 10_000_000

// Throw rolls a picked row's quantity, and the dice in its text, such as "2d6
// wolves". It is called only after all the rows have been picked.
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

// throwIn rolls the dice in a text such as "2d6 wolves". It returns both "7
// wolves" and "2d6 (7) wolves".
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
