package view

import (
	"bufio"
	"iter"
	"time"

	"jasci/cmd/journal"
	"jasci/cmd/view/story"
	"jasci/roll"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// Steps yields the undo history's steps one at a time as they are printed, so
// that memory does not grow with their number.
type Steps iter.Seq[*store.Step]

// History is the result of jasci undo, redo and log.
type History struct {
	*Report
	Steps Steps `json:"steps"`
	// Empty is the message to print if there is no history to list.
	Empty string `json:"-"`
	// IsDetailed makes jasci log print every roll of a logged command, instead
	// of a one-line summary.
	IsDetailed bool `json:"-"`
}

// Step is one entry of the undo history: a command, or a batch of commands.
type Step struct {
	Number   int                `json:"step"`
	Time     string             `json:"time"`     // when the command ran, in RFC 3339 and UTC
	Commands []string           `json:"commands"` // the command lines, without "jasci"; each includes the dice that it rolled, so that it can be replayed
	Files    []string           `json:"files"`
	Undone   bool               `json:"undone"`
	Outcome  string             `json:"outcome"`
	Rolls    []journal.StepRoll `json:"rolls"`
	Damaged  bool               `json:"damaged,omitzero"`
	Seat     *roll.Subject      `json:"seat,omitzero"` // the character whose player ran the command; nil if the GM ran it
}

func (h *History) streamJSON(out *bufio.Writer, indent bool) error {
	return streamList(out, h.Report, "steps", indent, func(yield func([]byte) bool) {
		for step := range h.Steps {
			entry, _ := marshal(describeStep(step), false) // cannot fail: the value has only text and numbers
			if !yield(entry) {
				return
			}
		}
	})
}

func describeStep(step *store.Step) *Step {
	return &Step{
		Number:   step.Number,
		Time:     step.Time.UTC().Format(time.RFC3339),
		Commands: step.Commands,
		Files:    step.Paths(),
		Undone:   step.Undone,
		Outcome:  story.Summary(step.Journal),
		Rolls:    rollsOf(step),
		Damaged:  step.Damaged,
		Seat:     seatOf(step),
	}
}

func rollsOf(step *store.Step) (rolls []journal.StepRoll) {
	if !journal.MayHaveRolls(step.Journal) {
		return nil
	}
	for entry := range journal.Entries(step.Journal) {
		rolls = entry.AppendRolls(rolls)
	}
	return rolls
}

func seatOf(step *store.Step) *roll.Subject {
	if seat := journal.SeatOf(step.Journal); seat != nil {
		return &seat.Subject
	}
	return nil
}

func (h *History) Text(p *Page) {
	const mostTravelled = 10 // the most history entries that jasci undo and redo print
	steps := 0
	for step := range h.Steps {
		steps++
		if h.Command == "log" || steps <= mostTravelled {
			h.step(p, step)
		}
	}
	if steps == 0 {
		p.line(0, normal.of(h.Empty))
	} else if h.Command != "log" && steps > mostTravelled {
		p.line(0, normal.f("and %s more", count(steps-mostTravelled, "step")))
	}
	h.footer(p)
}

func (h *History) step(p *Page, step *store.Step) {
	const mostLines = 5 // the most command lines to show for one batch of commands
	files := faint.of(prefixed("  ", names.Some(step.Paths())))
	p.line(0, append(h.title(step), files)...)
	for _, line := range step.Commands[:min(mostLines, len(step.Commands))] {
		if h.Command != "log" { // only jasci log must print command lines whole, so that they can be replayed
			line = clip(line, 3*Width)
		}
		p.command(2, "jasci "+line)
	}
	if more := len(step.Commands) - mostLines; more > 0 {
		p.line(2, faint.f("and %d more, which --json lists", more))
	}
	if h.Command != "log" {
		return
	}
	if h.IsDetailed {
		told, _ := story.Account(step.Journal)
		p.account(2, told)
		return
	}
	if outcome := story.Summary(step.Journal); outcome != "" {
		p.line(2, normal.of(clip("→ "+outcome, Width-2)))
	}
}

func (p *Page) account(indent int, told []story.Sentence) {
	for _, line := range told {
		if line.HasQuote {
			p.unwrapped(indent, normal.of(line.Text))
		} else {
			p.line(indent, normal.of(line.Text))
		}
	}
}

func (h *History) title(step *store.Step) cell {
	switch {
	case h.Command == "undo":
		return cell{strong.f("Undid step %d", step.Number)}
	case h.Command == "redo":
		return cell{strong.f("Redid step %d", step.Number)}
	case step.Damaged:
		return cell{strong.f("%d", step.Number), wary.of("  its record is damaged")}
	}
	title := cell{strong.f("%d", step.Number), faint.of("  " + step.Time.Local().Format("2006-01-02 15:04"))}
	if seat := seatOf(step); seat != nil {
		title = append(title, accent.of("  "+clip(seat.Who, longestName)+"'s seat"))
	}
	if step.Undone {
		title = append(title, wary.of("  undone"))
	}
	return title
}
