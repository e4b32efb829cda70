package cmd

import (
	"bytes"
	"cmp"
	"io"
	"strings"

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
