package cli

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Completer returns the tab completions that could go at the cursor. It need
// not filter them by what has been typed; CobraCompleter does that.
type Completer func(*Completion) []string

// Completion is one request for tab completion.
type Completion struct {
	*Line        // the command line typed so far
	Typed string // the word at the cursor

	directive cobra.ShellCompDirective
}

func isCompletionRequest(args []string) bool {
	return len(args) > 0 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd)
}

type lineKey struct{}

// complete has cobra answer a tab-completion request from a shell script in
// completions/.
func complete(program *cobra.Command, args []string, streams Streams) (exitCode int) {
	c, _, _ := program.Find(args[1:max(1, len(args)-1)])
	c.ResetFlags()
	c.Flags().SortFlags = false
	line := newLine(c, c.Flags())
	program.SetContext(context.WithValue(program.Context(), lineKey{}, line)) // cobra passes this context to completers
	own := c.ValidArgsFunction
	c.ValidArgsFunction = func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		switch placeholder := placeholderAt(c, len(args)); {
		case standsForSheets(placeholder) && len(args) == 0 && own != nil && (&Completion{Line: line}).hasOwnSheet():
			objects, _ := own(c, args, typed)
			sheets, directive := CobraCompleter(Sheets)(c, args, typed)
			return append(objects, sheets...), directive
		case standsForSheets(placeholder):
			return CobraCompleter(Sheets)(c, args, typed)
		case placeholder == "" || own == nil:
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return own(c, args, typed)
	}
	for _, flag := range line.Flags.all {
		_ = c.RegisterFlagCompletionFunc(flag.Name, flag.completion()) // registering fails only for an undefined flag
	}
	program.SilenceUsage = true
	program.SetOut(streams.Out)
	program.SetErr(io.Discard)
	program.SetArgs(args)
	if err := program.Execute(); err != nil {
		return exitCodes[fault.BadUsage]
	}
	return exitResolved
}

func (f *Flag) completion() cobra.CompletionFunc {
	switch {
	case f.complete == nil:
		return cobra.NoFileCompletions
	case f.isList:
		return CobraCompleter(AfterComma(f.complete))
	}
	return CobraCompleter(f.complete)
}

// unquoted strips shell quoting, so that a word matches whether or not the
// shell has already stripped it.
var unquoted = strings.NewReplacer(`\`, "", `"`, "", "'", "")

// CobraCompleter adapts a Completer to cobra, keeping only the words that match what has
// been typed.
func CobraCompleter(complete Completer) cobra.CompletionFunc {
	return func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		line := c.Context().Value(lineKey{}).(*Line)
		line.Args = args
		at := &Completion{Line: line, Typed: typed, directive: cobra.ShellCompDirectiveNoFileComp}
		matches := matching(typed, complete(at))
		if len(matches) == 1 && isUnfinished(matches[0]) {
			at.directive |= cobra.ShellCompDirectiveNoSpace
		}
		return matches, at.directive
	}
}

func matching(typed string, words []string) (matches []string) {
	start := names.Fold(unquoted.Replace(typed))
	seen := map[string]bool{}
	for _, word := range words {
		if canOffer(word) && !seen[word] && strings.HasPrefix(names.Fold(unquoted.Replace(word)), start) {
			matches = append(matches, word)
			seen[word] = true
		}
	}
	return matches
}

// canOffer reports whether a word is safe as a tab completion: neither a
// terminal nor cobra's completion protocol would treat it as an instruction.
func canOffer(word string) bool {
	return word == names.Safe(word) && !strings.HasPrefix(word, ":") && !strings.HasPrefix(word, "_activeHelp_")
}

func isUnfinished(word string) bool {
	return strings.HasSuffix(word, "/") || strings.HasSuffix(word, "=")
}

// OneOf tab-completes the names in a list, plus any extra words.
func OneOf(list *names.List, more ...string) Completer {
	return func(at *Completion) []string { return at.withoutLacking(slices.Concat(list.Choices(), more)) }
}

// Assignments tab-completes "NAME=" for each name in a list.
func Assignments(list *names.List) Completer {
	return func(at *Completion) []string {
		words := make([]string, len(list.Names))
		for i, name := range list.Names {
			words[i] = name + "="
		}
		return at.withoutLacking(words)
	}
}

// AfterComma makes a Completer complete the last entry of a comma-separated
// list.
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

// Files leaves it to the shell to tab-complete file names.
func Files(at *Completion) []string {
	at.directive = cobra.ShellCompDirectiveDefault
	return nil
}

// Folders leaves it to the shell to tab-complete folder names.
func Folders(at *Completion) []string {
	at.directive = cobra.ShellCompDirectiveFilterDirs
	return nil
}

// Limbs tab-completes the body parts that can block an attack.
func Limbs(at *Completion) []string {
	return at.withoutLacking(rules.Parts.Names[rules.LeftLeg:rules.Head])
}
