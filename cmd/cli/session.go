package cli

import (
	"cmp"
	"math/rand/v2"
	"os"
	"slices"

	"jasci/cmd/campaign"
	"jasci/cmd/journal"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// Session is one transaction on a campaign: a command, or a whole batch.
type Session struct {
	streams  Streams
	campaign *campaign.Campaign
	steps    []string // the command lines that will be saved as one undo step
	journal  []byte   // the encoded records of what those commands did
	hasKept  bool     // a command has left changes to save
	isDry    bool     // the session is a batch run with --dry-run
}

// sheetVariable is the environment variable that names the user's own sheet,
// which the literal argument SHEET stands for.
const sheetVariable = "JASCI_SHEET"

func newSession(streams Streams, folder *store.Store) *Session {
	process := campaign.Process{
		Stdin:      streams.In,
		IsKeyboard: IsTerminal(streams.In),
		Sheet:      os.Getenv(sheetVariable),
		PrintsTo:   streams.printsTo,
	}
	return &Session{streams: streams, campaign: campaign.Open(folder, process)}
}

// resolve runs a command line, and keeps what it changes for the session to save.
func (s *Session) resolve(line *Line) (*Answer, error) {
	words := line.sheetWords(nil)
	if !line.Has(NoRules) || line.RulesFile != "" || words != nil || line.Seat != nil {
		if err := s.campaign.UseRules(line.RulesFile); err != nil {
			return nil, err
		}
	}
	call := s.newCall(line)
	if !line.Has(HasActor) { // otherwise the acting characters' sheets decide the rules edition later
		call.Cast.UseEdition(words)
	}
	value, err := call.run()
	if tables := call.Resolver.Rules; tables != nil && dependsOnEdition(err) {
		names.Withhold(err, tables.Lacks)
	}
	if err != nil {
		return nil, err
	}
	s.settle(call)
	*call.Report.LogSummary = *view.NewLogSummary(call.Resolver.Log, call.Resolver.Success, call.Resolver.Warnings)
	call.answer.failed = call.answer.failed || call.ExitStatus && call.Resolver.HasFailed()
	call.answer.value = value
	if s.isDry { // a --dry-run batch saves nothing, but its later commands see these changes
		call.Report.DryRun = true
		call.Report.Saved = nil
		call.Report.Deleted = nil
	}
	if line.Seat != nil {
		call.answer.value, err = call.seenFromSeat(value)
	}
	return call.answer, err
}

func (c *Call) run() (view.Value, error) {
	value, err := c.runOptions()
	if err == nil && c.Next && !c.Odds {
		c.Report.TurnEnd = len(c.Resolver.Log)
		err = c.EndTurn()
	}
	// An impossible --dice value, such as 7 for a d6, is reported first, since
	// it is the cause of any later error.
	return value, cmp.Or(c.Resolver.Dice.Err(), err)
}

func (c *Call) runOptions() (view.Value, error) {
	if c.Has(HasActor) {
		if err := c.SettleActors(); err != nil {
			return nil, err
		}
	}
	if c.Flags.unknownName != nil {
		return nil, c.Flags.unknownName
	}
	if c.Seat != nil {
		if err := c.Seat.Permit(c); err != nil {
			return nil, err
		}
	}
	return c.options.Run(c)
}

func (s *Session) newCall(line *Line) *Call {
	seed := int(rand.Uint64() & dice.MaxSeed)
	if line.Seed != nil {
		seed = *line.Seed
	}
	resolver := roll.New(nil, dice.NewSource(uint64(seed), line.Faces...))
	cast := s.campaign.NewCast(resolver, line.castOptions())
	resolver.Adjust = line.Adjust
	resolver.Force = line.Force
	resolver.Strict = line.Seat != nil
	report := &view.Report{
		Head:       view.Head{Command: line.Path},
		LogSummary: &view.LogSummary{},
		Seed:       seed,
		DryRun:     line.DryRun,
		Verbose:    line.Verbose,
	}
	return &Call{
		Line:     line,
		Campaign: s.campaign,
		Cast:     cast,
		Resolver: resolver,
		Report:   report,
		Streams:  s.streams,
		Session:  s,
		answer:   &Answer{line: line, dice: resolver.Dice},
	}
}

// settle keeps a command's changes for saving, unless the command is read-only
// or a dry run. If the command can be undone, settle also records it in the
// history.
func (s *Session) settle(call *Call) {
	isOpenRoll := call.Seat != nil && call.Has(Rolls) // a player's roll is logged, so they cannot reroll unseen
	onlyLooks := !call.Has(Saves) && !isOpenRoll || call.readOnly
	if onlyLooks && !call.Next || call.Odds {
		return
	}
	changes := call.Cast.Finish()
	call.Report.Unsaved = changes.Unsaved
	call.Report.Changed = slices.Concat(changes.Changed, changes.Deleted)
	call.Report.Day = changes.Day
	if call.DryRun {
		return
	}
	if changes.IsStep && !call.skipsUndoStep || call.Entry.Note != "" || call.Entry.Mark != "" {
		s.record(call)
	}
	call.Cast.Keep()
	s.hasKept = true
	call.RemindToSend(changes.Changed)
	call.Report.Saved = changes.Changed
	call.Report.Deleted = changes.Deleted
}

// record adds a command line, and the record of what it did, to the undo step
// that the session will save.
func (s *Session) record(call *Call) {
	if call.logged == nil {
		call.logged = []string{call.replay()}
	}
	s.steps = append(s.steps, call.logged...)
	call.Entry.Command = call.Path
	if call.Seat != nil {
		call.Entry.Seat = &journal.Seat{Subject: call.Seat.Subject, Rolls: call.Seat.Rolls}
	}
	call.Entry.Day = s.campaign.Today()
	call.Entry.Fill(call.Resolver.Log)
	call.Entry.Fighters = call.Cast.Fighters(call.Resolver.Log)
	s.journal = call.Entry.AppendTo(s.journal)
}

func (s *Session) save() error {
	if !s.hasKept || s.isDry {
		return nil
	}
	return s.campaign.Save(s.steps, s.journal)
}

// RunLine runs one command line of a batch, without saving yet.
func (s *Session) RunLine(batch *Call, words []string) (*Answer, error) {
	s.isDry = batch.DryRun
	line, err := parse(batch.Command.Root(), words)
	if err != nil {
		return nil, err
	}
	if err := batch.adopt(line, Alone|OwnSave); err != nil {
		return nil, err
	}
	return s.resolve(line)
}

// adopt gives one command of a batch its dice seed, and the flags that it
// inherits from "jasci batch". It refuses a command that has any of the given
// features, or that is for another campaign folder.
func (c *Call) adopt(line *Line, unfit Feature) error {
	if line.Has(unfit) {
		return fault.New(fault.Usage, "%s cannot be part of a batch", withoutRoot(line.Path)).Try("run it on its own")
	}
	if line.Dir != "" && !c.Campaign.Store.IsCampaign(line.Dir) {
		return fault.New(fault.Usage, "a batch has one campaign folder").Try("give -C to jasci batch")
	}
	line.inherit(c.Line, int(c.Resolver.Dice.NextSeed()))
	return nil
}

func withoutRoot(path string) string {
	if path == "" {
		return "a line with no command"
	}
	return path
}

func (l *Line) inherit(batch *Line, seed int) {
	l.isPiped = true
	l.JSON = l.JSON || batch.JSON
	l.ExitStatus = l.ExitStatus || batch.ExitStatus
	if l.Seed == nil {
		l.Seed = &seed
	}
	l.Edition = cmp.Or(l.Edition, batch.Edition)
	if !l.Flags.Given("color") {
		l.Color = batch.Color
	}
	if !l.Flags.Given("rules") {
		l.RulesFile = batch.RulesFile
	}
}

// printsTo reports whether standard output is redirected to the file at path.
func (s Streams) printsTo(path string) bool {
	out, isFile := s.Out.(*os.File)
	if !isFile {
		return false
	}
	target, err := out.Stat()
	if err != nil {
		return false
	}
	file, err := os.Stat(path)
	return err == nil && os.SameFile(target, file)
}
