package view

// SeatKey is a line for authorized_keys, and what --install did with the line.
type SeatKey struct {
	Head
	Line     string `json:"line"`
	File     string `json:"file,omitzero"` // the file that --install puts the line in
	Replaced bool   `json:"replaced"`      // the line replaced an earlier seat for the same key
	DryRun   bool   `json:"dry_run"`

	who string
}

// NewSeatKey makes a result of the authorized_keys line for a character's seat.
func NewSeatKey(who, line string) *SeatKey { return &SeatKey{Head: seatHead, Line: line, who: who} }

func (k *SeatKey) Text(p *Page) {
	if k.File == "" {
		p.out.WriteString(k.Line + "\n")
		return
	}
	outcome := "the key now plays " + k.who
	if k.Replaced {
		outcome += ", in place of its earlier seat"
	}
	p.line(0, normal.of(outcome))
	if k.DryRun {
		p.line(0, faint.of("dry run: nothing saved; it would change "+k.File))
		return
	}
	p.line(0, faint.of("saved "+k.File))
}
