package view

import (
	"cmp"

	"jasci/cmd/campaign"
	"jasci/cmd/shell"
	"jasci/roll"
	"jasci/sheet/exchange"
)

// Arrivals is the result of jasci receive, which merges in sheets that were
// sent from another folder.
type Arrivals struct {
	*Report
	Received []Arrival `json:"received"`
}

// Arrival is the outcome of receiving one character sheet, which jasci send
// encoded as a line of text.
type Arrival struct {
	roll.Subject
	Created bool              `json:"created"`
	Stale   bool              `json:"stale"` // this version of the sheet, or a later one, was already received
	Changes []exchange.Change `json:"changes"`
	Unsent  bool              `json:"unsent"` // the local sheet has changes that the sender lacks
}

// Add records the outcome of receiving one character sheet.
func (r *Arrivals) Add(d campaign.Delivery) {
	r.Received = append(r.Received, Arrival{
		Subject: roll.Subject{Who: cmp.Or(d.Character, d.Before).Name, Sheet: d.Path},
		Created: d.Before == nil,
		Stale:   d.Character == nil,
		Changes: d.Changes,
		Unsent:  d.HasNews,
	})
}

func (r *Arrivals) Text(p *Page) {
	for _, a := range r.Received {
		p.arrival(&a)
	}
	r.Report.Text(p)
}

func (p *Page) arrival(a *Arrival) {
	switch {
	case a.Stale:
		p.line(0, strong.of(a.Who), normal.of(": nothing changes, as this line or a later one was already received"))
	case a.Created: // the Created event already reports the new sheet
	case len(a.Changes) == 0:
		p.line(0, strong.of(a.Who), normal.of(": nothing changes"))
	default:
		p.line(0, strong.of(a.Who), normal.of(" is brought up to date"))
	}
	var rows [][]cell
	for _, c := range a.Changes {
		rows = append(rows, plainRow(clip(c.What, longestName), c.From+" → "+c.To))
	}
	p.table(2, rows)
	if a.Unsent {
		send := shell.Join("jasci", "send", campaign.SheetArgument(a.Sheet))
		p.line(0, faint.of("the sender lacks your own changes: "+send))
	}
}
