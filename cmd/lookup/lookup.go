// Package lookup is the commands that print what jasci knows, and change nothing.
package lookup

import "jasci/cmd/cli"

// Commands lists them in the order of the help.
func Commands() []*cli.Command {
	return []*cli.Command{
		rulesCommand(),
		gearCommand(),
		npcsCommand(),
		schemaCommand(),
		completionCommand(),
		versionCommand(),
		cli.HelpCommand(),
	}
}
