package view

import (
	"bufio"
	"iter"
	"strconv"

	"jasci/cmd/view/wording"
	"jasci/roll"
	"jasci/roll/dice"
)

// Rolls yields dice rolls one at a time as they are printed, so that memory
// does not grow with their number. Each roll is valid only until the next is
// made.
type Rolls iter.Seq[*roll.Rolled]

// Dice is the result of jasci roll.
type Dice struct {
	*Report
	Rolls Rolls `json:"rolls"` // nil when --odds was given
	Quiet bool  `json:"-"`
}

// bulk is how many bytes of short lines are gathered before they are written.
const bulk = 32 << 10

func (d *Dice) Text(p *Page) {
	switch {
	case d.Odds != nil:
		p.line(0, strong.of(d.Odds.Expression))
		d.Report.Text(p)
	case d.Quiet:
		d.writeTotals(p.out)
	default:
		d.writeRolls(p)
		d.footer(p)
	}
}

func (d *Dice) writeTotals(out *bufio.Writer) {
	lines := make([]byte, 0, 256)
	known := new(totalLines)
	for r := range d.Rolls {
		lines = known.append(lines, r.Total)
		if len(lines) < bulk {
			continue
		}
		if _, err := out.Write(lines); err != nil {
			return
		}
		lines = lines[:0]
	}
	out.Write(lines)
}

func (d *Dice) writeRolls(p *Page) {
	var line []byte
	for r := range d.Rolls {
		line = wording.AppendDice(line[:0], r)
		line = append(line, " = "...)
		diceLength := len(line)
		line = strconv.AppendInt(line, int64(r.Total), 10)
		line = append(line, meaning(r)...)
		if p.color || len(line) > Width {
			p.flow(2, Width, normal.of(string(line[:diceLength])), strong.of(string(line[diceLength:])))
			line = line[:0]
		}
		p.out.Write(line)
		p.end()
		if _, err := p.out.Write(nil); err != nil {
			return
		}
	}
}

// meaning returns the words after a roll's total, such as ", a success", if the
// roll counts successes or has a target number.
func meaning(r *roll.Rolled) string {
	switch {
	case r.Success != nil && *r.Success:
		return ", a success"
	case r.Success != nil:
		return ", a failure"
	case r.IsCount && r.Total == 1:
		return " die succeeds"
	case r.IsCount:
		return " dice succeed"
	}
	return ""
}

// totalLines caches the printed line for each dice total under 1000. Each line
// is padded to four bytes, because copying a varying number of bytes would cost
// more than rolling the dice.
type totalLines [1000]struct {
	text   [4]byte
	length uint8
}

func (t *totalLines) append(out []byte, total int) []byte {
	if total < 0 || total >= len(t) {
		out = strconv.AppendInt(out, int64(total), 10)
		return append(out, '\n')
	}
	line := &t[total]
	if line.length == 0 {
		line.length = uint8(copy(line.text[:], strconv.Itoa(total)+"\n"))
	}
	end := len(out) + int(line.length)
	out = append(out, line.text[0], line.text[1], line.text[2], line.text[3])
	return out[:end]
}

func (d *Dice) streamJSON(out *bufio.Writer, indent bool) error {
	return streamList(out, d.Report, "rolls", indent, d.Rolls.asJSON)
}

// asJSON encodes the rolls by hand. With the JSON library, encoding a roll
// would cost several times as much as rolling it.
func (rolls Rolls) asJSON(yield func([]byte) bool) {
	if rolls == nil {
		return
	}
	var expression, start string
	var entry []byte
	for r := range rolls {
		if r.Expression != expression {
			expression = r.Expression
			quoted, _ := marshal(expression, false) // cannot fail for a string
			start = `{"expression":` + string(quoted) + `,"dice":[`
		}
		entry = append(entry[:0], start...)
		for i, die := range r.Dice {
			if i > 0 {
				entry = append(entry, ',')
			}
			entry = strconv.AppendInt(entry, int64(die.Face), 10)
		}
		entry = append(entry, `],"total":`...)
		entry = strconv.AppendInt(entry, int64(r.Total), 10)
		entry = appendNumbers(entry, `,"dropped":`, dice.Dropped(r.Dice))
		entry = appendNumbers(entry, `,"values":`, dice.CountedAs(r.Dice))
		if r.Success != nil {
			entry = strconv.AppendBool(append(entry, `,"success":`...), *r.Success)
		}
		entry = append(entry, '}')
		if !yield(entry) {
			return
		}
	}
}

// appendNumbers appends a JSON key and its list of numbers, or nothing if the
// list is empty.
func appendNumbers(out []byte, key string, numbers []int) []byte {
	if len(numbers) == 0 {
		return out
	}
	out = append(out, key...)
	separator := byte('[')
	for _, n := range numbers {
		out = append(out, separator)
		out = strconv.AppendInt(out, int64(n), 10)
		separator = ','
	}
	return append(out, ']')
}

func rolledTerm(r *roll.Rolled) span { return normal.of(string(wording.AppendDice(nil, r))) }
