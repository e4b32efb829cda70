package view

import (
	"time"

	"jasci/sheet/names"
	"jasci/sheet/store"
)

// History is the result of undo, redo and log.
type History struct {
	*Report
	Steps []Step `json:"steps"`
}

// Step is one entry of the history.
type Step struct {
	Number   int      `json:"step"`
	Time     string   `json:"time"`     // RFC 3339, in UTC
	Commands []string `json:"commands"` // without the word jasci, and with the dice that replay them
	Files    []string `json:"files"`
	Undone   bool     `json:"undone"`

	when time.Time
}

// NewHistory describes some steps.
func NewHistory(report *Report, steps []*store.Step) *History {
	h := &History{Report: report}
	for _, step := range steps {
		h.Steps = append(h.Steps, Step{
			Number:   step.Number,
			Time:     step.Time.UTC().Format(time.RFC3339),
			Commands: step.Commands,
			Files:    step.Paths(),
			Undone:   step.Undone,
			when:     step.Time,
		})
	}
	return h
}

func (h *History) Text(p *Page) {
	const mostLines = 5 // of a batch
	if len(h.Steps) == 0 {
		p.line(0, normal.of("The history is empty."))
	}
	for _, step := range h.Steps {
		files := faint.of(prefixed("  ", names.Some(step.Files)))
		p.line(0, append(h.title(step), files)...)
		for _, line := range step.Commands[:min(mostLines, len(step.Commands))] {
			p.command(2, "jasci "+line)
		}
		if more := len(step.Commands) - mostLines; more > 0 {
			p.line(2, faint.f("and %d more, which --json lists", more))
		}
	}
	h.footer(p)
}

func (h *History) title(step Step) cell {
	switch h.Command {
	case "undo":
		return cell{strong.f("Undid step %d", step.Number)}
	case "redo":
		return cell{strong.f("Redid step %d", step.Number)}
	}
	title := cell{strong.f("%d", step.Number), faint.of("  " + step.when.Local().Format("2006-01-02 15:04"))}
	if step.Undone {
		title = append(title, wary.of("  undone"))
	}
	return title
}
