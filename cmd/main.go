// Package cmd is the command line: one file to a command, each taking flags in,
// calling a rule and handing a result out.
package cmd

import (
	"io"
	"slices"
	"strings"

	"jasci/cmd/view"
	"jasci/sheet/fault"
)

// Streams are the standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// app is one run of the program.
type app struct {
	Streams
	global
	failed bool // -e was given, and the roll failed
}

// exitCodes is the one map from errors to exit codes.
var exitCodes = [...]int{fault.BadUsage: 2, fault.Refusal: 3, fault.BadFile: 4, fault.Stopped: 130}

// Main runs a command line, and returns its exit code.
func Main(args []string, streams Streams) int {
	a := &app{Streams: streams}
	err := a.execute(args)
	switch {
	case err != nil:
		// Parsing may have stopped before it got to --json.
		a.json = a.json || slices.Contains(args, "--json")
		faults := fault.All(err)
		for _, f := range faults {
			if f.Hint == "" {
				f.Hint = "see jasci --help"
			}
		}
		_ = a.print(a.Err, a.json, view.NewFailure(faults)) // there is nowhere left to report to
		return exitCodes[faults[0].Code.Kind()]
	case a.failed:
		return 1
	}
	return 0
}

// execute builds only the command that is asked for, when it can tell which:
// the whole tree would take longer than the command does.
func (a *app) execute(args []string) error {
	list := commands()
	args, found := commandFirst(list, args)
	if found != nil {
		list = found[:1]
	}
	root := a.tree(list, args)
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	return root.Execute()
}

// commandFirst finds the command that args name, and any subcommand, perhaps
// after some common flags. It returns args with those names moved to the front.
func commandFirst(list []*command, args []string) ([]string, []*command) {
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case !strings.HasPrefix(arg, "-"):
			if c := find(list, arg); c != nil {
				rest, subs := commandFirst(c.subs, slices.Concat(args[:i], args[i+1:]))
				return append([]string{arg}, rest...), append([]*command{c}, subs...)
			}
			return args, nil
		case slices.Contains([]string{"-C", "--dir", "--color", "--rules", "--seed", "--dice", "--bonus"}, arg):
			i++
		}
	}
	return args, nil
}
