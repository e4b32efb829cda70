package cmd

import (
	"errors"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// enableColor asks a console to read colour codes, and reports whether it will.
func enableColor(console *os.File) bool {
	var mode uint32
	handle := windows.Handle(console.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}

// closedPipe reports whether the reader of the output has had enough.
func closedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) || errors.Is(err, windows.ERROR_NO_DATA) ||
		errors.Is(err, windows.ERROR_PIPE_NOT_CONNECTED)
}

// Cobra would list every process on each start, to see if Explorer ran this one.
func init() { cobra.MousetrapHelpText = "" }
