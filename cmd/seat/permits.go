package seat

import (
	"slices"
	"strings"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// moment says when a player may run a command, such as only on their own turn.
type moment uint8

const (
	onTurn moment = iota
	onTurnOrNoFight
	noFight
	anyTime
)

// permit is the rule that lets players run one command. It says when they may
// run the command, and which flags they may use.
type permit struct {
	command string
	args    string // the arguments, as the help shows them
	when    moment
	flags   string
	// checkNames refuses arguments that name a character whom the player may
	// not control or target.
	checkNames func(*player) error
}

// commonFlags are the flags that players may use on every permitted command
// that has such a flag.
const commonFlags = "json color exit-status verbose next"

// permits lists every command that a player may run through jasci seat.
func permits() []permit {
	return []permit{
		{"attack", "ENEMY", onTurn, "at weapon mode dual offhand unarmed buckshot odds", (*player).oneEnemy},
		{"melee", "ENEMY", onTurn, "at weapon dual offhand unarmed odds", (*player).oneEnemy},
		{"ranged", "ENEMY", onTurn, "at weapon mode dual offhand buckshot odds", (*player).oneEnemy},
		{"thrown", "ENEMY", onTurn, "at weapon odds", (*player).oneEnemy},
		{"grapple", "[ENEMY]", onTurn, "escape release odds", (*player).oneInHold},
		{"aim", "", onTurn, "", (*player).onlyMe},
		{"interact", "[WHAT]", onTurn, "", (*player).onlyMe},
		{"effect", "NAME --put-out", onTurn, "put-out", (*player).onlyPutOut},
		{"move", "[--toward NAME | --away] [--cover DEGREE]", onTurn, "toward away feet cover", (*player).onlyMe},
		{"flee", "", onTurn, "surrender", (*player).onlyMe},
		{"next", "", onTurn, "", (*player).onlyMe},
		{"fight next", "", onTurn, "", (*player).onlyMe},
		{"fight delay", "--after NAME", onTurn, "after", (*player).onlyMe},

		{"treat", "[PATIENT]", onTurnOrNoFight, "at quality supplies odds", (*player).patients},
		{"reload", "", onTurnOrNoFight, "weapon", (*player).onlyMe},
		{"unload", "", onTurnOrNoFight, "weapon", (*player).onlyMe},
		{"unjam", "", onTurnOrNoFight, "weapon odds", (*player).onlyMe},
		{"equip", "ITEM", onTurnOrNoFight, "hand in spoiled", (*player).onlyMe},
		{"unequip", "ITEM", onTurnOrNoFight, "hand in", (*player).onlyMe},
		{"drop", "ITEM", onTurnOrNoFight, "count all hand in spoiled with-contents", (*player).onlyMe},
		{"give", "FRIEND ITEM", onTurnOrNoFight, "count all hand in worn spoiled", (*player).oneFriend},

		{"eat", "", noFight, "food drink no-spoiled skip", (*player).onlyMe},
		{"spend", "TRAIT=N...", noFight, "", (*player).onlyMe},

		{"edit", "--tactics defense=HOW,block_with=PART", anyTime, "tactics", (*player).onlyDefense},
		{"check", "SKILL", anyTime, "dc odds", (*player).onlyMe},
		{"roll", "DICE...", anyTime, "adv dis odds", (*player).onlyMe},
		{"show", "[FRIEND...]", anyTime, "", (*player).anyOfParty},
		{"fight", "", anyTime, "", (*player).onlyMe},
		{"party", "", anyTime, "gear", (*player).nobody},
		{"recap", "", anyTime, "", (*player).onlyMe},
		{"log", "[N]", anyTime, "follow", (*player).onlyMe},
		{"rules", "[TABLE]", anyTime, "", (*player).onlyMe},
		{"gear", "[WORD]", anyTime, "", (*player).onlyMe},
		{"help", "[COMMAND]", anyTime, "", (*player).onlyMe},
		{"version", "", anyTime, "", (*player).onlyMe},
		{"", "", anyTime, "", (*player).onlyMe},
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
