package seat

import (
	"slices"
	"strings"

	"jasci/cmd/view"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// moment is when a seat may do something.
type moment uint8

const (
	onTurn moment = iota
	onTurnOrNoFight
	noFight
	anyTime
)

// permit is one command that a seat may run.
type permit struct {
	command string
	args    string // as the help shows them
	when    moment
	flags   string
	// run checks the player's arguments, and runs the command with those that the GM would type.
	run func(*player) (view.Value, error)
}

// commonFlags go with any permitted command that has them.
const commonFlags = "json color exit-status verbose next"

// permits is the whole of what a seat may do.
func permits() []permit {
	return []permit{
		{"attack", "ENEMY", onTurn, "at weapon mode dual offhand unarmed buckshot odds", (*player).attack},
		{"melee", "ENEMY", onTurn, "at weapon dual offhand unarmed odds", (*player).attack},
		{"ranged", "ENEMY", onTurn, "at weapon mode dual offhand buckshot odds", (*player).attack},
		{"thrown", "ENEMY", onTurn, "at weapon odds", (*player).attack},
		{"grapple", "[ENEMY]", onTurn, "escape release odds", (*player).grapple},
		{"aim", "", onTurn, "", (*player).act},
		{"interact", "[WHAT]", onTurn, "", (*player).interact},
		{"effect", "NAME --put-out", onTurn, "put-out", (*player).putOut},
		{"move", "[--toward NAME | --away] [--cover DEGREE]", onTurn, "toward away feet cover", (*player).move},
		{"flee", "", onTurn, "surrender", (*player).act},
		{"next", "", onTurn, "", (*player).asTyped},
		{"fight next", "", onTurn, "", (*player).asTyped},
		{"fight delay", "--after NAME", onTurn, "after", (*player).act},

		{"treat", "[PATIENT]", onTurnOrNoFight, "at quality supplies odds", (*player).treat},
		{"reload", "", onTurnOrNoFight, "weapon", (*player).act},
		{"unload", "", onTurnOrNoFight, "weapon", (*player).act},
		{"unjam", "", onTurnOrNoFight, "weapon", (*player).act},
		{"equip", "ITEM", onTurnOrNoFight, "hand in spoiled", (*player).handle},
		{"unequip", "ITEM", onTurnOrNoFight, "hand in", (*player).handle},
		{"drop", "ITEM", onTurnOrNoFight, "count all hand in spoiled with-contents", (*player).handle},
		{"give", "FRIEND ITEM", onTurnOrNoFight, "count all hand in worn spoiled", (*player).give},

		{"eat", "", noFight, "food drink no-spoiled", (*player).act},
		{"spend", "TRAIT=N...", noFight, "", (*player).spend},

		{"edit", "--tactics defense=HOW,block_with=PART", anyTime, "tactics", (*player).chooseDefense},
		{"check", "SKILL", anyTime, "dc odds", (*player).check},
		{"roll", "DICE...", anyTime, "adv dis odds", (*player).roll},
		{"show", "[FRIEND...]", anyTime, "", (*player).show},
		{"fight", "", anyTime, "", (*player).asTyped},
		{"party", "", anyTime, "", (*player).withNoArgs},
		{"recap", "", anyTime, "", (*player).asTyped},
		{"log", "[N]", anyTime, "follow", (*player).asTyped},
		{"rules", "[TABLE]", anyTime, "", (*player).asTyped},
		{"gear", "[WORD]", anyTime, "", (*player).asTyped},
		{"help", "[COMMAND]", anyTime, "", (*player).help},
		{"version", "", anyTime, "", (*player).asTyped},
		{"", "", anyTime, "", (*player).overview},
	}
}

func permitFor(command string) (permit, error) {
	for _, p := range permits() {
		if p.command == command {
			return p, nil
		}
	}
	refusal := fault.New(fault.NotAllowed, "a seat cannot run %q", names.Clip(command))
	if near := names.Suggest(command, names.By(permits(), func(p permit) string { return p.command })); near != "" {
		return permit{}, refusal.Try("did you mean %q? jasci help lists what it can", near)
	}
	return permit{}, refusal.Try("ask the GM; jasci help lists what a seat can do")
}

func (p permit) allows(flag string) bool {
	return slices.Contains(strings.Fields(p.flags+" "+commonFlags), flag)
}
