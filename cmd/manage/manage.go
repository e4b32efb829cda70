// Package manage has the commands that act on a campaign as a whole.
package manage

import "github.com/spf13/cobra"

// Commands returns the campaign commands, in the order that the help lists
// them.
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
