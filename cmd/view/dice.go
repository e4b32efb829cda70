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
	lines := make([]byte, 0, 256)
	for r := range d.Rolls {
		start := len(lines)
		if !d.Quiet {
			lines = append(appendDice(lines, r), " = "...)
		}
		label := len(lines)
		if lines = appendTotal(lines, r.Total); !d.Quiet && (p.color || len(lines)-start > Width) {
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

func appendTotal(out []byte, total int) []byte {
	return append(strconv.AppendInt(out, int64(total), 10), '\n')
}
