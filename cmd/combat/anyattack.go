package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

type anyAttackOptions struct{ attackOptions }

func attackCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "attack [ATTACKER] DEFENDER",
		Short: "Attack with whatever is in hand",
		Long: `Shoot if a gun is in hand, and else attack in melee, with the flags of ranged or
of melee. With one name, whoever has the turn in the fight attacks.`,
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

func (o *anyAttackOptions) Run(call *cli.Call) (view.Value, error) {
	sheets := call.Args
	if len(sheets) == 1 && !o.rollOnly {
		sheets = []string{campaign.WhoeverIsUp, sheets[0]}
	}
	attacker, err := call.Cast.One(sheets[0])
	if fault.Is(err, fault.NoFight) {
		return nil, fault.First(err).Try("name the attacker too, or use jasci fight start")
	}
	if err != nil {
		return nil, err
	}
	attack := o.attackOptions
	attack.request.Kind = roll.UsualKind(attacker, &attack.request)
	for _, name := range shootingFlagNames {
		if call.Flags.Given(name) && attack.request.Kind != roll.Ranged {
			return nil, fault.New(fault.NoWeapon, "--%s is for a shot, and %s is not using a gun", name, attacker.Name).
				Try("leave it out, or use jasci equip")
		}
	}
	return attack.resolve(call, attacker, sheets[1:])
}
