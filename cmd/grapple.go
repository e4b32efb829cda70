package cmd

import (
	"cmp"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
)

func grappleCommand() *command {
	return &command{
		use: "grapple ATTACKER [DEFENDER]", short: "Grab someone, break free, or let go", group: groupCombat,
		long: `Roll Unarmed against Unarmed. Someone who is held attacks with disadvantage, and
is attacked with advantage, until they escape or are released.

With no defender, this rolls the attacker's half and prints the defend line for
the other side to run. With one sheet, --release frees that character from a
holder whose sheet is elsewhere.`,
		example: `jasci grapple raider john --dice 18,3
jasci grapple john raider --escape --dice 4,12
jasci grapple raider john --release`,
		traits: attackTraits, args: []completer{sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			o, release := newAttack(f, roll.Grapple), false
			f.toggle(&o.request.Escape, "escape", "the first named breaks out of the second's hold")
			f.toggle(&release, "release", "the first named lets go of the second")
			o.movingFlag(f)
			o.defenderFlags(f)
			return func(c *call, args []string) error {
				if !release {
					return o.run(c, args)
				}
				if err := cmp.Or(f.exclusive("release", "escape"), f.exclusive("release", "odds")); err != nil {
					return err
				}
				return runRelease(c, args)
			}
		},
	}
}

func runRelease(c *call, args []string) error {
	held, err := c.one(args[len(args)-1])
	var holder *sheet.Character
	if err == nil && len(args) > 1 {
		holder, err = c.one(args[0])
	}
	if err != nil {
		return err
	}
	return c.r.Release(holder, held)
}
