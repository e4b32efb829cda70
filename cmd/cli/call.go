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
	Report   *view.Report  // what the command will print, filled in as it runs
	Entry    journal.Entry // the command's record in the history, for details that Report lacks
	Streams  Streams
	Session  *Session // the transaction that the command is in; a batch runs its lines in it

	// SettleActors fills in these fields, which say who acts in the command.
	Actors     []*sheet.Character
	Actor      *sheet.Character // the first of Actors
	Objects    []string         // the arguments after the acting characters' names
	NamesActor bool

	readOnly          bool
	skipsUndoStep     bool
	logged            []string // command lines for the history to record instead of the typed one
	skipsSendReminder bool
	answer            *Answer
}

// Do has the command's acting character take a combat action.
func (c *Call) Do(action fight.Action) (view.Value, error) {
	actor, f, err := c.Member()
	if err != nil {
		return nil, err
	}
	return c.Report, f.Do(c.Resolver, actor, action)
}

// Sides divides the arguments into a fight's two sides, before and after --vs.
func (c *Call) Sides() (first, second []string) { return c.Flags.Sides(c.Args) }

// Note adds a remark to the command's text output.
func (c *Call) Note(text string) { c.Report.Notes = append(c.Report.Notes, text) }

// NoteIfUnchanged adds a remark to the output if the command has not changed
// the character.
func (c *Call) NoteIfUnchanged(character *sheet.Character) {
	if !c.Cast.HasChanged(character) {
		c.Note("nothing changes for " + character.Name)
	}
}

// Fail makes the command exit 1 after it has saved and printed.
func (c *Call) Fail() { c.answer.failed = true }

// SuggestLines adds suggested follow-up command lines to the output, under an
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

// IsDry reports whether the command, or the batch that it is in, has --dry-run
// and so saves nothing.
func (c *Call) IsDry() bool { return c.DryRun || c.Session.isDry }

// WhenUnlocked defers slow work until the campaign folder is unlocked. If the
// work returns fault.Interrupted, the partial result is still printed.
func (c *Call) WhenUnlocked(work func() error) { c.answer.whenUnlocked = work }

// AfterPrinting defers work until the result has been printed and the campaign
// folder is unlocked.
func (c *Call) AfterPrinting(work func() error) { c.answer.afterPrinting = work }

// WarnApart sends warnings to standard error, for a command whose output format
// has no place for them.
func (c *Call) WarnApart(warnings []string) {
	c.answer.warnings = append(c.answer.warnings, warnings...)
}

// IsPiped reports whether the command line was read by "jasci batch", with or
// without --stream, instead of coming from the shell.
func (l *Line) IsPiped() bool { return l.isPiped }

// CanAsk reports whether there is somebody at a terminal to answer questions.
func (c *Call) CanAsk() bool {
	return !c.isPiped && IsTerminal(c.Streams.In) && IsTerminal(c.Streams.Err)
}

// WarnOfLongWait warns if any acting character is in a fight. It is for
// commands that take hours of game time.
func (c *Call) WarnOfLongWait() error {
	f, err := c.Cast.FightFor(c.Actors...)
	if err == nil {
		f.WarnOfLongWait(c.Resolver, c.Actors)
	}
	return err
}
