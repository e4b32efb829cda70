// Package rolls has the commands for checks, dice, loot and forecasts.
package rolls

import "github.com/spf13/cobra"

// Commands returns the rolling commands, in the order that the help lists them.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		checkCommand(),
		rollCommand(),
		lootCommand(),
		tableCommand(),
		simulateCommand(),
	}
}
