package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/roll"
)

type thrownOptions struct{ attackOptions }

func thrownCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "thrown [ATTACKER] [DEFENDER...]",
		Short:      "Throw a weapon or a grenade",
		Aliases:    []string{"throw"},
		SuggestFor: []string{"grenade"},
		Long: `Throw something, which leaves the inventory. A weapon is thrown with Strength.
A grenade is thrown with Explosives, can only be dodged, and destroys any part
that it brings to 0. In a fight it also catches the two nearest to its target,
friend or foe, unless you name several or give --splash. In the 2026 edition it
is thrown with Strength, scatters under 10, and does half to those who beat it.` + loneNameHelp,
		Example: `jasci thrown npc:soldier npc:zombie:3 --spread blast
jasci thrown john raider --weapon flashlight --damage 1d3 --range 10ft`,
	}
	return cli.Bind(c, attackFeatures, thrownOptions{newAttack(roll.Thrown)}, attackResults...)
}

func (o *thrownOptions) Define(f *cli.Flags) {
	o.rangeFlag(f)
	o.splashFlag(f)
	o.targetFlags(f)
	o.weaponFlags(f)
	f.Toggle(&o.request.Explosive, "explosive", "treat it as a grenade")
	o.defenseFlags(f, "dodge, block or none (dodge)")
	o.protectionFlags(f)
	o.rollOnlyFlag(f)
}
