package cmd

import (
	"encoding/json"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"jasci/sheet"
	"jasci/sheet/rules"
)

// moves are command lines, in which each <name> is drawn from blanks.
var moves = []string{
	"melee <who> <who> --at <part> --defense <defense> <hand>", "ranged <who> <who> --at <part> --mode burst <force>",
	"thrown <who> <who> -w <item> --damage 2d4 --explosive --at <part> --spread blast", "grapple <who> <who>", "grapple <who> <who> --escape",
	"reload <who>", "treat <who> <who> --all --supplies bandage", "eat <who> <who> --share", "sleep <who> --skip", "rest <who> <who> <force>",
	"downtime <who> <who> --days 2 --pantry <who>", "hurt <who> 2d4 --at <part> --explosive", "heal <who> --revive", "turn <who>",
	"give <who> <item> --count <n>", "give <who> <item> --from <who> --count <n> <force>", "give <who> <item> --from <who> --all <place>",
	"give <who> <item> --from <who> <place>", "drop <who> <item> <force>", "drop <who> <item> --all --with-contents",
	"equip <who> <item>", "equip <who> <item> --hand off <force>", "unequip <who> <item> <force>",
	"loot <who> supermarket --take", "loot <who> --body <who> --take", "xp 400 <who>", "spend <who> guns=<n>",
	"fight start <who> <who>", "fight next", "fight add <who>", "fight remove <who>", "move <who> --cover half", "fight end",
}

var blanks = map[string][]string{
	"<who>": {"a", "b", "c"}, "<part>": {"torso", "left_arm", "right_hand", "left_leg"}, "<defense>": {"dodge", "block", "none"},
	"<item>":  {"backpack", "jeans", "'cargo pants'", "knife", "machete", "'water bottle'", "bandage", "'5.56 round'", "carbine", "microwave", "kevlar"},
	"<place>": {"", "--in backpack", "--in jeans", "--hand main", "--worn"},
	"<n>":     {"1", "2", "7"}, "<hand>": {"", "--dual", "--offhand"}, "<force>": {"", "", "", "--force"},
}

var blank = regexp.MustCompile(`<\w+>`)

// holdings counts every thing on every sheet, which must all be valid.
func holdings(t *rapid.T, dir string) (counts map[string]int, overfull bool) {
	counts = map[string]int{}
	for name, text := range snapshot(dir, false) {
		c, err := sheet.Read(rules.Default(), name, []byte(text))
		if err == nil {
			err = conforms("sheet", text)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, item := range c.Inventory {
			counts[item.Name] += item.Count
		}
		overfull = overfull || strings.Contains(strings.Join(c.Warnings(), ""), "overfull")
	}
	return counts, overfull
}

// account applies to counts what a result says was gained, lost or used up.
func account(t *rapid.T, counts map[string]int, result string) {
	var told struct {
		Events []struct {
			Type, Item string
			Count      int
		}
	}
	if err := json.Unmarshal([]byte(result), &told); err != nil {
		t.Fatal(err)
	}
	for _, e := range told.Events {
		counts[e.Item] += e.Count * map[string]int{"gained": 1, "lost": -1, "used": -1, "ate": -1, "drank": -1, "thrown": -1}[e.Type]
	}
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n == 0 })
}

func TestRandomPlayKeepsSheetsValidAndUndoes(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "30", "rapid.nofailfile": "true"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			must(t, f.Value.Set(value))
		}
	}
	root := t.TempDir()
	rapid.Check(t, func(rt *rapid.T) {
		dir, _ := os.MkdirTemp(root, "")
		play(t, dir, "new a --from npc:soldier", "new b --from npc:survivor", "new c --from npc:raider")
		first, steps, forced := snapshot(dir, false), 0, false
		counts, _ := holdings(rt, dir)
		for i := range 60 {
			line := blank.ReplaceAllStringFunc(rapid.SampledFrom(moves).Draw(rt, "move"), func(name string) string {
				return rapid.SampledFrom(blanks[name]).Draw(rt, name)
			}) + " --seed " + strconv.Itoa(i)
			asText, before := words(t, line+" -n"), snapshot(dir, true)
			args := words(t, line+" --json")
			if err := jasci(dir, "", asText...).check(asText); err != nil {
				rt.Fatalf("%s: %v", line, err)
			}
			got := jasci(dir, "", args...)
			if err := got.check(args); err != nil || got.code == 4 || strings.Contains(got.err, `"limit"`) {
				rt.Fatalf("%s: %v %s", line, err, got.err)
			}
			if got.code != 0 {
				if !maps.Equal(before, snapshot(dir, true)) {
					rt.Fatalf("%s failed, and changed a file", line)
				}
				continue
			}
			steps, forced = steps+1, forced || strings.Contains(line, "--force")
			account(rt, counts, got.out)
			if now, overfull := holdings(rt, dir); !maps.Equal(now, counts) || overfull && !forced {
				rt.Fatalf("%s: overfull %v; the sheets hold\n%v\nand the events say\n%v", line, overfull, now, counts)
			}
		}
		if got := jasci(dir, "", "undo", strconv.Itoa(steps)); got.code != 0 || !maps.Equal(first, snapshot(dir, false)) {
			rt.Fatalf("undoing %d steps: %s", steps, got.err)
		}
		if _, err := os.Stat(filepath.Join(dir, fightFile)); err == nil {
			rt.Fatal("the fight outlived its undoing")
		}
	})
}

// FuzzBatch runs any text as a dry batch, which must end in a result or a
// tidy error, and touch nothing.
func FuzzBatch(f *testing.F) {
	for _, move := range moves {
		f.Add("# note\r\n" + blank.ReplaceAllStringFunc(move, func(name string) string { return blanks[name][len(move)%len(blanks[name])] }) + "\nshow a b\n")
	}
	f.Add("new \"X y\" --from npc:dog:1\nedit x-y --max torso=1 --name 'a#'\nmelee a x-y --at all --odds\nroll 4d6kh3 --odds\ncheck str a --dc hard")
	dir := f.TempDir()
	play(f, dir, "new a --from npc:soldier", "new b --from npc:survivor", "new c --from npc:raider")
	before := snapshot(dir, true)
	f.Fuzz(func(t *testing.T, text string) {
		// Paths would lead out of the test's folder, and these are slow on request.
		if strings.ContainsAny(text, `/\`) || strings.Contains(text, "..") || strings.Contains(text, "times") || strings.Contains(text, "simulate") {
			t.Skip()
		}
		got := jasci(dir, text, "batch", "-n", "--seed", "1")
		if err := got.check(nil); err != nil && !strings.Contains(text, "schema") {
			t.Fatal(err)
		}
		if !maps.Equal(before, snapshot(dir, true)) {
			t.Fatal("a file changed")
		}
	})
}
