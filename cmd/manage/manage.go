// Package manage is the commands that act on a campaign as a whole.
package manage

import "jasci/cmd/cli"

// Commands lists them in the order of the help.
func Commands() []*cli.Command {
	return []*cli.Command{
		partyCommand(),
		noteCommand(),
		markCommand(),
		recapCommand(),
		sendCommand(),
		receiveCommand(),
		batchCommand(),
		undoCommand(),
		redoCommand(),
		logCommand(),
	}
}
