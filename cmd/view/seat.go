package view

import (
	"bufio"
	"bytes"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

var seatHead = Head{Command: "seat"}

// Results wraps several commands' results in one JSON object, for a player who
// runs commands through jasci seat.
type Results struct {
	Head
	Results []jsontext.Value `json:"results"`

	several Several
}

// AsOne wraps a sequence of results so that its JSON is one object. A single
// result is returned unchanged.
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
	each.Flush() // cannot fail: the destination is in memory
	for line := range bytes.Lines(lines.Bytes()) {
		r.Results = append(r.Results, line)
	}
	return writeJSON(out, r, indent)
}

// SeatHelp is the help text that lists the commands that a player may run
// through jasci seat.
type SeatHelp struct {
	Head
	Help string `json:"help"`
}

// NewSeatHelp wraps a player's help text as a command result. The text must
// already fit the terminal's width.
func NewSeatHelp(help string) *SeatHelp { return &SeatHelp{seatHead, help} }

func (h *SeatHelp) Text(p *Page) {
	for line := range strings.Lines(h.Help) {
		p.put(strings.TrimSuffix(line, "\n"), normal)
		p.end()
	}
}
