package manage

import (
	"errors"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/sheet/exchange"
	"jasci/sheet/fault"
)

type sendOptions struct{ out string }

func sendCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "send [SHEET...]",
		Short:      "Print a line that brings another copy of a sheet up to date",
		SuggestFor: []string{"sync", "export", "share"},
		Long: `Print a line for each sheet, to paste into a chat. Whoever has another copy of
the sheet, or none yet, runs it. Each line has the whole sheet, so one that
never arrives costs nothing. Sending is no step for undo.`,
		Example: "jasci send john\njasci send john ana --out sheets.txt",
	}
	return cli.Bind(c, cli.HasActor|cli.Saves|cli.AnyEdition, sendOptions{}, &view.Report{})
}

func (o *sendOptions) Define(f *cli.Flags) {
	f.Text(&o.out, "out FILE", "write the lines to a file, for jasci receive FILE").CompleteWith(cli.Files)
}

func (o *sendOptions) Run(call *cli.Call) (view.Value, error) {
	call.SkipUndoStep()
	var lines []string
	for _, c := range call.Actors {
		text, err := call.Cast.Send(c)
		if err != nil {
			return nil, err
		}
		line := exchange.Command + text
		lines = append(lines, line)
		if len(line) > exchange.ChatMessage && o.out == "" {
			call.Resolver.Warn("%s's line has %d characters, and does not fit a chat message of %d: use --out FILE",
				c.Name, len(line), exchange.ChatMessage)
		}
	}
	if call.IsDry() { // a dry run records nothing, and an unrecorded update would break later syncing
		call.Note("a dry run gives no line")
		return call.Report, nil
	}
	if o.out == "" {
		call.SuggestLines("Whoever has the other copy runs:", lines...)
		return call.Report, nil
	}
	call.SuggestLines("Pass the file on. Whoever has the other copies runs:", shell.Join("jasci", "receive", o.out))
	call.WhenUnlocked(func() error { return writeLines(o.out, lines) })
	return call.Report, checkHoldsOnlyLines(call, o.out)
}

// checkHoldsOnlyLines refuses to overwrite a file unless it is empty or was
// written by an earlier "jasci send".
func checkHoldsOnlyLines(call *cli.Call, file string) error {
	info, err := os.Stat(file)
	if err == nil && !info.Mode().IsRegular() && call.Campaign.Store.RefusesPipes {
		return fault.New(fault.FileAccess, "it is not an ordinary file").In(file).Try("name another")
	}
	if err != nil || info.Size() == 0 {
		return nil
	}
	start := make([]byte, len(exchange.Command))
	if f, err := os.Open(file); err == nil {
		defer f.Close()
		f.Read(start) // if the read fails, the file is treated as not written by "jasci send"
	}
	if string(start) != exchange.Command {
		return fault.New(fault.FileExists, "the file holds something other than sent lines").In(file).
			Try("name another")
	}
	return nil
}

func writeLines(file string, lines []string) error {
	err := os.WriteFile(file, []byte(strings.Join(lines, "\n")+"\n"), 0o666)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.New(fault.FileAccess, "cannot write the file: %v", cause.Err).In(file).Try("name another")
	}
	return nil
}
