package cmd

import (
	"cmp"
	"os"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

type colorMode uint8

const (
	colorAuto colorMode = iota
	colorAlways
	colorNever
)

var colorModes = names.Set[colorMode]{List: names.List{What: "colour mode", Names: []string{"auto", "always", "never"}}}

// global is the flags that every command has.
type global struct {
	json      bool
	color     colorMode
	dir       string
	rulesFile string
}

func (g *global) define(f *flags) {
	f.toggle(&g.json, "json", "print JSON")
	choice(f, &g.color, "color WHEN", "auto, always or never", &colorModes)
	f.text(&g.dir, "dir,C DIR", "the campaign folder (default $JASCI_DIR, else .)", folders)
	f.text(&g.rulesFile, "rules FILE", "house rules (default "+houseRules+")", files)
}

func (g *global) campaign() string { return cmp.Or(g.dir, os.Getenv("JASCI_DIR"), ".") }

// shared is the flags that a command has by its traits.
type shared struct {
	seed       *int
	faces      []int
	dryRun     bool
	odds       bool
	exitStatus bool
	force      bool
	adjust     roll.Adjust
}

func (s *shared) define(f *flags, traits trait) {
	if traits&d20s != 0 {
		defineAdjust(f, &s.adjust, "", "the acting character's d20")
	}
	if traits&hasOdds != 0 {
		f.toggle(&s.odds, "odds", "print the exact chances; roll and save nothing")
	}
	if traits&(rolling|changing) != 0 {
		list(f, &s.faces, "dice FACES", "faces rolled at the table, as in 14,9,3", nil,
			func(text string) (int, error) { return parseNumber(text, 1, dice.MaxSides*rules.MaxCount) })
		optional(f, &s.seed, "seed N", "make the dice repeatable", nil,
			func(text string) (int, error) { return parseNumber(text, 0, dice.MaxSeed) })
		f.toggle(&s.exitStatus, "exit-status,e", "exit 1 when the roll fails")
		f.toggle(&s.dryRun, "dry-run,n", "resolve and print, but save nothing")
	}
	if traits&changing != 0 {
		f.toggle(&s.force, "force", "overrule a refusal that is the GM's call")
	}
}

func defineAdjust(f *flags, a *roll.Adjust, prefix, whose string) {
	f.number(&a.Bonus, prefix+"bonus N", "add to "+whose, -rules.MaxModifier, rules.MaxModifier)
	f.toggle(&a.Advantage, prefix+"adv", "advantage on "+whose)
	f.toggle(&a.Disadvantage, prefix+"dis", "disadvantage on "+whose)
}
