package cmd

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// completer returns the words that could go where the cursor is.
type completer func(*completion) []string

// completion is a press of Tab.
type completion struct {
	app       *app
	command   *cobra.Command
	args      []string
	typed     string
	directive cobra.ShellCompDirective
}

func (a *app) completeArgs(c *cobra.Command, spec *command) {
	c.ValidArgsFunction = func(c *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(spec.args) == 0 || spec.checkArgs("", append(args[:len(args):len(args)], typed)) != nil && spec.checkArgs("", args) == nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return a.complete(spec.args[min(len(args), len(spec.args)-1)])(c, args, typed)
	}
}

func (a *app) completeFlags(c *cobra.Command, f *flags) {
	f.set.VisitAll(func(flag *pflag.Flag) {
		if v, ok := flag.Value.(*value); ok && v.complete != nil {
			_ = c.RegisterFlagCompletionFunc(flag.Name, a.complete(v.complete)) // fails only for a flag that is not there
		}
	})
}

func (a *app) complete(offer completer) cobra.CompletionFunc {
	return func(c *cobra.Command, args []string, typed string) (matches []string, _ cobra.ShellCompDirective) {
		// Shells pass on a word that is still being typed with its quoting.
		typed = strings.NewReplacer(`\`, "", `"`, "").Replace(strings.TrimPrefix(typed, "'"))
		at := &completion{app: a, command: c, args: args, typed: typed, directive: cobra.ShellCompDirectiveNoFileComp}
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

// inCampaign looks into the campaign. Whatever goes wrong, it offers nothing.
func (at *completion) inCampaign(look func(*call) []string) (words []string) {
	a := &app{Streams: Streams{In: strings.NewReader("")}, global: global{dir: at.flag("dir"), rulesFile: at.flag("rules")}}
	campaign := store.New(a.campaign())
	_ = campaign.Run(func() error {
		s := a.newSession(campaign)
		err := s.loadRules()
		if err == nil {
			words = look(&call{session: s, inv: &invocation{}})
		}
		return err
	})
	return words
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

func sheets(at *completion) []string {
	folder := at.typed[:strings.LastIndexByte(at.typed, '/')+1]
	words := at.inCampaign(func(c *call) (words []string) {
		stems, _ := c.store.Sheets(folder)
		for _, stem := range stems {
			if stem+store.Ext != houseRules {
				words = append(words, folder+stem)
			}
		}
		entries, _ := os.ReadDir(c.store.Join(folder))
		for _, entry := range entries {
			if entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") {
				words = append(words, folder+entry.Name()+"/")
			}
		}
		return words
	})
	for _, name := range rules.StockNames() {
		words = append(words, stockPrefix+name)
	}
	return words
}

// carried offers the names of what some sheets carry, where it fits.
func (at *completion) carried(owners []string, fits func(*sheet.Item) bool) []string {
	return at.inCampaign(func(c *call) (words []string) {
		party, _ := c.party(owners)
		for _, character := range party {
			words = append(words, sheet.Names(sheet.Where(character.Inventory, fits))...)
		}
		return words
	})
}

func kindAmong(kinds []rules.Kind) func(*sheet.Item) bool {
	return func(item *sheet.Item) bool { return len(kinds) == 0 || slices.Contains(kinds, item.Kind) }
}

func (at *completion) first() []string { return at.args[:min(1, len(at.args))] }

// ownItems offers the first sheet's items of some kinds, or of any.
func ownItems(kinds ...rules.Kind) completer {
	return func(at *completion) []string { return at.carried(at.first(), kindAmong(kinds)) }
}

// partyItems offers the items of every sheet named.
func partyItems(kinds ...rules.Kind) completer {
	return func(at *completion) []string { return at.carried(at.args, kindAmong(kinds)) }
}

func containersOf(at *completion) []string { return at.carried(at.first(), (*sheet.Item).Offers) }

func catalog(at *completion) []string {
	return at.inCampaign(func(c *call) []string { return c.rules.GearNames() })
}

func giftable(at *completion) []string {
	if from := at.flag("from"); from != "" {
		return at.carried([]string{from}, kindAmong(nil))
	}
	return catalog(at)
}

func locations(at *completion) []string {
	return at.inCampaign(func(c *call) []string {
		_, all, _ := c.lootTables(at.flag("table"))
		return all.Names()
	})
}

func tableNames(*completion) []string { return tableNamesOf(&rules.Tables{}) }
