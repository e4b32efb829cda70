package cli

import (
	"github.com/spf13/cobra"

	"jasci/sheet/fault"
	"jasci/sheet/store"
)

const (
	exitResolved = 0
	exitFailed   = 1 // a roll failed, and --exit-status was given
)

// exitCodes is the only place that maps kinds of error to exit codes.
var exitCodes = [...]int{fault.BadUsage: 2, fault.Refusal: 3, fault.BadFile: 4, fault.Stopped: 130}

// Execute runs a command line from the shell, and returns its exit code.
func Execute(program *cobra.Command, args []string, streams Streams) int {
	if isCompletionRequest(args) {
		return complete(program, args, streams)
	}
	line, err := parse(program, args)
	if err != nil {
		return report(err, line, streams)
	}
	answer, err := run(line, streams, NewPrinter(streams.Out, streams))
	if err != nil {
		return report(err, line, streams)
	}
	if answer.Failed() {
		return exitFailed
	}
	return exitResolved
}

// run takes a command line through the stages that every command shares: load
// the files, apply the rules, save, print.
func run(line *Line, streams Streams, out *Printer) (*Answer, error) {
	folder := store.New(line.campaignDir())
	folder.RefusesPipes = line.isStreamed
	var answer *Answer
	err := folder.Run(func() error {
		session := newSession(streams, folder)
		if line.isPiped {
			session.campaign.ReserveStdin()
		}
		resolved, err := session.resolve(line)
		if err != nil {
			return err
		}
		answer = resolved
		return session.save()
	})
	if err != nil {
		return nil, line.redactForPlayer(err)
	}
	stopped := answer.Print(out)
	if stopped != nil && !fault.Is(stopped, fault.Interrupted) {
		return nil, line.redactForPlayer(stopped)
	}
	if err := out.Flush(); err != nil {
		return nil, err
	}
	return answer, stopped
}

func report(err error, line *Line, streams Streams) (exitCode int) {
	out := NewPrinter(streams.Err, Streams{Out: streams.Err})
	out.indents = out.indents && !line.Has(ForPlayer)
	_ = out.Print(failure(err), line) // there is nowhere to report a failure to print an error
	return exitCodes[fault.First(err).Code.Kind()]
}
