package view

import (
	"bufio"
	"strconv"
	"strings"

	"jasci/cmd/view/story"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// News is one step of the undo history, as jasci log --follow prints it when
// the step is saved or undone.
type News struct {
	Head
	*Step
	Up       *string  `json:"up"` // the character whose turn the logged command began, or nil
	Warnings []string `json:"warnings,omitzero"`

	told []story.Sentence
}

// NewNews builds what jasci log --follow prints for one step of the undo
// history.
func NewNews(step *store.Step) *News {
	told, up := story.Account(step.Journal)
	news := &News{Head: Head{Command: "log"}, Step: describeStep(step), told: told}
	news.Outcome = strings.Join(names.By(told, func(line story.Sentence) string { return line.Text }), "; ")
	if up != "" && !step.Undone {
		news.Up = &up
	}
	return news
}

func (n *News) Text(p *Page) {
	const margin = 6
	p.warnings(n.Warnings)
	p.put(strconv.Itoa(n.Number)+" ", faint)
	if n.Undone {
		p.line(margin, wary.of("undone:"))
		p.account(margin+2, n.told)
		return
	}
	p.account(margin, n.told)
	if n.Up != nil {
		p.line(margin, strong.of(*n.Up), normal.of(" is up"))
	}
}

// Backlog is the past steps of the undo history that jasci log --follow prints
// before it waits, oldest first.
type Backlog struct{ News []*News }

func (b *Backlog) several() (values Several) {
	for _, news := range b.News {
		values = append(values, news)
	}
	return values
}

func (b *Backlog) Text(p *Page) { b.several().Text(p) }

func (b *Backlog) streamJSON(out *bufio.Writer, indent bool) error {
	return b.several().streamJSON(out, indent)
}
