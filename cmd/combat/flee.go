package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

func fleeCommand() *cli.Command {
	return &cli.Command{
		Use:     "flee [SHEET]",
		Short:   "Run from the fight",
		Guesses: []string{"run", "retreat"},
		Long: `Spend the turn's movement on leaving the fight, alive. A side has lost when all
of it is dead or has fled.`,
		Example:  "jasci fight start john --vs raider --dice 5,15\njasci flee --next",
		Features: cli.Saves | cli.Acts,
		Results:  cli.PlainReport,
		New:      cli.NoFlags(runFlee),
	}
}

func runFlee(call *cli.Call) (view.Value, error) { return call.Do(fight.Flee{}) }
