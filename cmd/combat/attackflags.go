package combat

import (
	"jasci/cmd/cli"
	"jasci/roll/dice"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// all is the value of --at or --mode that compares the odds for every body part
// or firing mode.
const all = "all"

// nobody is the value of --splash or --target that means no character.
const nobody = "none"

const coverUsage = "none, quarter, half, three_quarters, nine_tenths or total"

func (o *attackOptions) targetFlags(f *cli.Flags) {
	f.Add("at PART", "the part aimed at (torso); all compares, with --odds", o.setTarget).
		CompleteWith(cli.PartNames(all))
	cli.SpreadFlag(f, &o.request.Spread)
}

func (o *attackOptions) setTarget(text string) error {
	o.allParts = names.Equal(text, all)
	if o.allParts {
		return nil
	}
	parts, err := cli.ParsePart(text)
	o.at = parts
	return err
}

func (o *attackOptions) modeFlag(f *cli.Flags) {
	f.Add("mode MODE", "single, burst or auto; all compares, with --odds", o.setMode).
		CompleteWith(cli.OneOf(&rules.Modes.List, all))
}

func (o *attackOptions) setMode(text string) error {
	o.allModes = names.Equal(text, all)
	if o.allModes {
		return nil
	}
	mode, err := rules.Modes.Parse(text)
	o.request.Mode = &mode
	return err
}

func (o *attackOptions) weaponFlags(f *cli.Flags, kinds ...rules.Kind) {
	f.Text(&o.request.Weapon, "weapon,w ITEM", "the weapon (default: the one in hand)").CompleteWith(cli.OwnItems(kinds...))
	cli.Parsed(f, &o.request.Damage, "damage DICE", "a weapon that is on no sheet, or new dice for --weapon",
		dice.Parse)
	o.movingFlag(f)
}

func (o *attackOptions) rollOnlyFlag(f *cli.Flags) {
	f.Toggle(&o.rollOnly, "roll-only", "the one named attacks: print the line for the defender")
}

func (o *attackOptions) movingFlag(f *cli.Flags) {
	cli.Optional(f, &o.circumstances.AttackerMoving, "moving", "the attacker is moving", cli.ParseBool)
}

func (o *attackOptions) handFlags(f *cli.Flags) {
	f.Toggle(&o.request.Dual, "dual", "attack with both hands")
	f.Toggle(&o.request.Offhand, "offhand", "attack with the off hand")
}

func (o *attackOptions) rangeFlag(f *cli.Flags) {
	cli.Optional(f, &o.circumstances.Range, "range RANGE", cli.RangeUsage, rules.ParseDistance).
		CompleteWith(cli.OneOf(&rules.Bands.List))
}

func (o *attackOptions) defenseFlags(f *cli.Flags, usage string) {
	guarding := &o.request.Guarding
	cli.Choice(f, &guarding.Defense, "defense HOW", usage, &rules.Defenses)
	cli.Optional(f, &guarding.BlockWith, "block-with PART", "block with this arm, hand, leg or foot",
		rules.Parts.Parse).
		CompleteWith(cli.Limbs)
}

func (o *attackOptions) protectionFlags(f *cli.Flags) {
	cli.OptionalChoice(f, &o.circumstances.Cover, "cover DEGREE", coverUsage, &rules.Covers)
	cli.Optional(f, &o.request.Guarding.Armor, "armor TYPE", "a type or a number, in place of the sheet's",
		rules.ParseArmor).
		CompleteWith(cli.OneOf(&rules.ArmorTypes.List))
	o.defenderFlags(f)
}

func (o *attackOptions) defenderFlags(f *cli.Flags) {
	cli.Optional(f, &o.circumstances.DefenderMoving, "defender-moving", "the defender is moving", cli.ParseBool)
	cli.AdjustFlags(f, &o.request.Guarding.Adjust, "defense-", "the defender's d20")
}

func (o *attackOptions) splashFlag(f *cli.Flags) {
	cli.List(f, &o.splashed, "splash SHEETS", "who is at an explosion's edge, or none (in a fight, the nearest)", cli.AnyText).
		CompleteWith(sheetsOrNobody)
}

func sheetsOrNobody(at *cli.Completion) []string {
	return append(cli.Sheets(at), nobody)
}

// shootingFlagNames are the names of the flags that shootingFlags defines.
var shootingFlagNames = []string{"mode", "range", "class", "buckshot", "splash"}

func (o *attackOptions) shootingFlags(f *cli.Flags) {
	o.modeFlag(f)
	o.rangeFlag(f)
	const classes = "pistol, bow, shotgun, rifle, sniper or launcher"
	cli.OptionalChoice(f, &o.request.Class, "class CLASS", classes, &rules.Classes)
	f.Toggle(&o.request.Buckshot, "buckshot", "use a shotgun's buckshot dice")
	o.splashFlag(f)
}

func (o *attackOptions) meleeFlags(f *cli.Flags) {
	f.Toggle(&o.request.Unarmed, "unarmed", "attack without the weapon in hand")
	o.defenseFlags(f, "dodge, block or none (dodge)")
}
