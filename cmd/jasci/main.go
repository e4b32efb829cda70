// Jasci is an unofficial command-line roller for JASCI, John McCarthy's d20
// survival role-playing game.
package main

import (
	"os"

	"jasci/cmd"
	"jasci/cmd/cli"
)

func main() {
	os.Exit(cmd.Execute(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
