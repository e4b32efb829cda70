// Package manage is the commands that act on a campaign as a whole.
package manage

import "github.com/spf13/cobra"

// Commands lists them in the order of the help.
func Commands() []*cobra.Command {
	return []*cobra.Command{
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
