package cli

import (
	"errors"
	"io"
	"time"

	"golang.org/x/sys/windows"
)

// isClosedPipe reports whether a write failed because the reader closed the
// pipe.
func isClosedPipe(err error) bool {
	return errors.Is(err, windows.ERROR_BROKEN_PIPE) ||
		errors.Is(err, windows.ERROR_NO_DATA) ||
		errors.Is(err, windows.ERROR_PIPE_NOT_CONNECTED)
}

// WaitOnReader sleeps, then reports whether the output still has a reader.
func WaitOnReader(out io.Writer, wait time.Duration) bool {
	time.Sleep(wait)
	_, err := out.Write(nil)
	return !isClosedPipe(err)
}
