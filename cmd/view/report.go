package view

import (
	"strings"

	"jasci/roll"
	"jasci/sheet/names"
)

// Head starts every result.
type Head struct {
	Command string `json:"command"`
}

// Report is the result of a rule command.
type Report struct {
	Head
	*roll.Result
	Seed   int      `json:"seed"`
	Saved  []string `json:"saved"`
	DryRun bool     `json:"dry_run"`
	// Next holds the commands that carry on from this one, often on another sheet.
	Next []string   `json:"next"`
	Odds *roll.Odds `json:"odds,omitzero"`

	Intro   string   `json:"-"` // introduces Next
	Notes   []string `json:"-"`
	Unsaved []string `json:"-"` // characters who have no file
}

// Text tells the rolls and events in the order that they happened.
func (r *Report) Text(p *Page) {
	if r.Odds != nil {
		p.odds(r.Odds)
	} else {
		r.story(p)
	}
	r.footer(p)
}

func (r *Report) story(p *Page) {
	attacks, checks, indent := r.Attacks, r.Checks, 0
	for i := 0; i <= len(r.Events); i++ {
		for ; len(attacks) > 0 && attacks[0].After <= i; attacks = attacks[1:] {
			p.attack(&attacks[0])
			indent = 2
		}
		for ; len(checks) > 0 && checks[0].After <= i; checks = checks[1:] {
			p.check(&checks[0])
		}
		if i < len(r.Events) {
			p.event(indent, &r.Events[i])
		}
	}
}

func (r *Report) footer(p *Page) {
	p.warnings(r.Warnings)
	if len(r.Next) > 0 {
		p.line(0, normal.of(r.Intro))
	}
	for _, line := range r.Next {
		p.command(2, line)
	}
	for _, note := range r.Notes {
		p.line(0, faint.of(note))
	}
	var facts []string
	if len(r.Saved) > 0 {
		facts = append(facts, "saved "+names.Some(r.Saved))
	}
	if r.DryRun && r.Odds == nil {
		facts = append(facts, "dry run: nothing saved")
	} else if len(r.Unsaved) > 0 && r.Odds == nil {
		facts = append(facts, "never saved: "+names.Some(r.Unsaved))
	}
	if len(facts) > 0 {
		p.line(0, faint.of(strings.Join(facts, "; ")))
	}
}

// Warnings are notices on their own.
type Warnings []string

func (w Warnings) Text(p *Page) { p.warnings(w) }

func (p *Page) warnings(warnings []string) {
	for _, warning := range warnings {
		p.line(0, lost.of("warning: "), normal.of(warning))
	}
}

// Hand is the result of the GM's hurt or heal, whose amount may be dice.
type Hand struct {
	*Report
	Rolls []roll.Rolled `json:"rolls"`
}

func (h *Hand) Text(p *Page) {
	for _, rolled := range h.Rolls {
		if len(rolled.Dice) > 0 {
			p.sum("amount", []span{rolledTerm(&rolled)}, rolled.Total)
		}
	}
	h.Report.Text(p)
}
