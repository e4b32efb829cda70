package view

import (
	"bufio"
	"bytes"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

var seatHead = Head{Command: "seat"}

// Results is several of a seat's, as one object.
type Results struct {
	Head
	Results []jsontext.Value `json:"results"`

	several Several
}

// AsOne returns a value whose JSON is one object.
func AsOne(v Value) Value {
	if several, ok := v.(Several); ok && len(several) > 1 {
		return &Results{Head: seatHead, several: several}
	}
	return v
}

func (r *Results) Text(p *Page) { r.several.Text(p) }

func (r *Results) streamJSON(out *bufio.Writer, indent bool) error {
	var lines bytes.Buffer
	each := bufio.NewWriter(&lines)
	if err := r.several.streamJSON(each, false); err != nil {
		return err
	}
	each.Flush() // into memory
	for line := range bytes.Lines(lines.Bytes()) {
		r.Results = append(r.Results, line)
	}
	return writeJSON(out, r, indent)
}

// SeatHelp is what a seat may do.
type SeatHelp struct {
	Head
	Help string `json:"help"`
}

// NewSeatHelp presents some lines, which fit the page.
func NewSeatHelp(help string) *SeatHelp { return &SeatHelp{seatHead, help} }

func (h *SeatHelp) Text(p *Page) {
	for line := range strings.Lines(h.Help) {
		p.put(strings.TrimSuffix(line, "\n"), normal)
		p.end()
	}
}
