//go:build !windows

package cli

import (
	"io"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// isClosedPipe always returns false: outside Windows, SIGPIPE ends the program
// quietly first.
func isClosedPipe(error) bool { return false }

// WaitOnReader sleeps, then reports whether the output still has a reader.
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
