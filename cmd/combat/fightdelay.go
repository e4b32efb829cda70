package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
)

type fightDelayOptions struct{ after string }

func fightDelayCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "delay [SHEET] --after SHEET",
		Short:      "Put a turn off until after someone else's",
		SuggestFor: []string{"delay", "wait", "ready"},
		Long: `Move someone, or whoever has the turn, to just after another in the order.
Nobody gains or loses a turn by it, and no crisis counts down sooner or later.`,
		Example: "jasci fight start john ana --dice 15,5\njasci fight delay --after ana",
	}
	return cli.Bind(c, cli.HasActor|cli.ByTurn|cli.Saves|cli.PassesTurns, fightDelayOptions{}, &view.Fight{})
}

func (o *fightDelayOptions) Define(f *cli.Flags) {
	f.Text(&o.after, "after SHEET", "whom to wait for")
}

func (o *fightDelayOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.Flags.Required("after", "ana"); err != nil {
		return nil, err
	}
	leader, err := call.Cast.One(o.after)
	if err != nil {
		return nil, err
	}
	err = call.PassTurns(func(f *fight.Fight) error {
		return f.Delay(call.Resolver, f.Member(call.Actor), f.Member(leader))
	})
	return afterTurns(call), err
}
