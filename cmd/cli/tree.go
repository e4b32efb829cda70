package cli

import (
	"io"
	"strings"

	"github.com/spf13/cobra"
)

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // or on Windows it lists every process at each start
}

// Tree is the commands as a cobra tree. It parses every command line, whether
// that comes from the shell or from a batch.
//
// A command gets its flags when a line names it, and gets fresh ones for the next
// line, so that nothing carries over.
type Tree struct {
	root     *cobra.Command
	commands map[*cobra.Command]*Command

	// The line that is being parsed, and whether it is one to run.
	line     *Line
	runnable bool
}

// NewTree builds the tree under a root command.
func NewTree(root *Command) *Tree {
	t := &Tree{commands: map[*cobra.Command]*Command{}}
	t.root = t.add(root)
	t.root.SilenceErrors = true
	t.root.SilenceUsage = true
	t.root.CompletionOptions.DisableDefaultCmd = true
	t.root.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	t.root.SetOut(io.Discard)
	t.root.SetErr(io.Discard)
	t.root.SetHelpFunc(t.askForHelp)
	t.root.SetFlagErrorFunc(t.explainFlagError)
	return t
}

func (t *Tree) add(command *Command) *cobra.Command {
	node := &cobra.Command{Use: command.Use, Short: command.Short, Args: cobra.ArbitraryArgs, RunE: t.accept}
	t.commands[node] = command
	for _, sub := range command.Subcommands {
		child := t.add(sub)
		if sub.Name() == "help" {
			node.SetHelpCommand(child)
		}
		node.AddCommand(child)
	}
	t.resetBranch(node)
	return node
}

// resetBranch shows a command that has subcommands the shared toggles. Cobra can
// then tell them from flags that take a value, when they come before a subcommand.
func (t *Tree) resetBranch(node *cobra.Command) {
	if !node.HasSubCommands() {
		return
	}
	node.ResetFlags()
	everything := &Command{Features: Saves | Adjustable | HasOdds | Acts, New: NoFlags(nil)}
	line := Line{Command: everything, Flags: newFlags(node.Flags())}
	line.defineFlags()
	node.InitDefaultHelpFlag()
}

// bind gives a command fresh flags, and returns the line that they fill.
func (t *Tree) bind(node *cobra.Command) *Line {
	node.ResetFlags()
	path := strings.TrimPrefix(strings.TrimPrefix(node.CommandPath(), t.root.Name()), " ")
	line := &Line{Command: t.commands[node], Path: path, Flags: newFlags(node.Flags())}
	line.defineFlags()
	return line
}

// Parse returns the line that some words make. After an error, that still has
// the flags that could be read.
func (t *Tree) Parse(words []string) (*Line, error) {
	node, _, _ := t.root.Find(words) // it fails only for commands that check their own arguments
	defer t.resetBranch(node)
	t.line = t.bind(node)
	t.line.words = words
	t.runnable = false
	args := append([]string{}, words...) // nil would mean os.Args
	if t.line.Command.Has(SignedArgs) {
		t.line.Flags.shieldSigned(args)
	}
	t.root.SetArgs(args)
	if err := t.root.Execute(); err != nil {
		return t.line, err
	}
	if !t.runnable { // one of cobra's hidden commands
		return t.line, t.line.Command.unknownSubcommand(t.line.Path, words[0])
	}
	return t.line, t.line.Command.checkArgs(t.line.Path, t.line.Args)
}

func (t *Tree) accept(_ *cobra.Command, args []string) error {
	t.line.Args = args
	t.runnable = true
	return nil
}

// askForHelp turns a line with --help into one that prints its command's help.
func (t *Tree) askForHelp(node *cobra.Command, _ []string) {
	t.runnable = true
	if args := node.Flags().Args(); node.HasSubCommands() && len(args) > 0 {
		t.line.Args = args // an unknown command
		return
	}
	help := HelpCommand()
	t.line = &Line{Command: help, Path: help.Name(), Args: strings.Fields(t.line.Path), options: help.New(), Flags: &Flags{}}
}

// explainFlagError blames an unknown command before any flag that follows it.
func (t *Tree) explainFlagError(node *cobra.Command, err error) error {
	if args := node.Flags().Args(); node.HasSubCommands() && len(args) > 0 {
		return t.line.Command.unknownSubcommand(t.line.Path, args[0])
	}
	return t.line.Flags.explain(t.line.Path, err)
}
