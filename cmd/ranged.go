package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func rangedCommand() *command {
	return &command{
		use: "ranged ATTACKER [DEFENDER...]", short: "Shoot a gun, a bow or a launcher", group: groupCombat,
		long: `Shoot the gun in hand. Rounds are spent, hit or miss. Nobody dodges a shot: only
armor, cover and movement help. A hit to the head against a natural 1 kills.
A launcher's blast can catch several defenders.

With no defender, this rolls the attacker's half and prints the defend line for
the other side to run.`,
		example: `jasci ranged npc:soldier raider --mode burst --range 90ft --cover half
jasci ranged john raider --damage 1d8 --class rifle --range long
jasci ranged npc:soldier raider --mode all --at all --odds`,
		traits: attackTraits, args: []completer{sheets}, result: (*view.Report)(nil), also: (*view.Comparison)(nil),
		define: func(f *flags) runner {
			o := newAttack(f, roll.Ranged)
			f.add("mode MODE", "single, burst or auto; all compares, with --odds", oneOf(&rules.Modes.List, "all"), func(text string) error {
				if o.allFire = names.Equal(text, "all"); o.allFire {
					return nil
				}
				mode, err := rules.Modes.Parse(text)
				o.request.Mode = &mode
				return err
			})
			o.rangeFlag(f)
			o.targetFlags(f)
			o.weaponFlags(f, rules.Gun)
			optional(f, &o.request.Class, "class CLASS", "pistol, bow, shotgun, rifle, sniper or launcher", oneOf(&rules.Classes.List), rules.Classes.Parse)
			o.handFlags(f)
			o.shelterFlags(f)
			return o.run
		},
	}
}
