package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // otherwise cobra lists every Windows process at each start
}

// defineForFinding defines the shared flags on a command that has subcommands.
// When such a flag comes before the subcommand, cobra then knows whether it
// takes a value.
func defineForFinding(c *cobra.Command) {
	line := Line{features: Saves | Adjustable | HasOdds | Acts, Flags: newFlags(c.Flags())}
	line.defineSharedFlags()
	c.InitDefaultHelpFlag()
}

func newFlagSet() *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SortFlags = false
	set.Usage = func() {}
	return set
}

// parse parses the words of a command line, from the shell or from a batch.
// Even after an error, the returned Line has the flags that could be read.
func parse(program *cobra.Command, words []string) (*Line, error) {
	line, err := parseFlags(program, words)
	if errors.Is(err, pflag.ErrHelp) {
		return parse(program, strings.Fields("help "+line.Path))
	}
	if err != nil {
		return line, err
	}
	return line, line.Command.ValidateArgs(line.Args)
}

// parseFlags is like parse, but leaves the arguments unchecked, and returns
// pflag.ErrHelp for --help.
func parseFlags(program *cobra.Command, words []string) (*Line, error) {
	c, rest, _ := program.Find(words) // Find fails only for commands that do not check their own arguments
	line := newLine(c, newFlagSet())
	line.words = words
	line.Alias = aliasAmong(c, words, rest)
	if line.Has(SignedArgs) {
		rest = line.Flags.shieldSigned(rest)
	}
	err := line.Flags.set.Parse(rest)
	line.Args = line.Flags.set.Args()
	switch {
	case c.HasSubCommands() && len(line.Args) > 0: // report an unknown subcommand before any bad flag after it
		err = unknownSubcommand(c, line.Args[0])
	case err != nil && !errors.Is(err, pflag.ErrHelp):
		err = line.Flags.explain(c, err)
	}
	if err != nil { // parsing may have stopped before it got to --json
		line.JSON = line.JSON || slices.Contains(words, "--json")
	}
	return line, err
}

// aliasAmong returns the alias that a command was typed as, or "". It finds the
// alias by comparing the command line's words with and without the command's
// name.
func aliasAmong(c *cobra.Command, words, rest []string) string {
	i := 0
	for i < len(rest) && words[i] == rest[i] {
		i++
	}
	if i < len(words) && c.HasAlias(words[i]) {
		return words[i]
	}
	return ""
}
