package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/view"
	"jasci/sheet/names"
)

// HelpCommand returns the help command, which --help also runs.
func HelpCommand() *cobra.Command {
	c := &cobra.Command{
		Use:               "help [COMMAND...]",
		Short:             "Explain a command, list them all, or explain the shared flags",
		Example:           "jasci help fight start\njasci help all\njasci help flags",
		ValidArgsFunction: CobraCompleter(commandNames),
	}
	return Bind(c, Alone|NoRules, NoFlags(runHelp))
}

func runHelp(call *Call) (view.Value, error) {
	var out strings.Builder
	switch call.Phrase(0) {
	case "all":
		writeAllCommands(&out, call.Command.Root())
		return verbatim(strings.TrimPrefix(out.String(), "\n")), nil
	case "flags":
		return verbatim(sharedFlagsHelp()), nil
	}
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
	if len(at.Args) == 0 {
		return append(subcommandNames(c), "all", "flags")
	}
	return subcommandNames(c)
}

// CommandNamed returns the command that a line's arguments name, as in "help
// fight start".
func CommandNamed(line *Line) (*cobra.Command, error) {
	c, rest, _ := line.Command.Root().Find(line.Args)
	if len(rest) > 0 && c.HasSubCommands() {
		return nil, unknownSubcommand(c, rest[0])
	}
	return c, nil
}

func verbatim(text string) view.Value { return view.Verbatim{WriterTo: strings.NewReader(text)} }

// Help returns a command's help text.
func Help(c *cobra.Command) view.Value {
	if !c.HasParent() {
		return verbatim(overview(c))
	}
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\nUsage:\n  %s\n", About(c), Usage(c))
	if len(c.Aliases) > 0 {
		fmt.Fprintf(&out, "\nAlso:\n  jasci %s\n", strings.Join(c.Aliases, ", "))
	}
	out.WriteString(examples(c))
	writeAllCommands(&out, c)
	flags := newLine(c, newFlagSet()).Flags
	WriteFlags(&out, "Flags", flags.listedIn(ownFlags))
	out.WriteString("\nShared flags, which jasci help flags explains:\n")
	out.WriteString(Wrapped("  ", "  ", names.By(flags.listedIn(featureFlags), spelling)))
	out.WriteString(Wrapped("  ", "  ", names.By(flags.listedIn(commonFlags), spelling)))
	return verbatim(out.String())
}

func writeAllCommands(out *strings.Builder, c *cobra.Command) {
	heading := ""
	for _, sub := range c.Commands() {
		if group := cmp.Or(sub.GroupID, "Commands"); group != heading {
			heading = group
			fmt.Fprintf(out, "\n%s:\n", heading)
		}
		out.WriteString(summary(sub))
	}
}

func examples(c *cobra.Command) string {
	return "\nExamples:\n  " + strings.ReplaceAll(c.Example, "\n", "\n  ") + "\n"
}

func summary(c *cobra.Command) string { return fmt.Sprintf("  %-11s %s\n", c.Name(), c.Short) }

// Wrapped joins items with commas, and wraps them to the width of the help
// text. It takes one prefix for the first line, and another for later lines.
func Wrapped(first, indent string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	lines := []string{first + items[0]}
	for _, item := range items[1:] {
		last := len(lines) - 1
		lines[last] += ","
		if len(lines[last])+len(item)+len(" ,") > view.Width {
			lines = append(lines, indent+item)
		} else {
			lines[last] += " " + item
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func (f *Flags) listedIn(group flagGroup) []*Flag {
	return slices.DeleteFunc(slices.Clone(f.all), func(flag *Flag) bool { return flag.group != group || flag.Hidden })
}

func spelling(flag *Flag) string { return strings.TrimSpace("--" + flag.Name + " " + flag.Placeholder) }

func sharedFlagsHelp() string {
	every := &Line{Flags: newFlags(newFlagSet()), features: ^Plain}
	every.defineSharedFlags()
	var out strings.Builder
	out.WriteString("These are the flags that a command's help lists as shared.\n")
	WriteFlags(&out, "Every command has", every.Flags.listedIn(commonFlags))
	WriteFlags(&out, "A command's help says which of these it has", every.Flags.listedIn(featureFlags))
	return out.String()
}

// WriteFlags lists flags under a heading. It writes nothing if there are no
// flags.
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

// FlagLists returns a command's own flags, and the flags that it shares with
// other commands.
func FlagLists(c *cobra.Command) (own, shared []*Flag) {
	all := newLine(c, newFlagSet()).Flags.all
	first := slices.IndexFunc(all, func(flag *Flag) bool { return flag.group != ownFlags })
	return all[:first], all[first:]
}
