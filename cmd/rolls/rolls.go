// Package rolls is the commands for checks, dice, loot and forecasts.
package rolls

import "github.com/spf13/cobra"

// Commands lists them in the order of the help.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		checkCommand(),
		rollCommand(),
		lootCommand(),
		tableCommand(),
		simulateCommand(),
	}
}
