package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet/rules"
)

func meleeCommand() *command {
	return &command{
		use: "melee ATTACKER [DEFENDER]", short: "Attack with a melee weapon, or unarmed", group: groupCombat,
		long: `Attack with the melee weapon in hand, or unarmed if there is none. The defender
dodges unless told to block. A limb block that fails on 11 or more takes the
blow on that limb.

With no defender, this rolls the attacker's half and prints the defend line for
the other side to run.`,
		example: `jasci melee npc:survivor npc:raider
jasci melee john raider --at head --defense block
jasci melee john raider --unarmed --dice 14,9
jasci melee john raider --at all --odds`,
		traits: attackTraits, args: []completer{sheets}, result: (*view.Report)(nil), also: (*view.Comparison)(nil),
		define: func(f *flags) runner {
			o := newAttack(f, roll.Melee)
			o.targetFlags(f)
			o.weaponFlags(f, rules.Melee)
			f.toggle(&o.request.Unarmed, "unarmed", "attack without the weapon in hand")
			o.handFlags(f)
			o.defenseFlags(f, "dodge, block or none (dodge)")
			o.shelterFlags(f)
			return o.run
		},
	}
}
