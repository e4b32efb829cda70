package loot

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Cell is one column of a result.
type Cell struct {
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

// cellsIn returns those of a row in some columns, but for empty ones.
func (row *Row) cellsIn(l *Layout, columns []int) (cells []Cell) {
	for _, column := range columns {
		if text := row.cell(column); text != "" {
			cells = append(cells, Cell{l.Columns[column].Heading, withoutFormulaGuard(text)})
		}
	}
	return cells
}

const cellSeparator = "; "

func joinCells(cells []Cell) string {
	if len(cells) == 1 {
		return cells[0].Text
	}
	return strings.Join(names.By(cells, func(cell Cell) string { return cell.Text }), cellSeparator)
}

// Result is a row that has come up on a table.
type Result struct {
	Text   string `json:"text"`
	Rolled string `json:"rolled"` // the text, with a total in place of any dice
	Cells  []Cell `json:"cells"`

	Row   *Row   `json:"-"`
	Total int    `json:"-"` // that drew it
	Shown []Cell `json:"-"` // the cells, with a total after any dice
}

// Roll rolls once on the table: one draw, and a try at each chance. It leaves the dice in
// the results for Throw.
func (u *Urn) Roll(source *dice.Source) []Result {
	rows, total := u.Draw(source)
	var results []Result
	for _, row := range slices.Concat(rows, u.TryChances(source)) {
		results = append(results, Result{Text: row.Text, Rolled: row.Text, Row: row, Total: total})
	}
	return results
}

// wording is the cells of a row, and the dice in each of them.
type wording struct {
	cells   []Cell
	dice    [][]writtenDice
	hasDice bool
}

type writtenDice struct {
	start, end int
	*dice.Expr
}

// MaxThrown is the most dice that one command rolls in its results.
const MaxThrown = 10_000_000

// Throw completes a result, once all the rows have been chosen.
func (u *Urn) Throw(source *dice.Source, result *Result) error {
	words := u.wordingOf(result.Row)
	result.Cells = words.cells
	result.Shown = words.cells
	if !words.hasDice {
		return nil
	}
	result.Shown = slices.Clone(words.cells)
	var rolled []Cell
	for i, cell := range words.cells {
		replaced, annotated := u.throwIn(source, cell.Text, words.dice[i])
		result.Shown[i].Text = annotated
		if u.isInText(cell) {
			rolled = append(rolled, Cell{Text: replaced})
		}
	}
	result.Rolled = joinCells(rolled)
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

func (u *Urn) wordingOf(row *Row) *wording {
	if known := u.wordings[row]; known != nil {
		return known
	}
	words := &wording{cells: row.cellsIn(u.layout, u.layout.shown)}
	words.dice = make([][]writtenDice, len(words.cells))
	for i, cell := range words.cells {
		if u.isInText(cell) {
			words.dice[i] = findDice(cell.Text)
			words.hasDice = words.hasDice || words.dice[i] != nil
		}
	}
	u.wordings[row] = words
	return words
}

// throwIn returns a text with totals in place of its dice, and with them after its dice.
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

// diceInText matches dice, with any arithmetic on them. A minus with spaces around it is a dash.
var diceInText = sync.OnceValue(func() *regexp.Regexp {
	const die = `\d*d(?:\d+|%)(?:k[hl]\d*|!)?`
	return regexp.MustCompile(`(?i)` + die + `(?:(?: ?[+×*x] ?|[-−/])(?:` + die + `|\d{1,3}(?:,\d{3})+|\d+))*`)
})

// findDice returns those in a text that are to be rolled. Some that are part of a name, such as
// R2-D2, are not, and nor are those in brackets after a name, which describe it.
func findDice(text string) (found []writtenDice) {
	depth := 0
	scanned := 0
	for _, at := range diceInText().FindAllStringIndex(text, -1) {
		for ; scanned < at[0]; scanned++ {
			if text[scanned] == '(' && scanned > 0 {
				depth++
			} else if text[scanned] == ')' {
				depth = max(0, depth-1)
			}
		}
		e, err := dice.Parse(strings.ReplaceAll(text[at[0]:at[1]], ",", ""))
		if err == nil && depth == 0 && standsAlone(text, at[0], at[1]) {
			found = append(found, writtenDice{at[0], at[1], e})
		}
	}
	return found
}

var usualDice = []string{"D4", "D6", "D8", "D10", "D12", "D20", "D100"}

// unitFirst matches the end of such as "3d6gp".
var unitFirst = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?i:[cgsh]p|ft|m|km|kg|lbs?)\b`) })

func standsAlone(text string, start, end int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:start])
	after, _ := utf8.DecodeRuneInString(text[end:])
	isInWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }
	if text[start] == 'D' && names.IsDigits(text[start+1:end]) && !slices.Contains(usualDice, text[start:end]) {
		return false // such as vitamin D3
	}
	endsWord := !isInWord(after) || unitFirst().MatchString(text[end:])
	return !isInWord(before) && before != '-' && endsWord
}
