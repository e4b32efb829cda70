package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
)

type grappleOptions struct {
	attackOptions
	release bool
}

func grappleCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "grapple ATTACKER [DEFENDER]",
		Short:      "Grab someone, break free, or let go",
		SuggestFor: []string{"grab", "escape"},
		Long: `Roll Unarmed against Unarmed. Someone who is held attacks with disadvantage, and
is attacked with advantage, until they escape or are released. With one sheet,
--escape is their own, and --release frees them from a holder who is elsewhere.` + loneNameHelp,
		Example: `jasci grapple raider john --dice 18,3
jasci grapple john raider --escape --dice 4,12
jasci grapple raider john --release`,
	}
	return cli.Bind(c, attackFeatures, grappleOptions{attackOptions: newAttack(roll.Grapple)}, &view.Report{})
}

func (o *grappleOptions) Define(f *cli.Flags) {
	f.Toggle(&o.request.Escape, "escape", "the first named breaks out of the second's hold")
	f.Toggle(&o.release, "release", "the first named lets go of the second")
	o.movingFlag(f)
	o.defenderFlags(f)
	o.rollOnlyFlag(f)
}

func (o *grappleOptions) Run(call *cli.Call) (view.Value, error) {
	if !o.release {
		return o.attackOptions.Run(call)
	}
	if err := call.Flags.Exclusive("release", "escape"); err != nil {
		return nil, err
	}
	if err := call.Flags.Exclusive("release", "odds"); err != nil {
		return nil, err
	}
	held, err := call.Cast.One(call.Args[len(call.Args)-1])
	if err != nil {
		return nil, err
	}
	if len(call.Args) == 1 {
		return call.Report, call.Resolver.Release(nil, held)
	}
	return call.Do(fight.Release{Held: held})
}
