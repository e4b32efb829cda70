package view

import (
	"iter"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/roll"
)

// Rolls are made as they are written, so that memory does not grow with their
// number. Each is valid only until the next.
type Rolls iter.Seq[*roll.Rolled]

// MarshalJSONTo writes the list without reflection, which would cost more than
// the dice do.
func (rolls Rolls) MarshalJSONTo(encoder *jsontext.Encoder) error {
	err := encoder.WriteToken(jsontext.BeginArray)
	var out []byte
	for r := range rolls {
		out, _ = jsontext.AppendQuote(append(out[:0], `{"expression":`...), r.Expression) // parsed, so valid
		out = append(out, `,"dice":[`...)
		for i, die := range r.Dice {
			if i > 0 {
				out = append(out, ',')
			}
			out = strconv.AppendInt(out, int64(die.Face), 10)
		}
		out = append(strconv.AppendInt(append(out, `],"total":`...), int64(r.Total), 10), '}')
		if err = encoder.WriteValue(out); err != nil {
			return err
		}
	}
	if err != nil {
		return err
	}
	return encoder.WriteToken(jsontext.EndArray)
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
	var line []byte
	for r := range d.Rolls {
		if d.Quiet {
			line = append(strconv.AppendInt(p.out.AvailableBuffer(), int64(r.Total), 10), '\n')
		} else {
			line = append(appendDice(line[:0], r), " = "...)
			p.flow(2, Width, normal.of(string(line)), strong.of(strconv.Itoa(r.Total)))
			p.end()
			line = line[:0]
		}
		if _, err := p.out.Write(line); err != nil {
			return
		}
	}
}
