package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Completer returns the words that could go where the cursor is. Those that do not
// match what has been typed are left out afterwards.
type Completer func(*Completion) []string

// Completion is a press of Tab.
type Completion struct {
	*Line        // as far as it has been typed
	Typed string // the word at the cursor

	program   *Command
	directive cobra.ShellCompDirective
}

func isCompletionRequest(args []string) bool {
	return len(args) > 0 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd)
}

// complete has cobra answer one of the scripts in completions/.
func (t *Tree) complete(args []string, streams Streams) (exitCode int) {
	words := args[1:max(1, len(args)-1)]
	node, _, _ := t.root.Find(words)
	line := t.bind(node)
	node.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		return t.offer(line.Command.completerAt(len(args)), line, args, typed)
	}
	for _, flag := range line.Flags.all {
		offerValue := func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			return t.offer(flag.completer(), line, args, typed)
		}
		_ = node.RegisterFlagCompletionFunc(flag.Name, offerValue) // fails only for a flag that is not there
	}
	t.root.SetOut(streams.Out)
	t.root.SetArgs(args)
	if err := t.root.Execute(); err != nil {
		return exitCodes[fault.BadUsage]
	}
	return exitResolved
}

func (c *Command) completerAt(position int) Completer {
	switch placeholder := c.placeholderAt(position); {
	case placeholder == "":
		return nil
	case standsForSheets(placeholder):
		return Sheets
	}
	return c.Complete
}

func (f *Flag) completer() Completer {
	if f.isList && f.complete != nil {
		return AfterComma(f.complete)
	}
	return f.complete
}

// unquoted lets a word match whether or not its shell has removed the quoting.
var unquoted = strings.NewReplacer(`\`, "", `"`, "", "'", "")

func (t *Tree) offer(complete Completer, line *Line, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if complete == nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	line.Args = args
	at := &Completion{
		Line:      line,
		Typed:     typed,
		program:   t.commands[t.root],
		directive: cobra.ShellCompDirectiveNoFileComp,
	}
	start := names.Fold(unquoted.Replace(typed))
	var matches []string
	seen := map[string]bool{}
	for _, word := range complete(at) {
		if canOffer(word) && !seen[word] && strings.HasPrefix(names.Fold(unquoted.Replace(word)), start) {
			matches = append(matches, word)
			seen[word] = true
		}
	}
	if len(matches) == 1 && isUnfinished(matches[0]) {
		at.directive |= cobra.ShellCompDirectiveNoSpace
	}
	return matches, at.directive
}

// canOffer refuses a word that a terminal, or cobra's protocol, would act on.
func canOffer(word string) bool {
	return word == names.Safe(word) && !strings.HasPrefix(word, ":") && !strings.HasPrefix(word, "_activeHelp_")
}

func isUnfinished(word string) bool {
	return strings.HasSuffix(word, "/") || strings.HasSuffix(word, "=")
}

// OneOf offers a vocabulary, and some more words.
func OneOf(list *names.List, more ...string) Completer {
	return func(at *Completion) []string { return at.withoutLacking(slices.Concat(list.Choices(), more)) }
}

// Assignments offers the start of NAME=VALUE.
func Assignments(list *names.List) Completer {
	return func(at *Completion) []string {
		words := make([]string, len(list.Names))
		for i, name := range list.Names {
			words[i] = name + "="
		}
		return at.withoutLacking(words)
	}
}

// AfterComma completes the last entry of a list.
func AfterComma(complete Completer) Completer {
	return func(at *Completion) []string {
		earlier := at.Typed[:strings.LastIndexByte(at.Typed, ',')+1]
		at.Typed = at.Typed[len(earlier):]
		var words []string
		for _, word := range complete(at) {
			words = append(words, earlier+word)
		}
		return words
	}
}

// Files leaves it to the shell to offer files.
func Files(at *Completion) []string {
	at.directive = cobra.ShellCompDirectiveDefault
	return nil
}

// Folders leaves it to the shell to offer folders.
func Folders(at *Completion) []string {
	at.directive = cobra.ShellCompDirectiveFilterDirs
	return nil
}

// Limbs offers the parts that can block.
func Limbs(at *Completion) []string {
	return at.withoutLacking(rules.Parts.Names[rules.LeftLeg:rules.Head])
}
