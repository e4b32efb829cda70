package view

import (
	"slices"
	"strings"

	"jasci/roll"
	"jasci/sheet/names"
)

// Head is embedded at the start of every command's result, and names the
// command.
type Head struct {
	Command string `json:"command"`
}

// LogSummary is the rolls and events of a command. Its JSON lists attacks,
// checks and other events separately.
type LogSummary struct {
	Success  *bool          `json:"success"` // nil for an attack whose defender has yet to roll
	Attacks  []*roll.Attack `json:"attacks"`
	Checks   []*roll.Check  `json:"checks"`
	Events   roll.Log       `json:"events"`
	Warnings []string       `json:"warnings"`

	Log roll.Log `json:"-"`
}

// NewLogSummary separates a finished command's log into attacks, checks and
// other events.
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

// Report is the result of a command that applies the game's rules.
type Report struct {
	Head
	*LogSummary
	Seed    int      `json:"seed"`
	Saved   []string `json:"saved"`
	Deleted []string `json:"deleted,omitzero"`
	// Kept lists the backup copies of files that a forced undo or redo
	// overwrote.
	Kept []string `json:"kept,omitzero"`
	// Changed lists the files that were saved or deleted or, in a dry run,
	// would have been.
	Changed []string `json:"changed"`
	DryRun  bool     `json:"dry_run"`
	// Next lists command lines that the user may want to run next, often for
	// another character.
	Next []string   `json:"next"`
	Odds *roll.Odds `json:"odds,omitzero"`
	// Board is the fight tracker, after a command that ended a turn. Text
	// output has the tracker only when a new round begins.
	Board   *Board   `json:"fight,omitzero"`
	Day     int      `json:"day,omitzero"` // the campaign's new day number, if the command advanced the calendar
	Notes   []string `json:"notes,omitzero"`
	Unsaved []string `json:"unsaved,omitzero"` // characters whose changes were not saved, as they have no sheet file

	Up      *Up    `json:"-"`
	TurnEnd int    `json:"-"` // the index in Log of the first event caused by the --next flag, which ends the turn
	Verbose bool   `json:"-"` // print every roll of the turns that jasci played automatically
	Intro   string `json:"-"` // the line printed above the commands in Next
	// IsForSeat is set when the output goes to a player instead of the GM. The
	// text then leaves out the names of saved files.
	IsForSeat bool `json:"-"`

	hidesWorking bool // the rolls of automatically played turns were dropped, to shorten the output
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

// whatFollowed prints the events that followed the end of a character's turn,
// and then who acts next. It is for commands that print the turn itself in
// their own format.
func (r *Report) whatFollowed(p *Page) {
	if r.Up == nil {
		return
	}
	after := *r
	after.LogSummary = &LogSummary{Log: r.Log[r.TurnEnd:]}
	after.story(p)
	r.whoIsUp(p)
}

// story prints the rolls and events in the order that they happened.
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

// tell prints some of a command's events in full, with every roll.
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
		case r.Up != nil && (e.Type == roll.TurnBegan || e.Type == roll.TurnEnded): // a separate line says whose turn it is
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

// Warnings is a list of warnings that is printed on its own, outside any
// command's result.
type Warnings []string

func (w Warnings) Text(p *Page) { p.warnings(w) }

func (p *Page) warnings(warnings []string) {
	for _, warning := range warnings {
		p.line(0, lost.of("warning: "), normal.of(warning))
	}
}

// Amount is the result of jasci hurt or heal, whose points may be rolled with
// dice.
type Amount struct {
	*Report
	Rolls []roll.Rolled `json:"rolls"`
}

// Points returns the rolled amount of damage or healing, which is never less
// than 0.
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
