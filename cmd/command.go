package cmd

import (
	"slices"
	"strings"

	"jasci/cmd/view"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// trait says which of the shared flags and behaviours a command has.
type trait uint8

const (
	rolling  trait = 1 << iota // --seed, --dice and -e
	changing                   // saves, and is a step for undo; those flags, and -n and --force
	d20s                       // --bonus, --adv and --dis
	hasOdds                    // --odds
	alone                      // cannot be a line of a batch
	ruleless                   // needs no tables, so broken house rules cannot stop it
)

// command describes a subcommand. Cobra and batch both run from it.
type command struct {
	use     string // its name, then its arguments: [OPTIONAL], REPEATED...
	short   string
	long    string
	example string
	group   string
	traits  trait
	args    []completer // one for each argument; the last serves for any more
	result  view.Value  // a nil of the type that it prints, for the schema
	also    view.Value  // and of another that it may print
	subs    []*command
	// define adds the command's own flags, bound to fresh options, and returns
	// what runs it.
	define func(*flags) runner
}

// runner resolves a command, and replies through the call. It may be run more
// than once: see store.Run.
type runner func(c *call, args []string) error

// The groups of the root help, in order.
const (
	groupCombat     = "Combat"
	groupSurvival   = "Treatment and survival"
	groupRolls      = "Rolls and forecasts"
	groupCharacters = "Characters and gear"
	groupCampaign   = "The campaign"
	groupLookups    = "Look-ups"
)

var groups = []string{groupCombat, groupSurvival, groupRolls, groupCharacters, groupCampaign, groupLookups}

func commands() []*command {
	return []*command{
		meleeCommand(), rangedCommand(), thrownCommand(), grappleCommand(), defendCommand(), reloadCommand(),
		fightCommand(), moveCommand(), interactCommand(), turnCommand(),
		treatCommand(), restCommand(), eatCommand(), sleepCommand(), downtimeCommand(), hurtCommand(), healCommand(),
		checkCommand(), rollCommand(), lootCommand(), simulateCommand(),
		newCommand(), showCommand(), giveCommand(), dropCommand(), equipCommand(), unequipCommand(),
		xpCommand(), spendCommand(), editCommand(), importCommand(), validateCommand(),
		batchCommand(), undoCommand(), redoCommand(), logCommand(),
		rulesCommand(), gearCommand(), npcsCommand(), schemaCommand(), completionCommand(), versionCommand(),
	}
}

func (c *command) name() string {
	name, _, _ := strings.Cut(c.use, " ")
	return name
}

func find(list []*command, name string) *command {
	if i := slices.IndexFunc(list, func(c *command) bool { return c.name() == name }); i >= 0 {
		return list[i]
	}
	return nil
}

func commandNames(list []*command) []string {
	known := make([]string, len(list))
	for i, c := range list {
		known[i] = c.name()
	}
	return known
}

func unknownCommand(list []*command, name, parent string) error {
	err := fault.New(fault.Usage, "unknown command %q", names.Clip(name)).Try("%s --help lists them", parent)
	if near := names.Suggest(name, commandNames(list)); near != "" {
		err.Try("did you mean %q?", near)
	}
	return err
}

// checkArgs holds the arguments against the command's usage line.
func (c *command) checkArgs(path string, args []string) error {
	wanted := strings.Fields(c.use)[1:]
	if i := slices.IndexFunc(wanted, func(w string) bool { return w[0] == '-' }); i >= 0 {
		wanted = wanted[:i]
	}
	usage := "usage: jasci " + path + strings.TrimPrefix(c.use, c.name())
	switch n := len(args); {
	case slices.Contains(args, ""):
		return fault.New(fault.Usage, "an argument is empty").Try("%s", usage)
	case n > 0 && len(c.subs) > 0:
		return unknownCommand(c.subs, args[0], "jasci "+path)
	case n < len(wanted) && wanted[n][0] != '[':
		return fault.New(fault.Usage, "%s is missing its %s", path, strings.TrimSuffix(wanted[n], "...")).Try("%s", usage)
	case n > len(wanted) && (len(wanted) == 0 || !strings.Contains(wanted[len(wanted)-1], "...")):
		return fault.New(fault.Usage, "one argument too many: %q", names.Clip(args[len(wanted)])).Try("%s (quote a name that has spaces)", usage)
	}
	return nil
}
