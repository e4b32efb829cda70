package cli

import (
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"jasci/cmd/shell"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/rules"
)

// Line is one parsed command line.
type Line struct {
	Command *cobra.Command
	Path    string // the command's full name, such as "fight start"
	Args    []string
	Flags   *Flags
	Alias   string // the alias that the command was typed as, or ""
	Seat    *Seat  // the player who sent the command through "jasci seat"; nil for the GM

	// The flags that every command has.
	JSON      bool
	Color     ColorMode
	Dir       string
	RulesFile string
	Edition   *rules.Edition

	// The flags that a command has only if it opts into them with a Feature.
	Seed       *int
	Faces      []int
	DryRun     bool
	Odds       bool
	ExitStatus bool
	Force      bool
	Next       bool
	Verbose    bool
	Adjust     roll.Adjust

	features     Feature
	isPiped      bool // the line was read by "jasci batch", with or without --stream
	isStreamed   bool
	options      Options
	words        []string // the whole line as it was typed
	added        []string // words to add in the history, such as flags for answers given at prompts
	impliedSheet string   // the user's own sheet, when it is used because the command names nobody to act
}

// newLine returns an empty Line for a command, and defines the command's flags
// in set. Parsing set then fills in the Line.
func newLine(c *cobra.Command, set *pflag.FlagSet) *Line {
	bound := bindingOf(c)
	l := &Line{Command: c, Path: PathOf(c), Flags: newFlags(set), features: bound.features, options: bound.newOptions()}
	l.options.Define(l.Flags)
	l.defineSharedFlags()
	return l
}

// Has reports whether the line's command has any of the given features.
func (l *Line) Has(features Feature) bool { return l.features&features != 0 }

func (l *Line) campaignDir() string { return cmp.Or(l.Dir, os.Getenv("JASCI_DIR"), ".") }

// Arg returns the argument at a position, or "" if there is none.
func (l *Line) Arg(position int) string {
	if position < len(l.Args) {
		return l.Args[position]
	}
	return ""
}

// Phrase joins the arguments from a position on with spaces, so that a name of
// several words needs no quotes.
func (l *Line) Phrase(position int) string { return strings.Join(l.Args[position:], " ") }

// Amend adds words to the command line that the history records, such as flags
// that stand for answers given at prompts.
func (l *Line) Amend(words ...string) { l.added = append(l.added, words...) }

// replay returns the command line for the history to record, dice included.
// Running that line through "jasci batch" in this campaign repeats the result.
func (c *Call) replay() string {
	const mostFaces = 1000 // keeps the recorded command well within the longest line that a batch accepts
	faces := dice.Faces(c.Resolver.Dice.Log)
	replaced := "dice"
	var luck []string
	if len(faces) > mostFaces {
		replaced = "seed"
		luck = []string{"--seed", strconv.Itoa(c.Report.Seed)}
	} else if len(faces) > 0 {
		luck = []string{"--dice", JoinNumbers(faces)}
	}
	if c.Seat != nil {
		return c.seatReplay(luck)
	}
	c.spellOutMySheet()
	return c.Rewrite([]string{"dir", replaced}, append(c.added, luck...))
}

// Rewrite returns the command line with some flags dropped and some words
// added. The program's name is left out. If the command used the user's own
// sheet by default, the result names that sheet, so that it works the same for
// anyone.
func (l *Line) Rewrite(without, more []string) string {
	plainArgs := l.Flags.ArgsBeforeDash()
	if plainArgs < 0 {
		plainArgs = len(l.Args)
	}
	var words []string
	written := 0
	for _, typed := range l.Flags.typed {
		words = append(words, l.Args[written:typed.argsBefore]...)
		written = typed.argsBefore
		if !slices.Contains(without, typed.flag.Name) {
			words = append(words, l.spell(typed)...)
		}
	}
	words = append(words, l.Args[written:plainArgs]...)
	if l.impliedSheet != "" && actorSlotOf(l.Command).position == 0 {
		words = slices.Insert(words, 0, l.impliedSheet)
	} else if l.impliedSheet != "" {
		words = append(words, l.impliedSheet)
	}
	words = append(words, more...)
	if plainArgs < len(l.Args) {
		words = append(words, "--")
		words = append(words, l.Args[plainArgs:]...)
	}
	if len(words) == 0 {
		return l.Path
	}
	return l.Path + " " + shell.Join(words...)
}

// spell returns a typed flag as command-line words, using the flag's short form
// if the user did.
func (l *Line) spell(typed typedFlag) []string {
	name := "--" + typed.flag.Name
	if letter := "-" + typed.flag.Shorthand; letter != "-" && slices.Contains(l.words, letter) {
		name = letter
	}
	switch {
	case typed.flag.Placeholder != "":
		return []string{name, typed.text}
	case typed.text == typed.flag.NoOptDefVal:
		return []string{name}
	}
	return []string{name + "=" + typed.text}
}
