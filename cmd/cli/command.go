// Package cli is what every command shares: flags, the path from a command line
// to its printed result, exit codes, help and completion.
package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/view"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Feature is a set of shared flags and behaviours that a command opts into.
type Feature uint32

// Plain is the Feature value of a command that opts into no shared flags or
// behaviours.
const Plain Feature = 0

const (
	Seeded       Feature = 1 << iota // the command takes --seed
	Rolls                            // the command takes --seed and --dice
	Saves                            // the command saves its changes as an undo step, and takes --dry-run
	Forcible                         // the command's help lists --force
	CanFail                          // the command's help lists --exit-status
	RunsLines                        // the command runs others; its help lists --exit-status and --dry-run
	Adjustable                       // the command takes --bonus, --adv and --dis for its d20 roll
	HasOdds                          // the command takes --odds and --exit-status
	Acts                             // the command takes --next to end the turn, and --verbose for later turns
	PassesTurns                      // the command takes --verbose, to show the rolls of automatic turns
	Alone                            // the command cannot be run by "jasci batch", even with --stream
	OwnSave                          // the command needs its own save, so "jasci batch" runs it only with --stream
	SignedArgs                       // a word such as -2 is an argument, and not a flag
	HasActor                         // the first sheet argument names who acts, and may be left out
	ByTurn                           // if the command names nobody to act, whoever has the turn acts
	ForParty                         // if the command names nobody to act, the party acts
	ForSeveral                       // the one argument that names who acts may match several characters
	ChangesKinds                     // npc:NAME means the NPC's file in bestiary/, not a throwaway copy
	OnTheFight                       // the rules edition is the current fight's, not the named sheets'
	AnyEdition                       // the command handles each sheet separately, so their editions may differ
	NoRules                          // the command needs no rule tables; it reads house rules only for --rules
	ForPlayer                        // the command's errors go to a player, so must not reveal the GM's files
)

// Options holds the flags of one command line, and runs it.
type Options interface {
	Define(*Flags)
	// Run executes the command, and returns what to print. It may be restarted
	// to avoid a deadlock (see store.Run). It must therefore make changes only
	// through the Call, or to its own options.
	Run(*Call) (view.Value, error)
}

// NoFlags is the Options of a command that has no flags of its own.
type NoFlags func(*Call) (view.Value, error)

func (NoFlags) Define(*Flags)                          {}
func (run NoFlags) Run(call *Call) (view.Value, error) { return run(call) }

// binding is what Bind stores in a cobra command's context.
type binding struct {
	features   Feature
	newOptions func() Options
	results    []view.Value
}

type bindingKey struct{}

type pointerTo[T any] interface {
	*T
	Options
}

// Bind attaches shared features and an Options type to a cobra command. Each
// run of the command parses its flags into a fresh copy of the default options.
// The last arguments are one sample of each type that the command may print.
func Bind[T any, P pointerTo[T]](c *cobra.Command, features Feature, defaults T, results ...view.Value) *cobra.Command {
	newOptions := func() Options { return P(new(defaults)) }
	c.SetContext(context.WithValue(context.Background(), bindingKey{}, &binding{features, newOptions, results}))
	c.Args = checkArgs
	c.Run = func(*cobra.Command, []string) {} // cobra's help and completion omit a command that has no Run
	if c.HasSubCommands() {
		defineForFinding(c)
	}
	return c
}

func bindingOf(c *cobra.Command) *binding { return c.Context().Value(bindingKey{}).(*binding) }

// ResultsOf returns a value of each type that a command may print, to build the
// JSON Schema of its output.
func ResultsOf(c *cobra.Command) []view.Value { return bindingOf(c).results }

// PathOf returns the words that run a command, as in "fight start".
func PathOf(c *cobra.Command) string {
	_, path, _ := strings.Cut(c.CommandPath(), " ")
	return path
}

// Subcommands returns a command's subcommands at every depth.
func Subcommands(c *cobra.Command) []*cobra.Command {
	var all []*cobra.Command
	for _, sub := range c.Commands() {
		all = append(all, sub)
		all = append(all, Subcommands(sub)...)
	}
	return all
}

func subcommandNames(c *cobra.Command) []string {
	var list []string
	for _, sub := range c.Commands() {
		if !sub.Hidden {
			list = append(list, sub.Name())
		}
	}
	return list
}

// unknownSubcommand returns the error for a word that names no subcommand,
// suggesting the nearest name.
func unknownSubcommand(c *cobra.Command, word string) error {
	near := names.Suggest(word, subcommandNames(c))
	for _, sub := range Subcommands(c) {
		if slices.Contains(sub.SuggestFor, strings.ToLower(word)) {
			near = strings.TrimPrefix(sub.CommandPath(), c.CommandPath()+" ")
		}
	}
	err := fault.New(fault.Usage, "unknown command %q", names.Clip(word))
	if near != "" {
		return err.Try("did you mean %q?", near)
	}
	return err.Try("%s --help lists them", c.CommandPath())
}

// placeholders returns the arguments in a usage line, up to its first flag: NEEDED, [OPTIONAL], REPEATED...
func placeholders(c *cobra.Command) []string {
	words := strings.Fields(c.Use)[1:]
	isFlag := func(word string) bool { return strings.Contains(word, "--") }
	if i := slices.IndexFunc(words, isFlag); i >= 0 {
		return words[:i]
	}
	return words
}

// placeholderAt returns the usage line's placeholder for the argument at a
// position, or "" if the command takes no argument there.
func placeholderAt(c *cobra.Command, position int) string {
	for i, placeholder := range placeholders(c) {
		if i == position || isRepeated(placeholder) {
			return placeholder
		}
	}
	return ""
}

func isRepeated(placeholder string) bool { return strings.Contains(placeholder, "...") }

// bare returns a usage line's placeholder, such as [SHEET...], without its
// brackets or dots.
func bare(placeholder string) string { return strings.Trim(placeholder, "[.]") }

// required returns those of a usage line's placeholders that are not optional.
func required(placeholders []string) []string {
	return slices.DeleteFunc(slices.Clone(placeholders), func(word string) bool { return strings.HasPrefix(word, "[") })
}

func usageOf(c *cobra.Command) string { return c.CommandPath() + strings.TrimPrefix(c.Use, c.Name()) }

// checkArgs refuses empty arguments, and fewer or more arguments than the usage
// line allows.
func checkArgs(c *cobra.Command, args []string) error {
	wanted := placeholders(c)
	needed := required(wanted)
	switch {
	case slices.Contains(args, ""):
		return fault.New(fault.Usage, "an argument is empty").Try("usage: %s", usageOf(c))
	case len(args) < len(needed):
		return missing(c, needed[len(args)])
	case len(args) > 0 && placeholderAt(c, len(args)-1) == "":
		return tooMany(c, args[len(wanted)])
	}
	return nil
}

func missing(c *cobra.Command, placeholder string) *fault.Error {
	return fault.New(fault.Usage, "%s is missing its %s", PathOf(c), bare(placeholder)).Try("usage: %s", usageOf(c))
}

func tooMany(c *cobra.Command, arg string) error {
	return fault.New(fault.Usage, "one argument too many: %q", names.Clip(arg)).
		Try("usage: %s (quote a name that has spaces)", usageOf(c))
}
