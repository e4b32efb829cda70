package view

// SeatKey is the result of jasci seat --key: the authorized_keys line that lets
// a player in over ssh, and what --install did with the line.
type SeatKey struct {
	Head
	Line     string `json:"line"`
	File     string `json:"file,omitzero"` // the authorized_keys file that --install writes to
	Replaced bool   `json:"replaced"`      // the new authorized_keys line replaced an earlier one for the same key
	DryRun   bool   `json:"dry_run"`

	who string
}

// NewSeatKey wraps, as a command result, the authorized_keys line that lets a
// player play a character over ssh.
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
