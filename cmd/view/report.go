package view

import (
	"slices"
	"strings"

	"jasci/roll"
	"jasci/sheet/names"
)

// Head starts every result.
type Head struct {
	Command string `json:"command"`
}

// LogSummary is what the rules did. Its JSON lists each sort of entry in the log apart.
type LogSummary struct {
	Success  *bool          `json:"success"` // nil for half an attack
	Attacks  []*roll.Attack `json:"attacks"`
	Checks   []*roll.Check  `json:"checks"`
	Events   roll.Log       `json:"events"`
	Warnings []string       `json:"warnings"`

	Log roll.Log `json:"-"`
}

// NewLogSummary sorts the rolls and events of a finished command.
func NewLogSummary(log roll.Log, success *bool, warnings []string) *LogSummary {
	return &LogSummary{
		Success:  success,
		Attacks:  log.Attacks(),
		Checks:   log.Checks(),
		Events:   log.Changes(),
		Warnings: warnings,
		Log:      log,
	}
}

// Report is the result of a rule command.
type Report struct {
	Head
	*LogSummary
	Seed    int      `json:"seed"`
	Saved   []string `json:"saved"`
	Deleted []string `json:"deleted,omitzero"`
	// Kept has the copies of what a forced undo or redo overwrote.
	Kept []string `json:"kept,omitzero"`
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
	TurnEnd int    `json:"-"` // where in the log --next took over
	Verbose bool   `json:"-"` // automatic turns are told in full
	Intro   string `json:"-"` // introduces Next
	// IsForSeat leaves the files out of the text.
	IsForSeat bool `json:"-"`

	hidesWorking bool // of the automatic turns, to be shorter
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
	if r.Up == nil {
		return
	}
	if line := r.Up.line(); len(line) > 0 {
		p.line(0, line...)
	}
}

// whatFollowed tells the log from the end of the turn, for a result that tells the rest itself.
func (r *Report) whatFollowed(p *Page) {
	if r.Up == nil {
		return
	}
	after := *r
	after.LogSummary = &LogSummary{Log: r.Log[r.TurnEnd:]}
	after.story(p)
	r.whoIsUp(p)
}

// story tells the rolls and events in the order that they happened.
func (r *Report) story(p *Page) {
	if len(r.Checks) > 0 && r.Checks[0].Purpose == roll.ForInitiative {
		p.line(0, normal.of("Initiative"))
	}
	p.halves(r.Attacks)
	for rest := r.Log; len(rest) > 0; {
		isAutomatic := rest[0].Automatic
		end := slices.IndexFunc(rest, func(e roll.Event) bool { return e.Automatic != isAutomatic })
		if end < 0 {
			end = len(rest)
		}
		if isAutomatic && !r.Verbose {
			p.brief(rest[:end])
		} else {
			r.tell(p, rest[:end])
		}
		rest = rest[end:]
	}
}

// tell tells some of the log in full.
func (r *Report) tell(p *Page, log roll.Log) {
	p.alignWith(log)
	indent := 0
	for i := range log {
		e := &log[i]
		if e.Type == roll.TurnEnded {
			indent = 0
		}
		switch {
		case e.Attack != nil:
			p.attack(e.Attack)
			indent = 2
		case e.Check != nil:
			p.check(e.Check)
		case r.Up != nil && (e.Type == roll.TurnBegan || e.Type == roll.TurnEnded): // who is up says so
		default:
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
	if len(r.Kept) > 0 {
		p.line(0, normal.of("what was overwritten is kept in "+names.Some(r.Kept)))
	}
	if r.Day > 0 {
		p.line(0, faint.f("it is day %d", r.Day))
	}
	if facts := r.fileFacts(); len(facts) > 0 && r.Odds == nil && !r.IsForSeat {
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
