package cli

import (
	"jasci/cmd/view"
	"jasci/roll/dice"
	"jasci/sheet/fault"
)

// Answer is the result of a command line that has run, waiting to be printed.
type Answer struct {
	line          *Line
	value         view.Value
	dice          *dice.Source
	whenUnlocked  func() error // slow work to do before printing
	afterPrinting func() error
	warnings      []string // printed to standard error
	failed        bool
}

// Failed reports whether the command should exit 1, as after a failed roll with
// --exit-status.
func (a *Answer) Failed() bool { return a.failed }

// Print does any slow work that the command put off, and writes the command's
// result.
func (a *Answer) Print(out *Printer) error {
	var interrupted error
	if a.whenUnlocked != nil {
		interrupted = a.whenUnlocked()
	}
	if interrupted != nil && !fault.Is(interrupted, fault.Interrupted) {
		return interrupted
	}
	if err := out.write(a.value, a.line.JSON, a.line.Color); err != nil {
		return err
	}
	if len(a.warnings) > 0 {
		printNow(out.errors, view.Warnings(a.warnings), false, a.line.Color)
	}
	if err := a.dice.Err(); err != nil { // the roll command rolls its dice while printing
		return err
	}
	if a.afterPrinting == nil {
		return interrupted
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return a.afterPrinting()
}
