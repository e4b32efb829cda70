package view

// SeatKey is a line for authorized_keys, and what --install did with it.
type SeatKey struct {
	Head
	Line     string `json:"line"`
	File     string `json:"file,omitzero"` // where --install puts the line
	Replaced bool   `json:"replaced"`      // an earlier seat of the same key
	DryRun   bool   `json:"dry_run"`

	who string
}

// NewSeatKey presents the line for a character's seat.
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
