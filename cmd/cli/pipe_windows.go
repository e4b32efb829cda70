package cli

import (
	"errors"
	"io"
	"time"

	"golang.org/x/sys/windows"
)

// isClosedPipe reports whether the reader of the output has had enough.
func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) ||
		errors.Is(err, windows.ERROR_NO_DATA) ||
		errors.Is(err, windows.ERROR_PIPE_NOT_CONNECTED)
}

// WaitOnReader waits for a time, and reports whether anybody is still reading some output.
func WaitOnReader(out io.Writer, wait time.Duration) bool {
	time.Sleep(wait)
	_, err := out.Write(nil)
	return !isClosedPipe(err)
}
