// Package survival has the commands for wounds, treatment, food and sleep.
package survival

import "github.com/spf13/cobra"

// Essentials returns the survival commands that the help lists first.
func Essentials() []*cobra.Command {
	return []*cobra.Command{treatCommand(), eatCommand(), sleepCommand()}
}

// Commands returns the other survival commands, in the order that the help
// lists them.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		restCommand(),
		downtimeCommand(),
		hurtCommand(),
		healCommand(),
	}
}
