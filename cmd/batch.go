package cmd

import (
	"bytes"
	"cmp"
	"io"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/pflag"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
)

// Limits on a batch, whose output waits in memory until it has been saved.
const (
	maxBatchLines  = 100_000
	maxBatchLine   = 64 << 10
	maxBatchOutput = 64 << 20
)

func batchCommand() *command {
	return &command{
		use: "batch [FILE]", short: "Run many commands as one save and one undo step", group: groupCampaign,
		long: `Run command lines, without the word jasci, from a file or standard input. Words
are quoted as in a shell, but nothing is expanded, and # starts a comment. If
any line is in error, nothing is saved or printed.

--seed seeds the whole run, and --json gives one line for each command. With
-e, on the batch or on a line, a failed roll makes it exit 1 after saving.`,
		example: `printf 'eat john ana\nsleep john ana\neat john ana\n' | jasci batch
jasci batch evening.txt --seed 7 --json`,
		traits: rolling | alone | ruleless, args: []completer{files}, define: noFlags(runBatch),
	}
}

func runBatch(c *call, args []string) error {
	if len(c.inv.faces) > 0 {
		return fault.New(fault.Usage, "--dice belongs on a line of the batch").Try("use --seed for the whole run")
	}
	file := cmp.Or(arg(args, 0), stdinName)
	data, err := c.input(file)
	if err != nil {
		return err
	}
	if c.stdinTaken = file == stdinName; c.stdinTaken {
		file = stdinLabel
	}
	text, err := doc.Text(file, data)
	if err != nil {
		return err
	}
	if text = doc.Unix(text); strings.Count(text, "\n") > maxBatchLines {
		return fault.New(fault.Limit, "the batch is past the limit of %d lines", maxBatchLines).At(file, 0, 0).Try("split it")
	}
	c.inBatch, c.failed = true, false
	output := &spool{}
	b := &batch{call: c, commands: commands(), printer: c.printer(output, c.Out)}
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > maxBatchLine {
			return fault.New(fault.Limit, "the line is past the limit of %d bytes", maxBatchLine).At(file, number, 0).Try("split it")
		}
		if err := b.run(line); err != nil {
			cause := fault.First(err)
			return fault.New(cause.Code, "%s", cause.Error()).At(file, number, 0).Try("%s", cause.Hint)
		}
	}
	if c.inv.dryRun {
		c.steps = nil
	}
	c.verbatim = output
	return b.printer.flush()
}

type batch struct {
	*call
	commands []*command
	printer  *printer
}

func (b *batch) run(line string) error {
	words, err := splitLine(line)
	if err != nil || len(words) == 0 {
		return err
	}
	inv, err := b.parse(words)
	if err != nil {
		return err
	}
	if seed := int(b.r.Dice.NextSeed()); inv.seed == nil {
		inv.seed = &seed
	}
	inv.json, inv.exitStatus = inv.json || b.inv.json, inv.exitStatus || b.inv.exitStatus
	c, err := b.session.call(inv)
	if err != nil {
		return err
	}
	if b.inv.dryRun {
		c.report.DryRun, c.report.Saved = true, nil
	}
	if err := c.print(b.printer); err != nil || c.stopped != nil {
		return cmp.Or(err, c.stopped)
	}
	_, err = b.printer.out.Write(nil) // reports a full spool
	return err
}

// parse binds fresh flags for every line, so that none can leak to the next.
func (b *batch) parse(words []string) (*invocation, error) {
	if words[0] == "jasci" && len(words) > 1 { // a line pasted from a shell
		words = words[1:]
	}
	words, c := commandFirst(b.commands, words)
	if c == nil {
		return nil, unknownCommand(b.commands, words[0], "jasci")
	}
	path, rest := c.name(), words[1:]
	if subWords, sub := commandFirst(c.subs, rest); sub != nil {
		c, path, rest = sub, path+" "+sub.name(), subWords[1:]
	}
	if c.traits&alone != 0 {
		return nil, fault.New(fault.Usage, "%s cannot be part of a batch", path).Try("run it on its own")
	}
	f := &flags{set: pflag.NewFlagSet(path, pflag.ContinueOnError)}
	f.set.Usage = func() {}
	inv := c.bind(f, path)
	if err := f.set.Parse(rest); err != nil {
		return nil, flagFault(f.set, "jasci "+path, err)
	}
	if inv.dir != "" || inv.rulesFile != "" {
		return nil, fault.New(fault.Usage, "-C and --rules hold for a whole batch").Try("give them to jasci batch")
	}
	inv.args, inv.line = f.set.Args(), words
	return inv, nil
}

// splitLine splits a line as a shell would, without its comment.
func splitLine(line string) ([]string, error) {
	line = strings.TrimSuffix(line, "\n")
	var quote byte
	wordStart := true
	for i := 0; i < len(line); i++ {
		c := line[i]
		switch {
		case c == '\\' && quote != '\'':
			i++
		case c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"'):
			quote = c
		case quote == 0 && c == '#' && wordStart:
			line = line[:i]
		}
		wordStart = c == ' ' || c == '\t'
	}
	words, err := shellquote.Split(line)
	if err != nil {
		return nil, fault.New(fault.Usage, "%s", strings.ToLower(err.Error())).Try(`close the quote; a name with an apostrophe goes in double quotes: "Ana's"`)
	}
	return words, nil
}

// spool holds output in pieces, which unlike one buffer never needs copying.
type spool struct {
	pieces [][]byte
	size   int
}

func (s *spool) Write(data []byte) (int, error) {
	if s.size += len(data); s.size > maxBatchOutput {
		return 0, fault.New(fault.Limit, "the output is past the limit of %d MB", maxBatchOutput>>20).Try("split the batch")
	}
	s.pieces = append(s.pieces, bytes.Clone(data))
	return len(data), nil
}

func (s *spool) WriteTo(w io.Writer) (int64, error) {
	for _, piece := range s.pieces {
		if _, err := w.Write(piece); err != nil {
			return 0, err
		}
	}
	return int64(s.size), nil
}
