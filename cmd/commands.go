// Package cmd is the list of jasci's commands. Each heading in jasci's help has
// its own package, and each command its own file.
package cmd

import (
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/character"
	"jasci/cmd/cli"
	"jasci/cmd/combat"
	"jasci/cmd/lookup"
	"jasci/cmd/manage"
	"jasci/cmd/rolls"
	"jasci/cmd/seat"
	"jasci/cmd/survival"
	"jasci/cmd/view"
)

// Execute runs a command line, and returns its exit code.
func Execute(args []string, streams cli.Streams) int { return cli.Execute(Program(), args, streams) }

// Program returns the root command, with every subcommand added.
func Program() *cobra.Command {
	c := &cobra.Command{
		Use:   "jasci",
		Short: "A command-line roller for JASCI",
		Long: `jasci is an unofficial roller for JASCI, John McCarthy's d20 survival game.
Its commands save what they change on the JSON sheets in this folder. Name a
character by their name, or use a stock one such as npc:raider.`,
		Example: `jasci new Sam --from npc:survivor
jasci melee sam npc:raider --at head`,
	}
	c.CompletionOptions.DisableDefaultCmd = true
	c.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	addGroup(c, "The seven commands", slices.Concat(combat.Essentials(), survival.Essentials()))
	addGroup(c, "Fights", combat.Commands())
	addGroup(c, "Wounds", survival.Commands())
	addGroup(c, "Rolls", rolls.Commands())
	addGroup(c, "Characters", character.Commands())
	addGroup(c, "Campaign", append(manage.Commands(), seat.Command()))
	help := cli.HelpCommand()
	addGroup(c, "Look-ups", append(lookup.Commands(), help))
	c.SetHelpCommand(help)
	return cli.Bind(c, cli.Alone|cli.NoRules, programOptions{})
}

// addGroup adds commands under a heading of the help.
func addGroup(program *cobra.Command, heading string, commands []*cobra.Command) {
	program.AddGroup(&cobra.Group{ID: heading})
	for _, c := range commands {
		c.GroupID = heading
		program.AddCommand(c)
	}
}

type programOptions struct{ version bool }

func (o *programOptions) Define(f *cli.Flags) { f.Toggle(&o.version, "version", "print the version") }

func (o *programOptions) Run(call *cli.Call) (view.Value, error) {
	if o.version {
		return lookup.Version(), nil
	}
	return cli.Help(call.Command), nil
}
