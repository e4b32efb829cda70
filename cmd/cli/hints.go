package cli

import (
	"fmt"
	"strconv"
	"strings"

	"jasci/cmd/campaign"
	"jasci/cmd/shell"
	"jasci/sheet"
	"jasci/sheet/fault"
)

// remedies holds the advice that is printed with an error, for each
// fault.Remedy.
//
// The advice may contain placeholders. {subject} and {number} are the error's
// Subject and Number fields. {quoted} is Subject, quoted for the shell. {sheet}
// is the command-line argument for the sheet of the character that Subject
// names.
var remedies = [fault.NumRemedies]string{
	fault.NoRemedy: "see jasci --help",

	fault.HurtInstead:          "for an accident, use jasci hurt",
	fault.SayKindOfAttack:      "check --kind, --escape, --damage and --explosive",
	fault.ChooseDefense:        "add --defense dodge, block or none",
	fault.ChooseOneDefense:     "leave out --block-with or --defense",
	fault.LeaveOutDefense:      "leave out --defense",
	fault.LeaveOutShotDefense:  "leave out --defense, as in jasci defend --kind ranged; cover and movement count instead",
	fault.DodgeInstead:         "use --defense dodge",
	fault.BlockWithAnotherLimb: "dodge, or block with another limb by --block-with",
	fault.WaitOutCover:         "wait for them to move, or give another --cover",
	fault.ChooseWeaponOrNone:   "leave out --unarmed or --weapon",
	fault.UseBothHands:         "leave out --dual, or else --weapon, --offhand and --unarmed",
	fault.FillBothHands:        "use jasci equip with --hand main and --hand off",
	fault.HoldIt:               "use jasci equip SHEET {quoted}",
	fault.HoldAGun:             "use jasci equip, or give the dice of a gun that is on no sheet with --damage",
	fault.FreeAHand:            "use jasci unequip",
	fault.SpareTheArm:          "leave out --offhand and --dual if the other arm is sound; or attack with --unarmed",
	fault.ShootFromClose:       "use --range close",
	fault.ClearJam:             "use jasci unjam",
	fault.BlockInstead:         "use --defense block or none",
	fault.ConvertSheet:         "convert a copy: jasci new NAME --from {quoted} --edition 2026",
	fault.GiveItsDice:          "give them with --damage, as in --damage 1d4",
	fault.ImproviseWeapon:      "to use it as one, give its dice with --damage",
	fault.NameMissile:          "name any item with --weapon, or give dice with --damage",
	fault.ChooseMissile:        "choose with --weapon: {subject}",
	fault.NameDefender:         "name a sheet, or npc:blank for someone with no modifiers",
	fault.NameHeldFirst: "--escape names the one held first; " +
		"--release names the holder first, or only the one held",
	fault.Reload:    "use jasci reload",
	fault.NameGun:   "name a packed one with --weapon",
	fault.GetRounds: "use jasci give SHEET {quoted}",
	fault.SeeLoaded: "jasci show lists what is loaded",

	fault.Revive:            "if that was a mistake, use jasci undo or jasci heal --revive",
	fault.TreatFirst:        "use jasci treat first",
	fault.EatApart:          "give those flags to jasci eat, before and after the night",
	fault.TendStump:         "it never heals; end its crisis with --tended standard",
	fault.ImproviseSupplies: "for something improvised, use --bonus",
	fault.SeeWounds:         "jasci show lists the wounds",
	fault.TreatWorst:        "leave out --at for the worst wound",
	fault.TreatAnother:      "treat another wound with --at, or wait for the GM's next step",

	fault.EditScores:      "a GM can go higher afterwards, with jasci edit --scores",
	fault.RateEveryStat:   "give every stat in --stats, as in {subject}=5, or copy with --from npc:survivor",
	fault.EarnPoints:      "spend fewer; levels and jasci xp give more",
	fault.MakeWearable:    "clothes need --covers, and containers --capacity",
	fault.SayWhatItCovers: "say what it protects, as in jasci give with --covers torso",
	fault.NameSpareContainer: "give another under a name of its own: " +
		"jasci give SHEET {quoted} --kind gear --capacity {number}",
	fault.Repack:    "to repack it, use: jasci give SHEET ITEM --from SHEET --in CONTAINER",
	fault.TakeFewer: "give a smaller --count, or --all",
	fault.DropContents: "it is in the {subject}: " +
		"drop it too with --with-contents, or keep it loose with --force",
	fault.TakeFromLiving:         "to take from the living, use jasci give --from",
	fault.CorrectOrDescribeItem:  `did you mean "{subject}"? For an item of your own, use jasci give with --kind`,
	fault.ChooseVariant:          "choose by its number, as in {quoted}",
	fault.ChooseVariantBySpoiled: "choose by its number, as in {quoted}, or with --spoiled or --spoiled=false",
	fault.ChooseVariantByHand:    "choose by its number, as in {quoted}, or with --hand",
	fault.ChooseVariantByPlace: "choose by its number, as in {quoted}, " +
		"or with --spoiled, --spoiled=false, --in or --hand",
	fault.DescribeOwnItem: "jasci gear lists it; for an item of your own, use jasci give with --kind",

	fault.OrderFaces: "check the order of --dice: each d20 first (two with advantage or disadvantage), " +
		"then any die for the number of bullets, then the damage",
	fault.SampleDice:      "use fewer or smaller dice, or sample them with: jasci roll DICE --times 100000 -q",
	fault.SampleExploding: "keep a set number of them, or sample them with: jasci roll DICE --times 100000 -q",
	fault.NameBody:        "name a dead character with --body, or a location",
	fault.LowerBonus:      "use a smaller --bonus",
	fault.SplitTable:      "split it, and choose with --table",

	fault.StartFight:    "use jasci fight start SHEET...",
	fault.JoinFight:     "use jasci fight start or jasci fight add; out of combat, just say what happens",
	fault.AddOrEndFight: "use jasci fight add, or jasci fight end",
	fault.SeeFight:      "jasci fight shows the order",
	fault.EndFight:      "use jasci fight end",
	fault.NextTurn:      "use jasci fight next",
	fault.MoveCloser:    "get nearer first, with jasci move SHEET --toward {sheet}",
	fault.MoveLess:      "go as far as they can with --toward or --away, or up to --feet {number}",
	fault.BreakHold:     "break free first, with jasci grapple SHEET --escape",
	fault.LetGo:         "let go first, with jasci grapple SHEET {sheet} --release",
	fault.EndByHand:     "the GM can end any effect, with --end",
	fault.WaitOutEffect: "pass the turn with jasci next, or end it with jasci effect SHEET {quoted} --end",
	fault.GivePlaces:    "start a fight with --vs, or give a place with jasci fight set SHEET --position FEET",
	fault.GiveSides:     "start a fight with --vs, or give a side with jasci fight set SHEET --side N",
	fault.Rejoin:        "bring them back with jasci fight add",
	fault.SetInitiative: "wait for someone who is yet to play, or reorder with jasci fight set SHEET --initiative N",
	fault.RemoveMember:  "put the sheet right, or use jasci fight remove {quoted}",

	fault.ChooseSide:  "run it again with --mine or --theirs, and then apply by hand whatever that leaves out",
	fault.NameMySheet: "put its name in place of SHEET, or set JASCI_SHEET to it",
	fault.SetParty:    "name the sheets, or set the party with: jasci party SHEET...",
	fault.MendParty:   "put it back, or set the party anew with: jasci party SHEET...",
	fault.MakeSheet:   "make a sheet with: jasci new NAME",
	fault.NameSheet: "make one with jasci new, use a stock character such as npc:raider, " +
		"or name the campaign folder with -C",
	fault.ImportCreature:      "make a sheet of it with: jasci import {quoted}",
	fault.CompleteStats:       "a sheet needs every stat; for one of the author's creature files, use jasci import",
	fault.CopySheet:           "a sheet needs no import; to copy one, use: jasci new NAME --from {quoted}",
	fault.SaveFirst:           "make a sheet first: jasci new NAME --from {quoted}",
	fault.PipeSheet:           "pipe one in, as in: jasci show - < john.json",
	fault.ValidateSheet:       "jasci validate lists them all",
	fault.FixInTurn:           "the rest show once this one is put right",
	fault.CheckCampaignFolder: "check -C and JASCI_DIR",
	fault.MakeWritable:        "make it writable, or use --dry-run",
	fault.SeeHistory:          "jasci log lists the history",
	fault.ForceUndo:           "put it back as it was, or add --force, which keeps a copy of any edit in .jasci",
	fault.ForceRedo:           "put it back as it was, or add --force, which keeps a copy of any edit in .jasci",
}

