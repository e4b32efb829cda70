package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
)

func thrownCommand() *command {
	return &command{
		use: "thrown ATTACKER [DEFENDER...]", short: "Throw a weapon or a grenade", group: groupCombat,
		long: `Throw something, which leaves the inventory. A weapon is thrown with Strength.
A grenade is thrown with Explosives, can only be dodged, can catch several
defenders, and destroys any part that it brings to 0.

With no defender, this rolls the attacker's half and prints the defend line for
the other side to run.`,
		example: `jasci thrown npc:soldier npc:zombie:3 --spread blast
jasci thrown john raider --weapon flashlight --damage 1d3 --range 10ft`,
		traits: attackTraits, args: []completer{sheets}, result: (*view.Report)(nil), also: (*view.Comparison)(nil),
		define: func(f *flags) runner {
			o := newAttack(f, roll.Thrown)
			o.rangeFlag(f)
			o.targetFlags(f)
			o.weaponFlags(f)
			f.toggle(&o.request.Explosive, "explosive", "treat it as a grenade")
			o.defenseFlags(f, "dodge, block or none (dodge)")
			o.shelterFlags(f)
			return o.run
		},
	}
}
