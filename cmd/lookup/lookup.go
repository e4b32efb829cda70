// Package lookup has the commands that print reference information, and change
// nothing.
package lookup

import "github.com/spf13/cobra"

// Commands returns the reference commands, in the order that the help lists
// them.
func Commands() []*cobra.Command {
	return []*cobra.Command{
		rulesCommand(),
		gearCommand(),
		npcsCommand(),
		schemaCommand(),
		completionCommand(),
		versionCommand(),
	}
}
