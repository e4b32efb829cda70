package cli

import (
	"bytes"
	"slices"

	"jasci/cmd/campaign"
	"jasci/cmd/journal"
	"jasci/cmd/shell"
	"jasci/cmd/sight"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// MaxSeatAnswer is the most bytes that a player's command may print through
// "jasci seat".
const MaxSeatAnswer = 64 << 10

// Seat is a player's restricted access to the GM's campaign folder, through
// "jasci seat". The player's command runs like any other, once Permit allows
// it.
type Seat struct {
	roll.Subject
	// Permit refuses a command that the player may not run. It is called once
	// it is known which characters act.
	Permit func(*Call) error
	// WrongArgs is the error that a player gets for missing or extra arguments.
	WrongArgs error
	// Rolls holds the player's rolls of dice notation, such as 2d6, for the
	// history to record.
	Rolls []journal.Notation
}

// ParseForSeat parses a player's command line without checking its arguments.
// Later errors are printed according to that line's --json and --color.
func (c *Call) ParseForSeat(words []string) (*Line, error) {
	line, err := parseFlags(c.Command.Root(), words)
	line.inherit(c.Line, c.Report.Seed)
	line.isPiped = c.isPiped
	line.DryRun = c.DryRun
	line.Faces = c.Faces
	line.RulesFile = c.RulesFile
	c.JSON = line.JSON
	c.Color = line.Color
	return line, err
}

// RunAtSeat runs the player's command that "jasci seat" was given, and returns
// the part of the result that the player may see.
func (c *Call) RunAtSeat(line *Line, seat Seat) (view.Value, error) {
	if line.Command.ValidateArgs(line.Args) != nil {
		return nil, seat.WrongArgs
	}
	line.Seat = &seat
	answer, err := c.Session.resolve(line)
	if err != nil {
		return nil, err
	}
	*c.answer = *answer
	return answer.value, nil
}

// seenFromSeat returns the part of a result that the player using "jasci seat"
// may see.
func (c *Call) seenFromSeat(value view.Value) (view.Value, error) {
	audience, err := c.Audience()
	if err != nil {
		return nil, err
	}
	return audience.With(c.Cast.Fighters(c.Resolver.Log)).Result(value, c.Seat.Sheet)
}

// TriedWounds returns the wounds that the player using "jasci seat" has tried
// to treat since the GM's last recorded command.
func (c *Call) TriedWounds() ([]roll.Attempt, error) {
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
		if seat.Sheet == c.Seat.Sheet {
			tried = append(tried, seat.Treated...)
		}
	}
	return tried, nil
}

// SeesGearOf reports whether whoever typed the line may know what a character carries.
func (c *Call) SeesGearOf(character *sheet.Character) bool {
	return c.Seat == nil || c.Cast.IsOfParty(character)
}

// Audience returns the filter that limits a player's results to what the party
// may see. It returns nil for the GM, who sees everything.
func (c *Call) Audience() (*sight.Audience, error) {
	if c.Seat == nil {
		return nil, nil
	}
	return audienceOf(c.Cast, c.Seat.Sheet)
}

// HistoryNow rereads the undo history. For a player, it also returns a fresh
// filter that limits what they may see. It is meant for work that runs after
// the campaign folder is unlocked, and it leaves the folder unlocked.
func (c *Call) HistoryNow() (history *store.History, audience *sight.Audience, err error) {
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
		audience, err = audienceOf(now.NewCast(&roll.Resolver{}, c.Cast.Options), c.Seat.Sheet)
		return err
	})
	return history, audience, err
}

// audienceOf returns the filter that limits a player's results to what the
// party may see, or an error if the player's character has left the party.
func audienceOf(cast *campaign.Cast, seat sheet.Path) (*sight.Audience, error) {
	party, err := cast.PartyPaths()
	if err != nil {
		return nil, err
	}
	if !slices.Contains(party, seat) {
		return nil, NotInParty()
	}
	audience := &sight.Audience{}
	for _, path := range party {
		audience.Party = append(audience.Party, cast.SubjectAt(path))
	}
	return audience, nil
}

// NotInParty returns the error for a player who uses "jasci seat" with a
// character who is not in the party.
func NotInParty() error {
	return fault.New(fault.NotAllowed, "this seat's character is not in the party").
		Try("the GM can set the party, with: jasci party SHEET...")
}

// seatReplay returns the "jasci seat" command line that the history records for
// a player's command.
func (c *Call) seatReplay(luck []string) string {
	words := slices.Concat([]string{"seat", campaign.SheetArgument(c.Seat.Sheet)}, luck, []string{"--"}, c.words)
	return shell.Join(words...)
}

// FitForSeat renders the result of a player's command before anything is saved,
// shortening it to at most MaxSeatAnswer bytes. If the result cannot be made
// short enough, the command fails and changes nothing.
func (c *Call) FitForSeat(value view.Value) (view.Value, error) {
	for {
		var text bytes.Buffer
		if err := NewPrinter(&text, c.Streams).Unindented().Print(view.AsOne(value), c.Line); err != nil {
			return nil, err
		}
		if text.Len() <= MaxSeatAnswer {
			return view.Verbatim{WriterTo: &text}, nil
		}
		if !view.Shorten(value, float64(MaxSeatAnswer)/float64(text.Len())) {
			return nil, fault.New(fault.Limit, "the answer is past a seat's limit of %d KB", MaxSeatAnswer>>10).
				Try("ask for less, or leave out --json and -v")
		}
	}
}

// redactForPlayer rewrites an error for a player, and leaves it unchanged for the GM.
// An error about a file gets a generic message, because it could quote the file
// or reveal its path.
func (l *Line) redactForPlayer(err error) error {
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
	if seen.Who != "" {
		seen.Subject = names.Handle(seen.Who)
	}
	if seen.Hint == "" {
		seen.Hint = fill(playerRemedy(seen.Remedy), &seen)
	}
	return &seen
}
