package manage

import (
	"bytes"
	"cmp"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
)

// Limits on the size of a batch of commands, whose output waits in memory until
// the whole batch has been saved.
const (
	MaxBatchLines  = 100_000
	MaxBatchLine   = 64 << 10
	maxBatchOutput = 64 << 20
)

type batchOptions struct{ stream bool }

func batchCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "batch [FILE]",
		Short: "Run many commands as one save and one undo step",
		Long: `Run command lines, without the word jasci, from a file or standard input. Words
are quoted as in a shell, but nothing is expanded, and # starts a comment. If
any line is in error, nothing is saved or printed.

--seed seeds the whole run, and --json gives one line for each command. With
-e, on the batch or on a line, a failed roll makes it exit 1 after saving.

With --stream, each line is answered and saved before the next is read, as a
step of its own. An error is then that line's answer, and undo can be a line.`,
		Example: `printf 'eat john ana\nsleep john ana\neat john ana\n' | jasci batch
jasci batch evening.txt --seed 7 --json
printf 'hurt john 1\nundo\n' | jasci batch --stream`,
		ValidArgsFunction: cli.CobraCompleter(cli.Files),
	}
	return cli.Bind(c, cli.Rolls|cli.RunsLines|cli.Alone|cli.NoRules, batchOptions{})
}

func (o *batchOptions) Define(f *cli.Flags) {
	f.Toggle(&o.stream, "stream", "answer and save each line as it comes")
}

func (o *batchOptions) Run(call *cli.Call) (view.Value, error) {
	if len(call.Faces) > 0 {
		return nil, fault.New(fault.Usage, "--dice belongs on a line of the batch").Try("use --seed for the whole run")
	}
	if o.stream {
		return runStream(call)
	}
	file, text, err := readBatch(call)
	if err != nil {
		return nil, err
	}
	output := &spool{}
	printer := cli.NewPrinter(output, call.Streams)
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := runLine(call, line, printer); err != nil {
			return nil, atLine(err, file, number)
		}
	}
	return view.Verbatim{WriterTo: output}, printer.Flush()
}

// readBatch returns the batch's file name for error messages, and its text.
func readBatch(call *cli.Call) (file, text string, err error) {
	file = cmp.Or(call.Arg(0), campaign.Stdin)
	data, err := call.Campaign.Input(file)
	if err != nil {
		return "", "", err
	}
	if file == campaign.Stdin {
		call.Campaign.ReserveStdin()
		file = campaign.StdinLabel
	}
	text, err = doc.Text(file, data)
	if err != nil {
		return "", "", err
	}
	text = doc.WithUnixLineEnds(text)
	if strings.Count(text, "\n") > MaxBatchLines {
		return "", "", fault.New(fault.Limit, "the batch is past the limit of %d lines", MaxBatchLines).In(file).
			Try("split it")
	}
	return file, text, nil
}

func runLine(batch *cli.Call, line string, printer *cli.Printer) error {
	words, err := lineWords(line)
	if err != nil || len(words) == 0 {
		return err
	}
	answer, err := batch.Session.RunLine(batch, words)
	if err != nil {
		return err
	}
	if err := answer.Print(printer); err != nil {
		return err
	}
	if answer.Failed() {
		batch.Fail()
	}
	return nil
}

func lineWords(line string) ([]string, error) {
	if len(line) > MaxBatchLine {
		return nil, fault.New(fault.Limit, "the line is past the limit of %d bytes", MaxBatchLine).Try("split it")
	}
	words, err := shell.Split(line)
	if len(words) > 1 && words[0] == "jasci" { // a line pasted from a shell starts with the program's name
		return words[1:], nil
	}
	return words, err
}

// atLine points an error at a line of the batch file. Any location that the
// error already had moves into its message.
func atLine(err error, file string, number int) error {
	cause := fault.First(err)
	cause.Message = cause.Error()
	return cause.At(file, number, 0)
}

// spool holds output as a list of pieces, so that growing never copies earlier
// output.
type spool struct {
	pieces [][]byte
	size   int
}

func (s *spool) Write(data []byte) (int, error) {
	s.size += len(data)
	if s.size > maxBatchOutput {
		return 0, fault.New(fault.Limit, "the output is past the limit of %d MB", maxBatchOutput>>20).
			Try("split the batch")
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