// Hint returns advice on fixing an error, naming the commands and flags to use.
func Hint(e *fault.Error) string {
	hint := e.Hint
	if hint == "" {
		hint = fill(remedies[e.Remedy], e)
	}
	if e.Overrulable {
		hint += ", or overrule with --force"
	}
	if e.Others > 0 {
		hint += fmt.Sprintf(" (and %d more: %s)", e.Others, remedies[e.SeeOthers])
	}
	return hint
}

func fill(remedy string, e *fault.Error) string {
	blanks := strings.NewReplacer(
		"{subject}", e.Subject,
		"{quoted}", shell.Join(e.Subject),
		"{sheet}", shell.Join(campaign.SheetArgument(sheet.Path(e.Subject))),
		"{number}", strconv.Itoa(e.Number),
	)
	return blanks.Replace(remedy)
}

// playerRemedy returns advice on fixing an error for a player using "jasci
// seat", who may not use most of the GM's commands and flags.
func playerRemedy(remedy fault.Remedy) string {
	switch remedy {
	case fault.ChooseWeaponOrNone, fault.UseBothHands, fault.FillBothHands, fault.FreeAHand, fault.SpareTheArm,
		fault.ClearJam, fault.ChooseMissile, fault.Reload, fault.NameGun, fault.SeeLoaded, fault.SeeWounds,
		fault.TreatWorst, fault.TakeFewer, fault.ChooseVariant, fault.ChooseVariantBySpoiled, fault.ChooseVariantByHand,
		fault.ChooseVariantByPlace, fault.SeeFight, fault.MoveLess, fault.TreatAnother, fault.NoRemedy:
		return remedies[remedy]
	case fault.HoldIt:
		return "use jasci equip {quoted}"
	case fault.HoldAGun:
		return "use jasci equip"
	case fault.NameMissile:
		return "name a weapon with --weapon"
	case fault.WaitOutCover:
		return "wait for them to move, or close in"
	case fault.NextTurn, fault.WaitOutEffect:
		return "end the turn with jasci next"
	case fault.MoveCloser:
		return "get nearer first, with jasci move --toward {sheet}"
	case fault.BreakHold:
		return "break free first, with jasci grapple --escape"
	case fault.LetGo:
		return "let go first, with jasci grapple --release"
	case fault.Rejoin:
		return "the GM can put them back in the fight; jasci next ends a turn"
	case fault.SetInitiative:
		return "wait for someone who is yet to play"
	case fault.DropContents:
		return "empty the {subject} first, or drop it all with --with-contents"
	case fault.EarnPoints:
		return "spend fewer: jasci show says how many you have"
	case fault.SampleDice, fault.SampleExploding:
		return "use fewer or simpler dice"
	}
	return "choose something else, or ask the GM"
}
