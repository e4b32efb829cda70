package view

import (
	"time"

	"jasci/sheet/names"
)

// Step is one entry of the history.
type Step struct {
	Number   int      `json:"step"`
	Time     string   `json:"time"`     // RFC 3339, in UTC
	Commands []string `json:"commands"` // without the word jasci, and with the dice that replay them
	Files    []string `json:"files"`
	Undone   bool     `json:"undone"`

	When time.Time `json:"-"`
}

// History is the result of undo, redo and log.
type History struct {
	*Report
	Steps []Step `json:"steps"`
}

func (h *History) Text(p *Page) {
	const mostLines = 5 // of a batch
	if len(h.Steps) == 0 {
		p.line(0, normal.of("The history is empty."))
	}
	for _, step := range h.Steps {
		title := cell{strong.f("%s step %d", map[string]string{"undo": "Undid", "redo": "Redid"}[h.Command], step.Number)}
		if h.Command == "log" {
			title = cell{strong.f("%d", step.Number), faint.of("  " + step.When.Local().Format("2006-01-02 15:04"))}
			if step.Undone {
				title = append(title, wary.of("  undone"))
			}
		}
		p.line(0, append(title, faint.of(prefixed("  ", names.Some(step.Files))))...)
		for _, line := range step.Commands[:min(mostLines, len(step.Commands))] {
			p.line(2, accent.of("jasci "+line))
		}
		if more := len(step.Commands) - mostLines; more > 0 {
			p.line(2, faint.f("and %d more, which --json lists", more))
		}
	}
	h.footer(p)
}
