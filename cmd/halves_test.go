package cmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"

	"jasci/sheet/rules"
)

// halves is an attack that the attacker and the defender roll in separate
// commands, with the dice and flags for each command.
type halves struct{ attack, attackDie, defenseDice, damageDice, defense string }

var splitAttacks = map[rules.Edition][]halves{
	rules.Classic: {
		{"melee sol --at head", "19", "3", "2", "--defense dodge"},
		{"melee sol -w knife --force --spread torso,head", "20", "15", "4", "--block-with right-leg"},
		{"ranged sol --mode burst --range long", "18", "2", "3,8,1,5", "--cover quarter --defender-moving"},
		{"ranged sol --at head --class bow", "18", "1", "6", ""},
		{"ranged sol --at left-arm --class launcher", "18", "2", "8", "--armor none"},
		{"ranged sol", "2", "19", "8", ""},
		{"thrown sol -w knife --at left-foot", "15", "9", "4", "--defense block"},
		{"thrown sol --at right-leg --spread blast", "11", "10", "6,6", ""},
		{"grapple sol", "12", "3", "", ""},
	},
	rules.Revised: {
		{"melee sol --at head", "19", "1", "2", "--defense dodge"},
		{"melee sol -w knife --force", "12", "9", "4", "--block-with right-leg"},
		{"ranged sol --mode burst", "14", "7", "3,2,5", ""},
		{"ranged sol --mode auto --at left-arm", "19", "2", "1,2,3,4,5,6", "--cover quarter"},
		{"ranged sol --at left-leg --class launcher", "12", "2,20", "8", "--armor none"},
		{"thrown sol --at right-leg --spread blast", "11", "20", "6,6", ""},
		{"thrown sol --at right-leg", "11", "2", "6,6", ""},
		{"grapple sol --force", "12", "3", "", ""},
	},
}

func TestTwoHalvesLeaveTheSameSheetsAsTheWhole(t *testing.T) {
	t.Parallel()
	for edition, attacks := range splitAttacks {
		for _, attack := range attacks {
			attack.compareWithWhole(t, edition)
		}
	}
}

func (h halves) compareWithWhole(t *testing.T, edition rules.Edition) {
	whole := t.TempDir()
	apart := t.TempDir()
	for _, dir := range []string{whole, apart} {
		play(
			t,
			dir,
			withFlag(" --edition "+edition.String(), "new Sol --from npc:soldier", "new Rex --from npc:raider")...)
	}
	before := snapshot(whole, false)
	play(t, whole,
		fmt.Sprintf("%s rex %s --dice %s,%s,%s", h.attack, h.defense, h.attackDie, h.defenseDice, h.damageDice))

	var half struct{ Next []string }
	result := play(t, apart, h.attack+" --json --dice "+h.attackDie+","+h.damageDice)
	must(t, json.Unmarshal([]byte(result), &half))
	defend := strings.Replace(half.Next[0], "jasci defend SHEET", "defend rex", 1)
	play(t, apart, defend+" "+h.defense+" --dice "+h.defenseDice)

	after := snapshot(whole, false)
	if !maps.Equal(after, snapshot(apart, false)) || maps.Equal(after, before) {
		t.Errorf("%s, in %s:\n%v\n%v", h.attack, edition, after, snapshot(apart, false))
	}
}

func TestAPrintedLineThatIsCutAnywhereIsRefused(t *testing.T) {
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "edit sol --max torso=99,head=99", "hurt sol 1 --at head")
	for _, half := range []string{
		"ranged npc:soldier --mode burst --cover half --spread torso,head --dice 19,3,2,2,3",
		"treat npc:medic --roll-only --at head --dice 19",
	} {
		var result struct{ Next []string }
		must(t, json.Unmarshal([]byte(play(t, dir, half+" --json")), &result))
		line := strings.TrimPrefix(result.Next[0], "jasci ")
		for end := strings.Index(line, " "); end < len(line); end++ {
			if got := jasci(dir, "", strings.Fields(line[:end])...); got.code == 0 {
				t.Errorf("took %s", line[:end])
			}
		}
		play(t, dir, line)
	}
}
