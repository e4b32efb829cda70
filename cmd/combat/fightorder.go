package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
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
	return cli.Bind(c, cli.Saves|cli.PassesTurns, fightDelayOptions{}, &view.Fight{})
}

func (o *fightDelayOptions) Define(f *cli.Flags) {
	f.Text(&o.after, "after SHEET", "whom to wait for")
}

func (o *fightDelayOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.Flags.Required("after", "ana"); err != nil {
		return nil, err
	}
	character, err := call.FirstSheet()
	if err != nil {
		return nil, err
	}
	leader, err := call.Cast.One(o.after)
	if err != nil {
		return nil, err
	}
	err = call.PassTurns(func(f *fight.Fight) error {
		return f.Delay(call.Resolver, f.Member(character), f.Member(leader))
	})
	return afterTurns(call), err
}

type fightSetOptions struct{ changes fight.Changes }

func fightSetCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "set SHEET",
		Short: "Set an initiative, a place, a side or cover by hand",
		Long: `Change how someone stands in the fight, by the GM's hand. It costs them no
movement, and nobody gains or loses a turn by it.`,
		Example: "jasci fight start john --vs raider\njasci fight set raider --initiative 25 --position 60",
	}
	return cli.Bind(c, cli.Saves, fightSetOptions{}, &view.Fight{})
}

func (o *fightSetOptions) Define(f *cli.Flags) {
	changes := &o.changes
	cli.Optional(f, &changes.Initiative, "initiative N", "their place in the order",
		cli.Between(-rules.MaxScore, rules.MaxScore))
	cli.Optional(f, &changes.Position, "position FEET", "their place on the line", feetFrom(-rules.MaxFeet))
	cli.Optional(f, &changes.Side, "side SIDE", "1 or 2", cli.ParseSide).Offer(cli.SideNumbers)
	cli.OptionalChoice(f, &changes.Cover, "cover DEGREE", coverUsage, &rules.Covers)
}

func (o *fightSetOptions) Run(call *cli.Call) (view.Value, error) {
	if o.changes == (fight.Changes{}) {
		return nil, fault.New(fault.Usage, "say what to set").Try("use --initiative, --position, --side or --cover")
	}
	member, f, err := call.Actor()
	if err != nil {
		return nil, err
	}
	if err := f.Set(call.Resolver, member, o.changes); err != nil {
		return nil, err
	}
	return tracker(call, f), nil
}
