// Package lookup is the commands that print what jasci knows, and change nothing.
package lookup

import "github.com/spf13/cobra"

// Commands lists them in the order of the help.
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
