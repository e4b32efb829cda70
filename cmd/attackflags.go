package cmd

import (
	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// attackOptions is the flags of melee, ranged, thrown, grapple and defend.
type attackOptions struct {
	flags             *flags
	request           roll.Request
	defender          roll.Stance
	allParts, allFire bool
}

func newAttack(f *flags, kind roll.Kind) *attackOptions {
	return &attackOptions{flags: f, request: roll.Request{Kind: kind}}
}

func (o *attackOptions) targetFlags(f *flags) {
	f.add("at PART", "the part aimed at (torso); all compares, with --odds", oneOf(&rules.Parts.List, "all"), func(text string) (err error) {
		if o.allParts = names.Equal(text, "all"); !o.allParts {
			o.request.Target, err = rules.Parts.Parse(text)
		}
		return err
	})
	spreadFlag(f, &o.request.Spread)
}

func spreadFlag(f *flags, to *roll.Spread) {
	parsed(f, to, "spread PARTS", "split the damage: blast, PART,PART or PART=2,PART=1", oneOf(&rules.Parts.List, "blast").afterComma, roll.ParseSpread)
}

func (o *attackOptions) weaponFlags(f *flags, kinds ...rules.Kind) {
	f.text(&o.request.Weapon, "weapon,w ITEM", "the weapon (default: the one in hand)", ownItems(kinds...))
	parsed(f, &o.request.Damage, "damage DICE", "a weapon that is on no sheet, or new dice for --weapon", nil, dice.Parse)
	o.movingFlag(f)
}

func (o *attackOptions) movingFlag(f *flags) {
	f.toggle(&o.request.Attacker.Moving, "moving", "the attacker is moving")
}

func (o *attackOptions) handFlags(f *flags) {
	f.toggle(&o.request.Dual, "dual", "attack with both hands")
	f.toggle(&o.request.Offhand, "offhand", "attack with the off hand")
}

func (o *attackOptions) rangeFlag(f *flags) { rangeFlag(f, &o.request.Range) }

func rangeFlag(f *flags, to *rules.Distance) {
	parsed(f, to, "range RANGE", "a band such as close or long, or 90ft or 30m (medium)", oneOf(&rules.Bands.List), rules.ParseDistance)
}

func (o *attackOptions) defenseFlags(f *flags, usage string) {
	choice(f, &o.request.Guarding.Defense, "defense HOW", usage, &roll.Defenses)
	optional(f, &o.request.Guarding.BlockWith, "block-with PART", "block with this arm, hand, leg or foot", limbs, rules.Parts.Parse)
}

func (o *attackOptions) shelterFlags(f *flags) {
	coverFlag(f, &o.defender.Cover)
	optional(f, &o.request.Guarding.Armor, "armor TYPE", "a type or a number, in place of the sheet's", oneOf(&rules.ArmorTypes.List), rules.ParseArmor)
	o.defenderFlags(f)
}

func coverFlag(f *flags, to *rules.Cover) {
	choice(f, to, "cover DEGREE", "none, quarter, half, three_quarters, nine_tenths or total", &rules.Covers)
}

func (o *attackOptions) defenderFlags(f *flags) {
	f.toggle(&o.defender.Moving, "defender-moving", "the defender is moving")
	defineAdjust(f, &o.request.Guarding.Adjust, "defense-", "the defender's d20")
}
