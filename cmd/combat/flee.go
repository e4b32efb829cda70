package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

type fleeOptions struct{ surrender bool }

func fleeCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "flee [SHEET...]",
		Short:      "Run from the fight, or surrender",
		SuggestFor: []string{"run", "retreat", "surrender", "yield"},
		Long: `Spend the turn's movement on leaving the fight, alive. A side has lost when all
of it is dead, has fled or has surrendered.

Someone who surrenders stays, and keeps their turns. The tactics leave them
alone, and jasci fight add brings them back. Of several, such as party, it
passes over those who are out already.`,
		Example: `jasci fight start john --vs raider npc:raider --dice 5,15,10
jasci flee --next
jasci flee --surrender`,
	}
	return cli.Bind(c, cli.HasActor|cli.ByTurn|cli.Saves|cli.Forcible|cli.Acts, fleeOptions{}, &view.Report{})
}

func (o *fleeOptions) Define(f *cli.Flags) {
	f.Toggle(&o.surrender, "surrender", "give up where they stand")
}

func (o *fleeOptions) Run(call *cli.Call) (view.Value, error) {
	var action fight.Action = fight.Flee{}
	if o.surrender {
		action = fight.Surrender{}
	}
	if len(call.Actors) == 1 {
		return call.Do(action)
	}
	f, err := call.Cast.OngoingFight()
	if err != nil {
		return nil, err
	}
	return call.Report, f.DoTogether(call.Resolver, call.Actors, action)
}
