package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type anyAttackOptions struct{ attackOptions }

func attackCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "attack [ATTACKER] [DEFENDER]",
		Short: "Attack with whatever is in hand",
		Long: `Shoot if a gun is in hand, and else attack in melee, with the flags of ranged or
of melee. One name is the defender, and whoever has the turn attacks them; with
no fight on, your own sheet does. With no name, it rolls the attacker's half.`,
		Example: `jasci attack ana raider --mode single
jasci fight start john --vs raider --dice 15,5
jasci attack raider --at head --next`,
	}
	return cli.Bind(c, attackFeatures, anyAttackOptions{}, attackResults...)
}

func (o *anyAttackOptions) Define(f *cli.Flags) {
	o.targetFlags(f)
	o.weaponFlags(f, rules.Gun, rules.Melee)
	o.handFlags(f)
	o.shootingFlags(f)
	o.meleeFlags(f)
	o.protectionFlags(f)
	o.rollOnlyFlag(f)
}

// IsTarget reports whether the only character named in an attack is the
// defender. That is so unless they are the user's own character, or --roll-only
// is given.
func (o *anyAttackOptions) IsTarget(call *cli.Call, _ *sheet.Character) bool {
	return !o.rollOnly && !call.IsOwn(call.Args[0])
}

func (o *anyAttackOptions) Run(call *cli.Call) (view.Value, error) {
	attacker := call.Actor
	if len(call.Objects) == 0 && !o.rollOnly && !call.Cast.IsFightOn() {
		call.Amend("--roll-only") // otherwise the recorded command, if rerun, would read the attacker as the target
	}
	attack := o.attackOptions
	attack.request.Kind = roll.UsualKind(attacker, &attack.request)
	for _, name := range shootingFlagNames {
		fits := attack.request.Kind == roll.Ranged || attack.request.Kind == roll.Thrown && name == "splash"
		if call.Flags.Given(name) && !fits {
			return nil, fault.New(fault.NoWeapon, "--%s is for a shot, and %s is not using a gun", name, attacker.Name).
				Try("leave it out, or use jasci equip")
		}
	}
	return attack.Run(call)
}
