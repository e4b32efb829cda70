package loot

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// A weight runs from 0 to MaxWeight, and counts to six decimal places.
const (
	MaxWeight = 1_000_000
	weightsIn = 1_000_000
)

// rowParser turns the rows under a header into a table.
type rowParser struct {
	*header
	file       string
	table      Table
	places     map[string]int // positions in table, by folded name
	quantities map[string]*dice.Expr
	rows       int
	faults     fault.List

	row    int // the one being read
	values []string
}

func (p *rowParser) cell(c column) string {
	if i := p.at[c]; i >= 0 && i < len(p.values) {
		return p.values[i]
	}
	return ""
}

func (p *rowParser) fail(c column, hint, format string, args ...any) {
	where := fmt.Sprintf("row %d, column %s: ", p.row, columns.Names[c])
	p.faults = append(p.faults, fault.New(fault.FileInvalid, where+format, args...).At(p.file, p.row, max(0, p.at[c])+1).Try("%s", hint))
}

func (p *rowParser) readRow(line int, cells []string) {
	used := 0
	for i := range cells {
		if cells[i] = strings.TrimSpace(cells[i]); cells[i] != "" {
			used = i + 1
		}
	}
	p.row, p.values = line, cells[:used]
	if used == 0 || itemColumn.named(p.cell(itemColumn)) && slices.EqualFunc(p.values, p.cells[:min(used, len(p.cells))], names.Equal) {
		return // an empty row, or the header again
	}
	p.rows++
	row, place := Row{Item: p.cell(itemColumn), Weight: 1, Quantity: p.quantity()}, cmp.Or(strings.TrimRight(p.cell(locationColumn), "."), Anywhere)
	switch {
	case used > len(p.cells):
		p.fail(itemColumn, fmt.Sprintf("put quotes around a value that has a %q in it", p.comma), "the row has %d cells, and the header %d", used, len(p.cells))
	case names.Fold(row.Item) == "":
		p.fail(itemColumn, "name the item, or empty the row", "the cell is empty")
	case len(row.Item) > sheet.MaxName:
		p.fail(itemColumn, "use a shorter name", "the name is past the limit of %d bytes", sheet.MaxName)
	case len(p.table) > 0 && (place == Anywhere) != (p.table[0].Name == Anywhere):
		p.fail(locationColumn, "fill it in on every row: merged cells come out empty", "some rows have a location and some have none")
	}
	if p.cell(weightColumn) != "" {
		row.Weight = p.number(weightColumn, 0, MaxWeight)
	}
	if p.cell(minRollColumn) != "" {
		row.MinRoll = new(p.whole(minRollColumn, -rules.MaxModifier, rules.MaxModifier))
	}
	if text := p.cell(kindColumn); text != "" {
		kind, err := rules.Kinds.Parse(text)
		if row.Kind = &kind; err != nil {
			p.fail(kindColumn, fault.First(err).Hint, "%s", err)
		}
	}
	key := names.Fold(place)
	if _, ok := p.places[key]; !ok {
		p.places[key], p.table = len(p.table), append(p.table, Location{Name: place})
	}
	location := &p.table[p.places[key]]
	location.Rows = append(location.Rows, row)
}

// number reads a cell with a decimal point or a decimal comma.
func (p *rowParser) number(c column, least, most float64) float64 {
	text := p.cell(c)
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	mark := strings.IndexAny(text, ",.")
	// Spreadsheets that write semicolons group thousands with a point.
	grouped := mark > 0 && mark <= 3 && len(text)-mark == 4 && text[0] != '0' && (text[mark] == ',' || p.comma == ';')
	switch {
	case err != nil || strings.ContainsAny(text, "xXnN_"):
		p.fail(c, "write a plain number, or leave the cell empty", "%q is not a number", names.Clip(text))
	case grouped:
		p.fail(c, "write it without a thousands separator, or with another number of decimals", "%q could be thousands or a decimal", text)
	case value < least || value > most:
		p.fail(c, "correct the cell", "%s should be from %.0f to %.0f", names.Clip(text), least, most)
	default:
		return value
	}
	return 0
}

func (p *rowParser) whole(c column, least, most float64) int {
	value := p.number(c, least, most)
	if value != math.Trunc(value) {
		p.fail(c, "round it", "%s should be a whole number", names.Clip(p.cell(c)))
	}
	return int(value)
}

func (p *rowParser) quantity() *dice.Expr {
	text := cmp.Or(p.cell(quantityColumn), "1")
	if e := p.quantities[text]; e != nil {
		return e
	}
	faults := len(p.faults)
	e, err := dice.Parse(text)
	switch {
	case strings.Trim(text, "0123456789.,") == "" && p.cell(quantityColumn) != "":
		e = dice.Must("%d", p.whole(quantityColumn, 0, rules.MaxCount))
	case err != nil:
		p.fail(quantityColumn, "write a number, or dice such as 1d4+1", "%s", err)
	case e.Dice() == 0 && strings.ContainsAny(text, "-−–/"):
		p.fail(quantityColumn, "write a range as dice: 1d3 is 1 to 3", "%q is neither a count nor dice", names.Clip(text))
	case e.Bound() > rules.MaxCount:
		p.fail(quantityColumn, "use smaller dice", "%s could be past the limit of %d", names.Clip(text), rules.MaxCount)
	}
	if len(p.faults) == faults {
		p.quantities[text] = e
	}
	return e
}
