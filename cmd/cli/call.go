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

// Call is what a command is handed to run with.
type Call struct {
	*Line
	Campaign *campaign.Campaign
	Cast     *campaign.Cast
	Resolver *roll.Resolver
	Report   *view.Report  // filled in as the resolver works
	Entry    journal.Entry // what the history is to remember, besides the report
	Streams  Streams
	Session  *Session // runs the lines of a batch

	// What SettleActors finds.
	Actors     []*sheet.Character
	Actor      *sheet.Character // the first of them
	Objects    []string         // the arguments that follow
	NamesActor bool

	readOnly    bool
	makesNoStep bool
	logged      []string // in place of the line, for the history
	skipsSendReminder  bool
	answer      *Answer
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

// NoteIfUnchanged says so when the command has left a character as they were.
func (c *Call) NoteIfUnchanged(character *sheet.Character) {
	if !c.Cast.HasChanged(character) {
		c.Note("nothing changes for " + character.Name)
	}
}

// Fail has the command exit 1 once it has saved and printed.
func (c *Call) Fail() { c.answer.failed = true }

// Offer adds command lines that carry on from this one, after a line that introduces them.
func (c *Call) Offer(introduction string, lines ...string) {
	c.Report.Intro = introduction
	c.Report.Next = append(c.Report.Next, lines...)
}

// LogAs adds a line that the history is to have, in place of the one that was typed.
func (c *Call) LogAs(words ...string) { c.logged = append(c.logged, shell.Join(words...)) }

// OnlyLooks says that a command which can save has no cause to this time, and so is no step.
func (c *Call) OnlyLooks() { c.readOnly = true }

// MakesNoStep says that what the command saves is nothing for undo to take back.
func (c *Call) MakesNoStep() { c.makesNoStep = true }

// IsDry reports whether the line, or the batch that it is in, is to save nothing.
func (c *Call) IsDry() bool { return c.DryRun || c.Session.isDry }

// WhenUnlocked leaves slow work until no lock is held. If it is interrupted, it returns
// a fault of that kind, and the result is printed as far as it got.
func (c *Call) WhenUnlocked(work func() error) { c.answer.later = work }

// AfterPrinting leaves work until the result has been printed, and no lock is held.
func (c *Call) AfterPrinting(work func() error) { c.answer.afterwards = work }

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

// WarnOfLongWait says so if any of the actors, who are to spend hours, is in a fight.
func (c *Call) WarnOfLongWait() error {
	f, err := c.Cast.FightFor(c.Actors...)
	if err == nil {
		f.WarnOfLongWait(c.Resolver, c.Actors)
	}
	return err
}
