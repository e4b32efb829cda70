// Jasci is an unofficial command-line roller for JASCI, John McCarthy's d20
// survival role-playing game.
package main

import (
	"os"
	"os/signal"
	"slices"
	"syscall"

	"jasci/cmd"
	"jasci/cmd/cli"
)

func main() {
	args := os.Args[1:]
	// Watching a signal takes a thread, which other commands are spared. A seat may have to
	// wait for a lock before its command runs, so this cannot be left to that.
	if slices.Contains(args, "seat") {
		quitWithoutTraceback()
	}
	os.Exit(cmd.Execute(args, cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// quitWithoutTraceback has Ctrl-\ end jasci in silence. Go's traceback would show a player the GM's paths.
func quitWithoutTraceback() {
	const exitCode = 128 + int(syscall.SIGQUIT) // as a shell reports it
	quit := make(chan os.Signal, 1)
	signal.Notify(quit, syscall.SIGQUIT)
	go func() {
		<-quit
		os.Exit(exitCode)
	}()
}
