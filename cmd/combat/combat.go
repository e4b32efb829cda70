// Package combat has the commands for attacks, turns and the tracked fight.
package combat

import "github.com/spf13/cobra"

// Essentials returns the combat commands that the help lists first.
func Essentials() []*cobra.Command {
	return []*cobra.Command{meleeCommand(), rangedCommand(), thrownCommand(), grappleCommand()}
}

// Commands returns the other combat commands, in the order that the help lists
// them.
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
