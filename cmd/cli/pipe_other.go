//go:build !windows

package cli

import (
	"io"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// isClosedPipe is never so: here SIGPIPE ends the program quietly first.
func isClosedPipe(error) bool { return false }

// WaitOnReader waits for a time, and reports whether anybody is still reading some output.
func WaitOnReader(out io.Writer, wait time.Duration) bool {
	time.Sleep(wait)
	f, isFile := out.(*os.File)
	if !isFile {
		return true
	}
	watched := []unix.PollFd{{Fd: int32(f.Fd()), Events: unix.POLLOUT}}
	_, err := unix.Poll(watched, 0)
	return err != nil || watched[0].Revents&(unix.POLLERR|unix.POLLHUP) == 0
}
