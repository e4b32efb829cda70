// Package combat is the commands for attacks, turns and the tracked fight.
package combat

import "jasci/cmd/cli"

// Commands lists them in the order of the help.
func Commands() []*cli.Command {
	return []*cli.Command{
		meleeCommand(),
		rangedCommand(),
		thrownCommand(),
		grappleCommand(),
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
