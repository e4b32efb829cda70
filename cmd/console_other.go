//go:build !windows

package cmd

import "os"

// enableColor has nothing to do: terminals here read colour codes.
func enableColor(*os.File) bool { return true }

// closedPipe is never so: here SIGPIPE ends the program quietly first.
func closedPipe(error) bool { return false }
