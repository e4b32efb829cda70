package cmd

import (
	"io"
	"strings"

	"github.com/spf13/cobra"
)

const rootLong = `jasci resolves the rules of JASCI, John McCarthy's d20 survival role-playing
game, on JSON character sheets. It is an unofficial tool.

A SHEET is a file in the campaign folder, with or without .json; a stock
character such as npc:raider (npc:raider:4 for four); or - for standard input.
Commands save what they change. Use --dry-run to look first, and undo to take
it back.`

const rootExample = `jasci melee npc:survivor npc:raider
jasci new Sam --from npc:survivor
jasci ranged npc:soldier sam --mode burst --odds`

// Root returns the whole command tree, for generating completions and manuals.
func Root() *cobra.Command { return (&app{}).tree(commands(), nil) }

// tree builds cobra commands for list. args is the line that they will run.
func (a *app) tree(list []*command, args []string) *cobra.Command {
	root := &cobra.Command{
		Use: "jasci", Short: "A command-line roller for JASCI", Long: rootLong, Example: indented(rootExample),
		SilenceErrors: true, SilenceUsage: true, DisableAutoGenTag: true, Args: cobra.ArbitraryArgs,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	root.SetHelpFunc(printHelp)
	root.SetFlagErrorFunc(func(c *cobra.Command, err error) error { return flagFault(c.Flags(), c.CommandPath(), err) })
	completing := len(args) > 0 && strings.HasPrefix(args[0], cobra.ShellCompRequestCmd)
	if completing {
		root.SetErr(io.Discard) // PowerShell would show cobra's notes
		root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	}
	if len(list) > 1 {
		a.defineRoot(root, list, completing)
	}
	for _, c := range list {
		root.AddCommand(a.branch(c, c.name(), args, completing))
	}
	return root
}

// defineRoot prepares the root to be run itself.
func (a *app) defineRoot(root *cobra.Command, list []*command, completing bool) {
	f := &flags{set: root.Flags()}
	a.global.define(f)
	version := false
	f.toggle(&version, "version", "print the version")
	root.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) > 0:
			return unknownCommand(list, args[0], "jasci")
		case version:
			return a.print(a.Out, a.json, versionValue())
		}
		return root.Help()
	}
	root.SetHelpCommand(&cobra.Command{
		Use: "help [COMMAND]", Short: "Explain a command", Annotations: map[string]string{groupKey: groupLookups},
		ValidArgsFunction: cobra.FixedCompletions(commandNames(list), cobra.ShellCompDirectiveNoFileComp),
		RunE: func(_ *cobra.Command, args []string) error {
			c, rest, _ := root.Find(args)
			if len(rest) > 0 && c == root {
				return unknownCommand(list, rest[0], "jasci")
			}
			return c.Help()
		},
	})
	if completing {
		completeFlags(root, f)
	}
}

func (a *app) branch(c *command, path string, line []string, completing bool) *cobra.Command {
	branch := &cobra.Command{
		Use: c.use, Short: c.short, Long: c.long, Example: indented(c.example),
		Annotations: map[string]string{groupKey: c.group}, Args: cobra.ArbitraryArgs,
	}
	f := &flags{set: branch.Flags()}
	inv := c.bind(f, path)
	branch.RunE = func(_ *cobra.Command, args []string) error {
		inv.args, inv.line, a.global = args, line, inv.global
		return a.run(inv)
	}
	for _, sub := range c.subs {
		branch.AddCommand(a.branch(sub, path+" "+sub.name(), line, completing))
	}
	if completing {
		completeArgs(branch, c)
		completeFlags(branch, f)
	}
	return branch
}

func indented(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }
