package cli

import (
	"cmp"

	"jasci/cmd/campaign"
	"jasci/cmd/journal"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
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
	Session  *Session         // runs the lines of a batch
	Seat     *sheet.Character // whose player typed the line; nil for the GM

	readOnly    bool
	makesNoStep bool
	logged      []string // in place of the line, for the history
	isDelivery  bool
	answer      *Answer
}

// FirstSheet loads the first argument, which is one SHEET. Where that may be left out,
// it is whoever has the turn.
func (c *Call) FirstSheet() (*sheet.Character, error) {
	character, err := c.Cast.One(cmp.Or(c.Arg(0), campaign.WhoeverIsUp))
	if len(c.Args) == 0 && fault.Is(err, fault.NoFight) {
		return nil, fault.First(err).Try("name the character, or start one with jasci fight start")
	}
	return character, err
}

// Actor is FirstSheet as a member of the fight, which may not be on.
func (c *Call) Actor() (*fight.Member, *fight.Fight, error) {
	character, err := c.FirstSheet()
	if err != nil {
		return nil, nil, err
	}
	f, err := c.Cast.FightFor(character)
	if err != nil {
		return nil, nil, err
	}
	return f.Member(character), f, nil
}

// Do has the first sheet take an action.
func (c *Call) Do(action fight.Action) (view.Value, error) {
	actor, f, err := c.Actor()
	if err != nil {
		return nil, err
	}
	return c.Report, f.Do(c.Resolver, actor, action)
}

// ActsOn returns whoever has the turn, if they stand in some relation to a character who has been
// named alone, and so is to be acted on. Otherwise it returns nil.
func (c *Call) ActsOn(named *sheet.Character, isRelated func(up, named *fight.Member) bool) (*fight.Member, error) {
	f, err := c.Cast.FightFor(named)
	if err != nil || !f.IsOn() || !isRelated(f.Current(), f.Member(named)) {
		return nil, err
	}
	return f.Current(), f.Current().Missing
}

// Sides divides the arguments at --vs.
func (c *Call) Sides() (first, second []string) { return c.Flags.Sides(c.Args) }

// Party loads the arguments, which are all SHEETs. None is the campaign's party.
func (c *Call) Party() ([]*sheet.Character, error) { return c.PartyOf(c.Args) }

// PartyOf is Party for some of the arguments.
func (c *Call) PartyOf(args []string) ([]*sheet.Character, error) {
	if len(args) > 0 {
		return c.Cast.All(args...)
	}
	party, err := c.Cast.TheParty()
	if err == nil && len(party) == 0 {
		return nil, fault.New(fault.Usage, "%s is missing its SHEET, and no party is set", c.Path).
			Suggest(fault.SetParty)
	}
	return party, err
}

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

// Later leaves slow work until no lock is held. If it is interrupted, it returns
// a fault of that kind, and the result is printed as far as it got.
func (c *Call) Later(work func() error) { c.answer.later = work }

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

// Sleepers is Party for those who are to spend hours, with a warning if any is in a fight.
func (c *Call) Sleepers() ([]*sheet.Character, error) {
	party, err := c.Party()
	if err != nil {
		return nil, err
	}
	f, err := c.Cast.FightFor(party...)
	if err != nil {
		return nil, err
	}
	f.WarnOfLongWait(c.Resolver, party)
	return party, nil
}
