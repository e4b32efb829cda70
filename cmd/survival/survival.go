// Package survival is the commands for wounds, treatment, food and sleep.
package survival

import "github.com/spf13/cobra"

// Essentials lists those that lead the help.
func Essentials() []*cobra.Command {
	return []*cobra.Command{treatCommand(), eatCommand(), sleepCommand()}
}

// Commands lists the rest in the order of the help.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		restCommand(),
		downtimeCommand(),
		hurtCommand(),
		healCommand(),
	}
}
