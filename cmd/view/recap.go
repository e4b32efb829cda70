package view

import (
	"fmt"
	"strings"

	"jasci/cmd/view/story"
	"jasci/sheet/names"
)

// Recap is the result of jasci recap: the campaign's story, day by day.
type Recap struct {
	Head
	Since    *string     `json:"since"` // the bookmark in the history, set by jasci mark, where the recap starts; nil for the whole history
	Days     []story.Day `json:"days"`
	Warnings []string    `json:"warnings"`

	markdown bool
}

// NewRecap wraps a campaign's story as the result of jasci recap. The since
// argument names the bookmark where the story starts, or is "" for the whole
// history.
func NewRecap(head Head, since string, tale story.Tale, markdown bool) *Recap {
	r := &Recap{Head: head, Days: tale.Days, markdown: markdown}
	if since != "" {
		r.Since = &since
	}
	if tale.Untold > 0 {
		r.Warnings = append(r.Warnings,
			"left out: "+count(tale.Untold, "step")+" whose record is damaged, or is from an older jasci")
	}
	return r
}

func (r *Recap) title() string {
	if r.Since == nil {
		return "The story so far"
	}
	return "Since " + *r.Since
}

const uneventful = "Nothing of note has happened."

func (r *Recap) Text(p *Page) {
	if r.markdown {
		r.writeMarkdown(p)
		return
	}
	p.line(0, faint.of(r.title()))
	for _, day := range r.Days {
		if day.LastDay > 0 {
			p.line(0, strong.of(day.Title()), normal.of(": "+strings.Join(day.Lines, " ")))
			continue
		}
		p.line(0, strong.of(day.Title()))
		for _, line := range day.Lines {
			p.line(2, normal.of(line))
		}
	}
	if len(r.Days) == 0 {
		p.line(0, normal.of(uneventful))
	}
	p.warnings(r.Warnings)
}

func (r *Recap) writeMarkdown(p *Page) {
	fmt.Fprintf(p.out, "# %s\n", markdownText(r.title()))
	for _, day := range r.Days {
		fmt.Fprintf(p.out, "\n## %s\n\n", day.Title())
		for _, line := range day.Lines {
			fmt.Fprintf(p.out, "- %s\n", markdownText(line))
		}
	}
	if len(r.Days) == 0 {
		fmt.Fprintf(p.out, "\n%s\n", uneventful)
	}
	for _, warning := range r.Warnings {
		fmt.Fprintf(p.out, "\n*%s*\n", markdownText(warning))
	}
}

// markup escapes the characters that are special anywhere in a line of
// Markdown, and text that would become a link.
var markup = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "#", `\#`, "~", `\~`, "|", `\|`,
	"$", `\$`, "@", `\@`, "://", `\://`, "www.", `www\.`, "<", "&lt;", ">", "&gt;", "&", "&amp;",
)

func markdownText(text string) string {
	text = markup.Replace(strings.TrimSpace(names.Safe(text)))
	// At the start of a line, "-", "+" or "1." would begin a nested list, so
	// escape the punctuation.
	rest := strings.TrimLeft(text, "0123456789")
	if strings.IndexAny(rest, "-+=.)") == 0 {
		return text[:len(text)-len(rest)] + `\` + rest
	}
	return text
}
