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
	// A signal handler costs a thread, so it is set only for jasci seat, which
	// runs players' commands. It is set this early because jasci seat may wait
	// for a lock before the player's command starts.
	if slices.Contains(args, "seat") {
		quitWithoutTraceback()
	}
	os.Exit(cmd.Execute(args, cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}

// quitWithoutTraceback makes Ctrl-\ exit silently. Go's traceback would show
// the GM's paths to a player.
func quitWithoutTraceback() {
	const exitCode = 128 + int(syscall.SIGQUIT) // the code that a shell reports for SIGQUIT
	quit := make(chan os.Signal, 1)
	signal.Notify(quit, syscall.SIGQUIT)
	go func() {
		<-quit
		os.Exit(exitCode)
	}()
}
