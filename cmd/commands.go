// Package cmd is the list of jasci's commands. Each group of the help has a
// package, and each command a file.
package cmd

import (
	"slices"

	"jasci/cmd/character"
	"jasci/cmd/cli"
	"jasci/cmd/combat"
	"jasci/cmd/lookup"
	"jasci/cmd/manage"
	"jasci/cmd/rolls"
	"jasci/cmd/survival"
	"jasci/cmd/view"
)

// Execute runs a command line, and returns its exit code.
func Execute(args []string, streams cli.Streams) int { return cli.Execute(Program(), args, streams) }

// essentials are the commands that the tool is for.
var essentials = []string{"melee", "ranged", "thrown", "grapple", "treat", "eat", "sleep"}

// Program returns the root of all the commands.
func Program() *cli.Command {
	return &cli.Command{
		Use:   "jasci",
		Short: "A command-line roller for JASCI",
		Long: `jasci resolves the rules of JASCI, John McCarthy's d20 survival role-playing
game, on JSON character sheets. It is an unofficial tool.

A SHEET is a file in the campaign folder, a character's name or one word of it;
a stock character such as npc:raider (npc:raider:4 for four); or - for standard
input. Commands save what they change. Use --dry-run to look first, and undo to
take it back.`,
		Example: `jasci melee npc:survivor npc:raider
jasci new Sam --from npc:survivor
jasci ranged npc:soldier sam --mode burst --odds`,
		Features: cli.Alone | cli.NoRules,
		New:      func() cli.Options { return &programOptions{} },
		Subcommands: cli.LeadWith("Every evening", essentials, slices.Concat(
			cli.InGroup("Fights", combat.Commands()),
			cli.InGroup("Wounds and time", survival.Commands()),
			cli.InGroup("Rolls and forecasts", rolls.Commands()),
			cli.InGroup("Characters and gear", character.Commands()),
			cli.InGroup("The campaign", manage.Commands()),
			cli.InGroup("Look-ups", lookup.Commands()),
		)),
	}
}

type programOptions struct{ version bool }

func (o *programOptions) Define(f *cli.Flags) { f.Toggle(&o.version, "version", "print the version") }

func (o *programOptions) Run(call *cli.Call) (view.Value, error) {
	if o.version {
		return lookup.Version(), nil
	}
	return cli.Help(call.Program, nil)
}
