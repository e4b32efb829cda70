// Package character has the commands that make, show and equip characters.
package character

import "github.com/spf13/cobra"

// Commands returns the character commands, in the order that the help lists
// them.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		newCommand(),
		showCommand(),
		giveCommand(),
		dropCommand(),
		equipCommand(),
		unequipCommand(),
		xpCommand(),
		spendCommand(),
		editCommand(),
		importCommand(),
		validateCommand(),
	}
}
