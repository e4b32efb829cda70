// Package character is the commands that make, show and equip characters.
package character

import "github.com/spf13/cobra"

// Commands lists them in the order of the help.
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
