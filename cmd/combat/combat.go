// Package combat is the commands for attacks, turns and the tracked fight.
package combat

import "github.com/spf13/cobra"

// Essentials lists those that lead the help.
func Essentials() []*cobra.Command {
	return []*cobra.Command{meleeCommand(), rangedCommand(), thrownCommand(), grappleCommand()}
}

// Commands lists the rest in the order of the help.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		fightCommand(),
		attackCommand(),
		moveCommand(),
		nextCommand("next"),
		autoCommand(),
		fleeCommand(),
		effectCommand(),
		reloadCommand(),
		unloadCommand(),
		aimCommand(),
		unjamCommand(),
		interactCommand(),
		defendCommand(),
		turnCommand(),
	}
}
