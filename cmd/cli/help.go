package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"jasci/cmd/view"
)

// HelpCommand returns the command that --help stands for.
func HelpCommand() *Command {
	return &Command{
		Use:      "help [COMMAND...]",
		Short:    "Explain a command",
		Example:  "jasci help fight start",
		Features: Alone | NoRules,
		Complete: commandNames,
		New:      NoFlags(func(call *Call) (view.Value, error) { return Help(call.Program, call.Args) }),
	}
}

func commandNames(at *Completion) []string {
	command, err := at.program.find(at.Args)
	if err != nil {
		return nil
	}
	return command.subcommandNames()
}

// find returns the command below c that some words name.
func (c *Command) find(words []string) (*Command, error) {
	command := c
	for i, word := range words {
		if len(command.Subcommands) == 0 {
			break
		}
		position := slices.Index(command.subcommandNames(), word)
		if position < 0 {
			return nil, command.unknownSubcommand(strings.Join(words[:i], " "), word)
		}
		command = command.Subcommands[position]
	}
	return command, nil
}

// Help returns the help of the command that some words name.
func Help(program *Command, words []string) (view.Value, error) {
	command, err := program.find(words)
	if err != nil {
		return nil, err
	}
	path := strings.Join(words[:slices.Index(words, command.Name())+1], " ")
	var out strings.Builder
	fmt.Fprintf(&out, "%s\n\nUsage:\n  %s\n", command.About(), command.Usage(path))
	fmt.Fprintf(&out, "\nExamples:\n  %s\n", strings.ReplaceAll(command.Example, "\n", "\n  "))
	heading := ""
	for _, sub := range command.Subcommands {
		if sub.Heading() != heading {
			heading = sub.Heading()
			fmt.Fprintf(&out, "\n%s:\n", heading)
		}
		fmt.Fprintf(&out, "  %-11s %s\n", sub.Name(), sub.Short)
	}
	own, shared := command.FlagLists()
	writeFlags(&out, "Flags", own)
	writeFlags(&out, "Common flags", shared)
	if len(command.Subcommands) > 0 {
		fmt.Fprintf(&out, "\nFor more, run: %s COMMAND --help\n", withProgram(path))
	}
	return view.Verbatim{WriterTo: strings.NewReader(out.String())}, nil
}

func writeFlags(out *strings.Builder, heading string, flags []*Flag) {
	if len(flags) == 0 {
		return
	}
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SortFlags = false
	for _, flag := range flags {
		set.AddFlag(&flag.Flag)
	}
	fmt.Fprintf(out, "\n%s:\n%s", heading, set.FlagUsagesWrapped(view.Width))
}

// About returns the command's description.
func (c *Command) About() string {
	if c.Long == "" {
		return c.Short + "."
	}
	return c.Long
}

// Heading returns what the command is listed under.
func (c *Command) Heading() string {
	if c.Group == "" {
		return "Commands"
	}
	return c.Group
}

// Usage returns the command's usage line, given its path.
func (c *Command) Usage(path string) string {
	if path == "" {
		return "jasci COMMAND [ARGUMENTS] [flags]"
	}
	return withProgram(path) + strings.TrimPrefix(c.Use, c.Name()) + " [flags]"
}

// FlagLists returns the command's own flags, and those that it shares with others.
func (c *Command) FlagLists() (own, shared []*Flag) {
	line := Line{Command: c, Flags: newFlags(pflag.NewFlagSet("", pflag.ContinueOnError))}
	line.defineFlags()
	for _, flag := range line.Flags.all {
		if flag.Shared {
			shared = append(shared, flag)
		} else {
			own = append(own, flag)
		}
	}
	return own, shared
}
