package cmd

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"
)

func TestTwoHalvesLeaveTheSameSheetsAsTheWhole(t *testing.T) {
	for _, c := range []struct{ attack, attackDie, defenseDice, damageDice, defense string }{
		{"melee sol --at head", "19", "3", "2", "--defense dodge"},
		{"melee sol -w knife --force --spread torso,head", "20", "15", "4", "--block-with right-leg"},
		{"ranged sol --mode burst --range long", "18", "2", "3,8,1,5", "--cover quarter --defender-moving"},
		{"ranged sol --at head --class bow", "18", "1", "6", ""},
		{"ranged sol --at left-arm --class launcher", "18", "2", "8", "--armor none"},
		{"ranged sol", "2", "19", "8", ""},
		{"thrown sol -w knife --at left-foot", "15", "9", "4", "--defense block"},
		{"thrown sol --at right-leg --spread blast", "11", "10", "6,6", ""},
		{"grapple sol", "12", "3", "", ""},
	} {
		whole, halves := t.TempDir(), t.TempDir()
		for _, dir := range []string{whole, halves} {
			play(t, dir, "new Sol --from npc:soldier", "new Rex --from npc:raider")
		}
		before := snapshot(whole, false)
		play(t, whole, c.attack+" rex "+c.defense+" --dice "+c.attackDie+","+c.defenseDice+","+c.damageDice)

		var half struct{ Next []string }
		must(t, json.Unmarshal([]byte(play(t, halves, c.attack+" --json --dice "+c.attackDie+","+c.damageDice)), &half))
		play(t, halves, strings.Replace(half.Next[0], "jasci defend SHEET", "defend rex", 1)+" "+c.defense+" --dice "+c.defenseDice)

		if after := snapshot(whole, false); !maps.Equal(after, snapshot(halves, false)) || maps.Equal(after, before) {
			t.Errorf("%s:\n%v\n%v", c.attack, after, snapshot(halves, false))
		}
	}
}
