// Jasci is an unofficial command-line roller for JASCI, John McCarthy's d20
// survival role-playing game.
package main

import (
	"os"

	"jasci/cmd"
)

func main() {
	os.Exit(cmd.Main(os.Args[1:], cmd.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
