// Package survival is the commands for wounds, treatment, food and sleep.
package survival

import "jasci/cmd/cli"

// Commands lists them in the order of the help.
func Commands() []*cli.Command {
	return []*cli.Command{
		treatCommand(),
		restCommand(),
		eatCommand(),
		sleepCommand(),
		downtimeCommand(),
		hurtCommand(),
		healCommand(),
	}
}
