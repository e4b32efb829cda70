package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/roll"
	"jasci/sheet/rules"
)

type rangedOptions struct{ attackOptions }

func rangedCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "ranged [ATTACKER] [DEFENDER...]",
		Short:      "Shoot a gun, a bow or a launcher",
		Aliases:    []string{"shoot"},
		SuggestFor: []string{"fire", "shot"},
		Long: `Shoot the gun in hand. Rounds are spent, hit or miss. Nobody dodges a shot: only
armor, cover and movement help. A hit to the head against a natural 1 kills.
A launcher's blast can catch several defenders.

In the 2026 edition that head hit does double damage instead, bullets land by
the margin of the hit, and a natural 1 jams the gun.` + loneNameHelp,
		Example: `jasci ranged npc:soldier raider --mode burst --range 90ft --cover half
jasci ranged john raider --damage 1d8 --class rifle --range long
jasci ranged npc:soldier raider --mode all --at all --odds`,
	}
	return cli.Bind(c, attackFeatures, rangedOptions{newAttack(roll.Ranged)}, attackResults...)
}

func (o *rangedOptions) Define(f *cli.Flags) {
	o.shootingFlags(f)
	o.targetFlags(f)
	o.weaponFlags(f, rules.Gun)
	o.handFlags(f)
	o.protectionFlags(f)
	o.rollOnlyFlag(f)
}
