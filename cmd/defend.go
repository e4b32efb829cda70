package cmd

import (
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/rules"
)

func defendCommand() *command {
	return &command{
		use: "defend SHEET --vs TOTAL", short: "Defend against an attack that was rolled elsewhere", group: groupCombat,
		long: `Roll the defender's half of an attack, and apply a hit. An attack with no
defender prints this line, ready to paste. Against melee and thrown attacks the
defender must choose a --defense.

As for every attack, success means that it hit.`,
		example: `jasci defend john --vs 16 --at head --damage 5 --defense block
jasci defend john --vs 12 --kind ranged --damage 2,1 --cover half
jasci defend john --vs 14 --kind grapple --by Zombie`,
		traits: attackTraits, args: []completer{sheets}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			o, in := newAttack(f, roll.Melee), &roll.Incoming{}
			f.number(&in.Total, "vs TOTAL", "the total of the attack roll", -rules.MaxXP, rules.MaxXP)
			f.toggle(&in.Natural20, "natural-20", "the attack was a natural 20")
			choice(f, &in.Kind, "kind KIND", "melee, ranged, thrown, grenade or grapple (melee)", &roll.Kinds)
			list(f, &in.Damage, "damage DICE", "dice, or each bullet's damage before armor, as in 5,3", nil, dice.Parse)
			choice(f, &in.Target, "at PART", "the part aimed at (torso)", &rules.Parts)
			spreadFlag(f, &in.Spread)
			f.text(&in.By, "by NAME", "who is attacking", nil)
			f.text(&in.Cause, "cause TEXT", "what to record as the cause of a crisis", nil)
			f.toggle(&in.Explosive, "explosive", "the damage is an explosion")
			f.toggle(&in.Escape, "escape", "the attacker is breaking out of this sheet's hold")
			o.defenseFlags(f, "dodge, block or none")
			o.shelterFlags(f)
			f.toggle(&o.defender.Moving, "moving", "the same as --defender-moving")
			return func(c *call, args []string) error {
				if err := f.required("vs", "14"); err != nil {
					return err
				}
				return runDefend(c, args[0], o, *in)
			}
		},
	}
}

func runDefend(c *call, name string, o *attackOptions, in roll.Incoming) error {
	if in.Escape && !o.flags.given("kind") {
		in.Kind = roll.Grapple
	}
	character, err := c.one(name)
	if err != nil {
		return err
	}
	defender, _, err := o.stance(c, character)
	if err != nil {
		return err
	}
	if o.flags.given("moving") {
		defender.Moving = o.defender.Moving
	}
	plan, err := c.r.PlanDefense(defender, &in, o.request.Guarding)
	if err != nil {
		return err
	}
	if err := c.resolve(plan); err != nil {
		return err
	}
	if in.Escape && !c.inv.odds && *c.r.Result.Success {
		c.report.Intro, c.report.Next = "The one who broke free runs, with their own sheet:", []string{"jasci grapple SHEET --release"}
	}
	return nil
}
