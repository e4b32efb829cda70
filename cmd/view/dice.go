package view

import (
	"iter"
	"strconv"

	"jasci/roll"
)

// Rolls are made as they are written, so that memory does not grow with their
// number. Each is valid only until the next.
type Rolls iter.Seq[*roll.Rolled]

// encode writes the list without reflection, which would cost more than the
// dice do. A roll takes one line even when indenting.
func (rolls Rolls) encode(e *encoder) {
	e.open('[')
	var expression string
	var start []byte
	for r := range rolls {
		if r.Expression != expression {
			expression, start = r.Expression, append(appendString([]byte(`{"expression":`), r.Expression), `,"dice":[`...)
		}
		e.next()
		out := append(e.out.AvailableBuffer(), start...)
		for i, die := range r.Dice {
			if i > 0 {
				out = append(out, ',')
			}
			out = strconv.AppendInt(out, int64(die.Face), 10)
		}
		out = append(strconv.AppendInt(append(out, `],"total":`...), int64(r.Total), 10), '}')
		if _, err := e.out.Write(out); err != nil {
			break
		}
	}
	e.close(']')
}

// Dice is the result of roll.
type Dice struct {
	*Report
	Rolls Rolls  `json:"rolls"`
	Quiet bool   `json:"-"`
	Title string `json:"-"` // of the odds
}

func (d *Dice) Text(p *Page) {
	if d.Odds != nil {
		p.line(0, strong.of(d.Title))
		d.Report.Text(p)
		return
	}
	// Short lines gather here and are written in bulk, which is most of the speed.
	lines, known := make([]byte, 0, 256), new(totals)
	for r := range d.Rolls {
		start := len(lines)
		if !d.Quiet {
			lines = append(appendDice(lines, r), " = "...)
		}
		label := len(lines)
		if lines = known.appendLine(lines, r.Total); !d.Quiet && (p.color || len(lines)-start > Width) {
			p.out.Write(lines[:start])
			p.flow(2, Width, normal.of(string(lines[start:label])), strong.of(strconv.Itoa(r.Total)))
			p.end()
			lines = lines[:0]
		}
		if len(lines) >= bulk || len(lines) == 0 {
			if _, err := p.out.Write(lines); err != nil {
				return
			}
			lines = lines[:0]
		}
	}
	p.out.Write(lines)
}

const bulk = 32 << 10

// totals remembers the lines of small totals. Copying all four bytes of one
// spares the processor a guess at its length, which costs more than the dice.
type totals [1000]struct {
	line   [4]byte
	length uint8
}

func (t *totals) appendLine(out []byte, total int) []byte {
	if total < 0 || total >= len(t) {
		return append(strconv.AppendInt(out, int64(total), 10), '\n')
	}
	known := &t[total]
	if known.length == 0 {
		known.length = uint8(copy(known.line[:], strconv.Itoa(total)+"\n"))
	}
	return append(out, known.line[0], known.line[1], known.line[2], known.line[3])[:len(out)+int(known.length)]
}
