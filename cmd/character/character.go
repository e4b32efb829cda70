// Package character is the commands that make, show and equip characters.
package character

import "jasci/cmd/cli"

// Commands lists them in the order of the help.
func Commands() []*cli.Command {
	return []*cli.Command{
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
