package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/fight"
	"jasci/sheet"
)

type grappleOptions struct {
	attackOptions
	release bool
}

func grappleCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "grapple [ATTACKER] [DEFENDER]",
		Short:      "Grab someone, break free, or let go",
		SuggestFor: []string{"grab", "escape"},
		Long: `Roll Unarmed against Unarmed. Someone who is held attacks with disadvantage, and
is attacked with advantage, until they escape or are released. With one sheet,
--escape is their own, and --release frees them from a holder who is elsewhere.
In a fight, --release with no name has whoever is up let go.` + loneNameHelp,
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

// IsTarget reports whether the only character named in a grapple is its target.
// The test is the same as for other attacks, but is always false with
// --release.
func (o *grappleOptions) IsTarget(call *cli.Call, named *sheet.Character) bool {
	return !o.release && o.attackOptions.IsTarget(call, named)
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
	held, err := call.Cast.One(call.Object())
	if err != nil {
		return nil, err
	}
	isTurn := call.Seat != nil || !call.NamesActor && call.Cast.IsFightOn()
	if held == nil && !isTurn { // a lone name means the character to free, not the holder
		return call.Report, call.Resolver.Release(nil, call.Actor)
	}
	return call.Do(fight.Release{Held: held})
}
