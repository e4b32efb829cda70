// Package rolls is the commands for checks, dice, loot and forecasts.
package rolls

import "jasci/cmd/cli"

// Commands lists them in the order of the help.
func Commands() []*cli.Command {
	return []*cli.Command{
		checkCommand(),
		rollCommand(),
		lootCommand(),
		tableCommand(),
		simulateCommand(),
	}
}
