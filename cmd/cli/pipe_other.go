//go:build !windows

package cli

// isClosedPipe is never so: here SIGPIPE ends the program quietly first.
func isClosedPipe(error) bool { return false }
