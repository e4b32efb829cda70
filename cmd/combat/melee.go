package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/roll"
	"jasci/sheet/rules"
)

type meleeOptions struct{ attackOptions }

func meleeCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "melee [ATTACKER] [DEFENDER]",
		Short:      "Attack with a melee weapon, or unarmed",
		SuggestFor: []string{"hit", "punch", "stab", "strike"},
		Long: `Attack with the melee weapon in hand, or unarmed if there is none. The defender
dodges unless told to block. A limb block that fails on 11 or more (in the 2026
edition, by 5 or less) takes the blow on that limb.` + loneNameHelp,
		Example: `jasci melee npc:survivor npc:raider
jasci melee john raider --at head --defense block
jasci melee john raider --unarmed --dice 14,9
jasci melee john raider --at all --odds`,
	}
	return cli.Bind(c, attackFeatures, meleeOptions{newAttack(roll.Melee)}, attackResults...)
}

func (o *meleeOptions) Define(f *cli.Flags) {
	o.targetFlags(f)
	o.weaponFlags(f, rules.Melee)
	o.handFlags(f)
	o.meleeFlags(f)
	o.protectionFlags(f)
	o.rollOnlyFlag(f)
}
