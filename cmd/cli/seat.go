package cli

import (
	"bytes"
	"slices"

	"jasci/cmd/campaign"
	"jasci/cmd/journal"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/store"
)

// MaxSeatAnswer is the most bytes that a seat's line prints.
const MaxSeatAnswer = 64 << 10

// ParseForSeat returns the line that a player's words make, before its arguments are checked.
// From here on, any error is printed as that line asks.
func (c *Call) ParseForSeat(words []string) (*Line, error) {
	line, err := parseFlags(c.Command.Root(), words)
	line.inherit(c.Line, c.Report.Seed)
	line.isPiped = c.isPiped
	line.DryRun = c.DryRun
	c.JSON = line.JSON
	c.Color = line.Color
	return line, err
}

// Sit has the call go on as a player's line, for one of the party.
func (c *Call) Sit(line *Line, path sheet.Path) (err error) {
	c.Line = line
	c.answer.line = line
	c.Report.Command = line.Path
	c.Report.Verbose = line.Verbose
	c.Resolver.Strict = true
	c.Cast = c.Campaign.NewCast(c.Resolver, campaign.Options{
		Words:    []string{string(path)},
		IsDry:    line.DryRun || line.Odds,
		IsMixed:  line.Has(AnyEdition),
		IsSeated: true,
	})
	c.Seat, err = c.Cast.One(string(path))
	if err == nil {
		c.Entry.Seat = &journal.Seat{Subject: roll.SubjectOf(c.Seat)}
	}
	return err
}

// RunWith runs a seat's command, with the arguments that the GM would have typed.
func (c *Call) RunWith(args []string) (view.Value, error) {
	c.Args = args
	if err := c.Command.ValidateArgs(args); err != nil {
		return nil, err
	}
	return c.runOptions()
}

// Tried returns the wounds that the call's seat has tried to treat since the GM's last step.
func (c *Call) Tried() ([]roll.Attempt, error) {
	if c.Seat == nil {
		return nil, nil
	}
	history, err := c.Campaign.Store.History()
	if err != nil {
		return nil, err
	}
	var tried []roll.Attempt
	for step := range history.Newest(history.At, 0) {
		seat := journal.SeatOf(step.Journal)
		if seat == nil {
			break
		}
		if seat.Sheet == c.Seat.Origin.Path {
			tried = append(tried, seat.Treated...)
		}
	}
	return tried, nil
}

// SeesGearOf reports whether whoever typed the line may know what a character carries.
func (c *Call) SeesGearOf(character *sheet.Character) bool {
	if c.Seat == nil {
		return true
	}
	party, _ := c.Cast.PartyPaths() // which the seat has read already
	return slices.Contains(party, character.Origin.Path)
}

// Audience returns who is reading the history.
func (c *Call) Audience() (journal.Audience, error) {
	if c.Seat == nil {
		return nil, nil
	}
	return audienceOf(c.Cast, c.Seat.Origin.Path)
}

// HistoryNow is for work that was left until later. It reads the history and its audience
// anew, and holds no lock when it returns.
func (c *Call) HistoryNow() (history *store.History, audience journal.Audience, err error) {
	folder := c.Campaign.Store
	err = folder.Run(func() error {
		history, err = folder.History()
		if err != nil || c.Seat == nil {
			return err
		}
		now := campaign.Open(folder, campaign.Process{})
		if err := now.UseRules(c.RulesFile); err != nil {
			return err
		}
		audience, err = audienceOf(now.NewCast(&roll.Resolver{}, c.Cast.Options), c.Seat.Origin.Path)
		return err
	})
	return history, audience, err
}

// audienceOf returns the party, if a sheet is still one of it. One that cannot be read has no name.
func audienceOf(cast *campaign.Cast, seat sheet.Path) (journal.Audience, error) {
	party, err := cast.PartyPaths()
	if err != nil {
		return nil, err
	}
	if !slices.Contains(party, seat) {
		return nil, NotInParty()
	}
	var audience journal.Audience
	for _, path := range party {
		subject := roll.Subject{Sheet: path}
		if character, err := cast.One(string(path)); err == nil {
			subject = roll.SubjectOf(character)
		}
		audience = append(audience, subject)
	}
	return audience, nil
}

// NotInParty is the fault for a seat that is nobody's.
func NotInParty() error {
	return fault.New(fault.NotAllowed, "this seat's character is not in the party").
		Try("the GM can set the party, with: jasci party SHEET...")
}

// seatReplay is replay for a seat's line.
func (c *Call) seatReplay(luck []string) string {
	words := slices.Concat([]string{"seat", campaign.Typed(c.Seat.Origin.Path)}, luck, []string{"--"}, c.words)
	return shell.Join(words...)
}

// render writes a seat's answer out before anything is saved, so that one which is too long changes nothing.
func (a *Answer) render(streams Streams) error {
	var text bytes.Buffer
	if err := NewPrinter(&text, streams).Unindented().Print(view.AsOne(a.value), a.line); err != nil {
		return err
	}
	if text.Len() > MaxSeatAnswer {
		return fault.New(fault.Limit, "the answer is past a seat's limit of %d KB", MaxSeatAnswer>>10).
			Try("ask for less, or leave out --json and -v")
	}
	a.value = view.Verbatim{WriterTo: &text}
	return nil
}

// fitToSee returns a fault as whoever typed the line may see it. One in a file could quote
// that file, or give its path.
func (l *Line) fitToSee(err error) error {
	if !l.Has(ForPlayer) || l.Flags.Given("key") {
		return err
	}
	cause := fault.First(err)
	if cause.Code.Kind() == fault.BadFile {
		return fault.New(cause.Code, "one of the GM's files cannot be used just now").
			Try("try again, or ask the GM to run the same command")
	}
	seen := *cause
	seen.Overrulable = false
	seen.Others = 0
	if seen.Hint == "" {
		seen.Hint = fill(playerRemedy(seen.Remedy), &seen)
	}
	return &seen
}
