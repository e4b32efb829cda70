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
	Seed    int      `json:"seed"`
	Saved   []string `json:"saved"`
	Deleted []string `json:"deleted,omitzero"`
	// Changed has the files that were saved or deleted or, in a dry run, would have been.
	Changed []string `json:"changed"`
	DryRun  bool     `json:"dry_run"`
	// Next holds the commands that carry on from this one, often on another sheet.
	Next []string   `json:"next"`
	Odds *roll.Odds `json:"odds,omitzero"`
	// Board is the fight, after a command that passed the turn on. For text it is
	// there only at the top of a round.
	Board   *Board   `json:"fight,omitzero"`
	Day     int      `json:"day,omitzero"` // that the command has made it
	Notes   []string `json:"notes,omitzero"`
	Unsaved []string `json:"unsaved,omitzero"` // characters who have no file

	Up      *Up    `json:"-"`
	Verbose bool   `json:"-"` // automatic turns are told in full
	Intro   string `json:"-"` // introduces Next
}

func (r *Report) Text(p *Page) {
	if r.Odds != nil {
		p.odds(r.Odds)
	} else {
		r.story(p)
		r.whoIsUp(p)
		p.whoPassed(r.Checks)
	}
	r.footer(p)
}

func (r *Report) whoIsUp(p *Page) {
	if r.Board != nil {
		p.board(r.Board)
	}
	if r.Up != nil {
		p.up(r.Up)
	}
}

// story tells the rolls and events in the order that they happened.
func (r *Report) story(p *Page) {
	var told roll.Mark
	for _, turn := range r.Automatic {
		r.tell(p, roll.Stretch{From: told, To: turn.From})
		if r.Verbose {
			r.tell(p, turn)
		} else {
			p.brief(r.During(turn))
		}
		told = turn.To
	}
	r.tell(p, roll.Stretch{From: told, To: r.Mark()})
}

// tell tells a stretch in full.
func (r *Report) tell(p *Page, stretch roll.Stretch) {
	part := r.During(stretch)
	attacks := part.Attacks
	checks := part.Checks
	indent := 0
	for told := stretch.From.Events; told <= stretch.To.Events; told++ {
		for len(attacks) > 0 && attacks[0].After <= told {
			p.attack(&attacks[0])
			attacks = attacks[1:]
			indent = 2
		}
		for len(checks) > 0 && checks[0].After <= told {
			p.check(&checks[0])
			checks = checks[1:]
		}
		if told == stretch.To.Events {
			break
		}
		e := &r.Events[told]
		if e.Type == roll.TurnEnded {
			indent = 0
		}
		// In a fight, the line for who is up stands for these.
		if isTurn := e.Type == roll.TurnBegan || e.Type == roll.TurnEnded; !isTurn || r.Up == nil {
			p.event(indent, e)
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
	if r.Day > 0 {
		p.line(0, faint.f("it is day %d", r.Day))
	}
	if facts := r.fileFacts(); len(facts) > 0 && r.Odds == nil {
		p.line(0, faint.of(strings.Join(facts, "; ")))
	}
}

func (r *Report) fileFacts() []string {
	if r.DryRun && len(r.Changed) > 0 {
		return []string{"dry run: nothing saved", "it would change " + names.Some(r.Changed)}
	}
	if r.DryRun {
		return []string{"dry run: nothing saved"}
	}
	var facts []string
	if len(r.Saved) > 0 {
		facts = append(facts, "saved "+names.Some(r.Saved))
	}
	if len(r.Deleted) > 0 {
		facts = append(facts, "deleted "+names.Some(r.Deleted))
	}
	if len(r.Unsaved) > 0 {
		facts = append(facts, "never saved: "+names.Some(r.Unsaved))
	}
	return facts
}

// Warnings are notices on their own.
type Warnings []string

func (w Warnings) Text(p *Page) { p.warnings(w) }

func (p *Page) warnings(warnings []string) {
	for _, warning := range warnings {
		p.line(0, lost.of("warning: "), normal.of(warning))
	}
}

// Amount is the result of the GM's hurt or heal, whose points may be dice.
type Amount struct {
	*Report
	Rolls []roll.Rolled `json:"rolls"`
}

// Points returns what was rolled, which is never less than 0.
func (a *Amount) Points() int {
	if len(a.Rolls) == 0 {
		return 0
	}
	return max(0, a.Rolls[0].Total)
}

func (a *Amount) Text(p *Page) {
	for _, rolled := range a.Rolls {
		if len(rolled.Dice) > 0 {
			p.sum("amount", []span{rolledTerm(&rolled)}, rolled.Total)
		}
	}
	a.Report.Text(p)
}
