package cli

import (
	"jasci/cmd/campaign"
	"jasci/cmd/journal"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
)

// Call is everything that a command needs to run one command line.
type Call struct {
	*Line
	Campaign *campaign.Campaign
	Cast     *campaign.Cast
	Resolver *roll.Resolver
	Report   *view.Report  // filled in as the resolver works
	Entry    journal.Entry // the history entry, for details that the report lacks
	Streams  Streams
	Session  *Session // runs the lines of a batch

	// SettleActors fills in these fields.
	Actors     []*sheet.Character
	Actor      *sheet.Character // the first of Actors
	Objects    []string         // the arguments after the actors
	NamesActor bool

	readOnly          bool
	skipsUndoStep     bool
	logged            []string // the lines that the history records instead of the typed line
	skipsSendReminder bool
	answer            *Answer
}

// Do has the actor take an action.
func (c *Call) Do(action fight.Action) (view.Value, error) {
	actor, f, err := c.Member()
	if err != nil {
		return nil, err
	}
	return c.Report, f.Do(c.Resolver, actor, action)
}

// Sides divides the arguments at --vs.
func (c *Call) Sides() (first, second []string) { return c.Flags.Sides(c.Args) }

// Note adds a remark to the text of the report.
func (c *Call) Note(text string) { c.Report.Notes = append(c.Report.Notes, text) }

// NoteIfUnchanged adds a note to the report if the command has not changed the
// character.
func (c *Call) NoteIfUnchanged(character *sheet.Character) {
	if !c.Cast.HasChanged(character) {
		c.Note("nothing changes for " + character.Name)
	}
}

// Fail makes the command exit 1 after it has saved and printed.
func (c *Call) Fail() { c.answer.failed = true }

// SuggestLines adds suggested follow-up command lines to the report, under an
// introduction.
func (c *Call) SuggestLines(introduction string, lines ...string) {
	c.Report.Intro = introduction
	c.Report.Next = append(c.Report.Next, lines...)
}

// LogAs adds a command line for the history to record instead of the typed
// line.
func (c *Call) LogAs(words ...string) { c.logged = append(c.logged, shell.Join(words...)) }

// MarkReadOnly marks this call as read-only, so that it saves nothing and adds no
// undo step.
func (c *Call) MarkReadOnly() { c.readOnly = true }

// SkipUndoStep makes the call save its changes without adding an undo step.
func (c *Call) SkipUndoStep() { c.skipsUndoStep = true }

// IsDry reports whether the line, or the batch that it is in, is to save nothing.
func (c *Call) IsDry() bool { return c.DryRun || c.Session.isDry }

// WhenUnlocked defers slow work until no lock is held. If the work returns
// fault.Interrupted, the partial result is still printed.
func (c *Call) WhenUnlocked(work func() error) { c.answer.whenUnlocked = work }

// AfterPrinting defers work until the result has been printed and no lock is
// held.
func (c *Call) AfterPrinting(work func() error) { c.answer.afterPrinting = work }

// WarnApart sends warnings to standard error, for a result that has no room for them.
func (c *Call) WarnApart(warnings []string) {
	c.answer.warnings = append(c.answer.warnings, warnings...)
}

// IsPiped reports whether the line came from a batch or a stream.
func (l *Line) IsPiped() bool { return l.isPiped }

// CanAsk reports whether there is somebody at a terminal to answer questions.
func (c *Call) CanAsk() bool {
	return !c.isPiped && IsTerminal(c.Streams.In) && IsTerminal(c.Streams.Err)
}

// WarnOfLongWait warns if any actor is in a fight. It is for commands that take
// hours of game time.
func (c *Call) WarnOfLongWait() error {
	f, err := c.Cast.FightFor(c.Actors...)
	if err == nil {
		f.WarnOfLongWait(c.Resolver, c.Actors)
	}
	return err
}
