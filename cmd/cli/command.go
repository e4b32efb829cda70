// Package cli is what every command shares: flags, the path from a command line
// to its printed result, exit codes, help and completion.
package cli

import (
	"cmp"
	"slices"
	"strings"

	"jasci/cmd/view"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Feature is something that a command has in common with others.
type Feature uint16

const (
	Seeded      Feature = 1 << iota // --seed, -e and -n
	Rolls                           // those flags and --dice
	Saves                           // those flags and --force; it saves, and is a step for undo
	Adjustable                      // --bonus, --adv and --dis
	HasOdds                         // --odds
	Acts                            // --next, and --verbose for the turns that follow
	PassesTurns                     // --verbose
	Alone                           // it cannot be a line of a batch or a stream
	OwnSave                         // it cannot be a line of a batch, which saves only at its end
	SignedArgs                      // a word such as -2 is an argument, and not a flag
	ForParty                        // with no SHEET, it is for the party
	AnyEdition                      // it takes each sheet by itself, so they may be of both editions
	NoRules                         // it needs no tables, so it reads house rules only if --rules names them
)

// Command describes a command.
type Command struct {
	Use      string // its name, then its arguments: [OPTIONAL], REPEATED...
	Short    string
	Long     string
	Example  string
	Group    string   // its heading in its parent's help
	Guesses  []string // what people type for it first, which an error then points from
	Features Feature
	// Complete offers words for the arguments that are not sheets.
	Complete Completer
	// Results has a value of each type that it may print, for the schema.
	Results     []view.Value
	Subcommands []*Command
	// New returns fresh options, for one command line.
	New func() Options
}

// Options holds the flags of one command line, and runs it.
type Options interface {
	Define(*Flags)
	// Run resolves the command, and returns what to print. It may be called more
	// than once (see store.Run), so it must have no effect but through the call.
	Run(*Call) (view.Value, error)
}

// NoFlags is the New of a command that has no flags of its own.
func NoFlags(run func(*Call) (view.Value, error)) func() Options {
	return func() Options { return flagless(run) }
}

type flagless func(*Call) (view.Value, error)

func (flagless) Define(*Flags)                          {}
func (run flagless) Run(call *Call) (view.Value, error) { return run(call) }

// PlainReport is the Results of a command that prints only its report.
var PlainReport = []view.Value{&view.Report{}}

// InGroup puts commands under a heading of the help.
func InGroup(heading string, commands []*Command) []*Command {
	for _, c := range commands {
		c.Group = heading
	}
	return commands
}

// LeadWith moves the named commands to the top of the help, under a heading of their own.
func LeadWith(heading string, leaders []string, commands []*Command) []*Command {
	var first, rest []*Command
	for _, c := range commands {
		if slices.Contains(leaders, c.Name()) {
			first = append(first, c)
		} else {
			rest = append(rest, c)
		}
	}
	return append(InGroup(heading, first), rest...)
}

// Has reports whether the command has any of some features.
func (c *Command) Has(features Feature) bool { return c.Features&features != 0 }

// Name returns the word that runs the command.
func (c *Command) Name() string {
	name, _, _ := strings.Cut(c.Use, " ")
	return name
}

// Walk calls visit for each command below c, with its path, as in "fight start".
func (c *Command) Walk(visit func(path string, command *Command)) {
	for _, sub := range c.Subcommands {
		visit(sub.Name(), sub)
		sub.Walk(func(path string, command *Command) { visit(sub.Name()+" "+path, command) })
	}
}

func (c *Command) subcommandNames() []string {
	list := make([]string, len(c.Subcommands))
	for i, sub := range c.Subcommands {
		list[i] = sub.Name()
	}
	return list
}

// unknownSubcommand is the fault for a word that names none. path is c's own.
func (c *Command) unknownSubcommand(path, word string) error {
	err := fault.New(fault.Usage, "unknown command %q", names.Clip(word))
	if near := cmp.Or(c.meantBy(word), names.Suggest(word, c.subcommandNames())); near != "" {
		return err.Try("did you mean %q?", near)
	}
	return err.Try("%s --help lists them", withProgram(path))
}

// meantBy returns the path of the command below c that a word is a guess at, or "".
func (c *Command) meantBy(word string) string {
	meant := ""
	c.Walk(func(path string, command *Command) {
		if slices.Contains(command.Guesses, strings.ToLower(word)) {
			meant = path
		}
	})
	return meant
}

func withProgram(path string) string { return strings.TrimSpace("jasci " + path) }

// placeholders returns the arguments in the usage line, up to its first flag.
func (c *Command) placeholders() []string {
	words := strings.Fields(c.Use)[1:]
	isFlag := func(word string) bool { return strings.Contains(word, "--") }
	if i := slices.IndexFunc(words, isFlag); i >= 0 {
		return words[:i]
	}
	return words
}

// placeholderAt returns that of the argument at a position, or "" if there can be none.
func (c *Command) placeholderAt(position int) string {
	wanted := c.placeholders()
	if position < len(wanted) {
		return wanted[position]
	}
	if len(wanted) > 0 && strings.Contains(wanted[len(wanted)-1], "...") {
		return wanted[len(wanted)-1]
	}
	return ""
}

// checkArgs holds the arguments against the usage line.
func (c *Command) checkArgs(path string, args []string) error {
	if len(args) > 0 && len(c.Subcommands) > 0 {
		return c.unknownSubcommand(path, args[0])
	}
	wanted := c.placeholders()
	needed := slices.DeleteFunc(slices.Clone(wanted), func(word string) bool { return strings.HasPrefix(word, "[") })
	usage := func() string { return "usage: " + withProgram(path) + strings.TrimPrefix(c.Use, c.Name()) }
	switch {
	case slices.Contains(args, ""):
		return fault.New(fault.Usage, "an argument is empty").Try("%s", usage())
	case len(args) < len(needed):
		missing := strings.TrimSuffix(needed[len(args)], "...")
		return fault.New(fault.Usage, "%s is missing its %s", path, missing).Try("%s", usage())
	case len(args) > 0 && c.placeholderAt(len(args)-1) == "":
		return fault.New(fault.Usage, "one argument too many: %q", names.Clip(args[len(wanted)])).
			Try("%s (quote a name that has spaces)", usage())
	}
	return nil
}
