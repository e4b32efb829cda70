package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/view"
)

// HelpCommand returns the command that --help stands for.
func HelpCommand() *cobra.Command {
	c := &cobra.Command{
		Use:               "help [COMMAND...]",
		Short:             "Explain a command",
		Example:           "jasci help fight start",
		ValidArgsFunction: Offer(commandNames),
	}
	return Bind(c, Alone|NoRules, NoFlags(runHelp))
}

func runHelp(call *Call) (view.Value, error) {
	c, err := CommandNamed(call.Line)
	if err != nil {
		return nil, err
	}
	return Help(c), nil
}

func commandNames(at *Completion) []string {
	c, err := CommandNamed(at.Line)
	if err != nil {
		return nil
	}
	return subcommandNames(c)
}

// CommandNamed returns the one that a line's arguments name.
func CommandNamed(line *Line) (*cobra.Command, error) {
	c, rest, _ := line.Command.Root().Find(line.Args)
	if len(rest) > 0 && c.HasSubCommands() {
		return nil, unknownSubcommand(c, rest[0])
	}
	return c, nil
}

// Help returns a command's.
func Help(c *cobra.Command) view.Value {
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\nUsage:\n  %s\n", About(c), Usage(c))
	if len(c.Aliases) > 0 {
		fmt.Fprintf(&out, "\nAlso:\n  jasci %s\n", strings.Join(c.Aliases, ", "))
	}
	fmt.Fprintf(&out, "\nExamples:\n  %s\n", strings.ReplaceAll(c.Example, "\n", "\n  "))
	heading := ""
	for _, sub := range c.Commands() {
		if group := cmp.Or(sub.GroupID, "Commands"); group != heading {
			heading = group
			fmt.Fprintf(&out, "\n%s:\n", heading)
		}
		fmt.Fprintf(&out, "  %-11s %s\n", sub.Name(), sub.Short)
	}
	own, shared := FlagLists(c)
	WriteFlags(&out, "Flags", own)
	WriteFlags(&out, "Common flags", shared)
	if c.HasSubCommands() {
		fmt.Fprintf(&out, "\nFor more, run: %s COMMAND --help\n", c.CommandPath())
	}
	return view.Verbatim{WriterTo: strings.NewReader(out.String())}
}

// WriteFlags lists some, if there are any, under a heading.
func WriteFlags(out *strings.Builder, heading string, flags []*Flag) {
	if len(flags) == 0 {
		return
	}
	set := newFlagSet()
	for _, flag := range flags {
		set.AddFlag(&flag.Flag)
	}
	fmt.Fprintf(out, "\n%s:\n%s", heading, set.FlagUsagesWrapped(view.Width))
}

// About returns a command's description.
func About(c *cobra.Command) string { return cmp.Or(c.Long, c.Short+".") }

// Usage returns a command's usage line.
func Usage(c *cobra.Command) string {
	if !c.HasParent() {
		return "jasci COMMAND [ARGUMENTS] [flags]"
	}
	return usageOf(c) + " [flags]"
}

// FlagLists returns a command's own flags, and those that it shares with others.
func FlagLists(c *cobra.Command) (own, shared []*Flag) {
	all := newLine(c, newFlagSet()).Flags.all
	first := slices.IndexFunc(all, func(flag *Flag) bool { return flag.isShared })
	return all[:first], all[first:]
}
