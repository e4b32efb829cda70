package cmd

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// completer returns the words that could go where the cursor is.
type completer func(*completion) []string

// completion is a press of Tab.
type completion struct {
	command   *cobra.Command
	args      []string
	typed     string
	directive cobra.ShellCompDirective
}

func completeArgs(c *cobra.Command, spec *command) {
	c.ValidArgsFunction = func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(spec.args) == 0 || spec.checkArgs("", append(args[:len(args):len(args)], "more")) != nil && spec.checkArgs("", args) == nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return spec.args[min(len(args), len(spec.args)-1)].forCobra()(c, args, typed)
	}
}

func completeFlags(c *cobra.Command, f *flags) {
	f.set.VisitAll(func(flag *pflag.Flag) {
		if v, ok := flag.Value.(*value); ok && v.complete != nil {
			_ = c.RegisterFlagCompletionFunc(flag.Name, v.complete.forCobra()) // fails only for a flag that is not there
		}
	})
}

func (offer completer) forCobra() cobra.CompletionFunc {
	return func(c *cobra.Command, args []string, typed string) (matches []string, _ cobra.ShellCompDirective) {
		// Shells pass on a word that is still being typed with its quoting.
		typed = strings.NewReplacer(`\`, "", `"`, "").Replace(strings.TrimPrefix(typed, "'"))
		at := &completion{command: c, args: args, typed: typed, directive: cobra.ShellCompDirectiveNoFileComp}
		if offer == nil {
			return nil, at.directive
		}
		want := names.Fold(typed)
		for _, word := range offer(at) {
			// A word that a terminal or the protocol would act on cannot be offered.
			usable := word == names.Safe(word) && !strings.HasPrefix(word, ":") && !strings.HasPrefix(word, "_activeHelp_")
			if usable && strings.HasPrefix(names.Fold(word), want) && !slices.Contains(matches, word) {
				matches = append(matches, word)
			}
		}
		if len(matches) == 1 && strings.LastIndexAny(matches[0], "/=") == len(matches[0])-1 {
			at.directive |= cobra.ShellCompDirectiveNoSpace
		}
		return matches, at.directive
	}
}

func (at *completion) flag(name string) string {
	if f := at.command.Flags().Lookup(name); f != nil {
		return f.Value.String()
	}
	return ""
}

func oneOf(list *names.List, more ...string) completer {
	return func(*completion) []string { return slices.Concat(list.Choices(), more) }
}

func assignments(list *names.List) completer {
	return func(*completion) (words []string) {
		for _, name := range list.Names {
			words = append(words, name+"=")
		}
		return words
	}
}

// afterComma completes the last entry of a list.
func (offer completer) afterComma(at *completion) (words []string) {
	if offer == nil {
		return nil
	}
	before := at.typed[:strings.LastIndexByte(at.typed, ',')+1]
	at.typed = at.typed[len(before):]
	for _, word := range offer(at) {
		words = append(words, before+word)
	}
	return words
}

func files(at *completion) []string {
	at.directive = cobra.ShellCompDirectiveDefault
	return nil
}

func folders(at *completion) []string {
	at.directive = cobra.ShellCompDirectiveFilterDirs
	return nil
}

func limbs(*completion) []string { return rules.Parts.Names[rules.LeftLeg:rules.Head] }
