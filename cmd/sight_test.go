package cmd

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"jasci/cmd/cli"
)

// secretEnemy is an enemy's sheet with the telltale word "xyzzy" in every field
// that players may not see.
const secretEnemy = `{
  "name": "Stranger", "notes": "xyzzy", "xyzzy": "xyzzy", "level": 7, "cr": 3,
  "stats": {"str": 5, "int": 5, "dex": 5, "con": 5, "per": 5, "wil": 5, "cha": 5, "mar": 5},
  "body": {"torso": {"cp": 900, "max": 900}},
  "status": {"xyzzy": "xyzzy"},
  "tactics": {"at": "left_leg", "fearless": true},
  "attributes": [{"name": "xyzzy", "note": "xyzzy", "bonus": {"all": 1, "damage": 1}}],
  "inventory": [
    {"name": "xyzzy bag", "kind": "gear", "capacity": 50, "worn": true},
    {"name": "xyzzy coat", "kind": "gear", "armor": "light", "covers": ["torso"], "worn": true},
    {"name": "pistol", "kind": "gun", "damage": "1", "magazine": 1, "loaded": 1, "ammo": "xyzzy round", "hand": "main",
      "xyzzy": "xyzzy"},
    {"name": "xyzzy round", "kind": "ammo", "count": 1, "in": "xyzzy bag"},
    {"name": "xyzzy salve", "kind": "medical", "bonus": 1, "count": 9, "in": "xyzzy bag"},
    {"name": "club", "kind": "melee", "damage": "1", "in": "xyzzy bag"}
  ]
}`

func TestNoAnswerToASeatHasASecretOfAnEnemyTheFightOrTheHistory(t *testing.T) {
	t.Parallel()
	dir := guardedCampaign(t, "")
	must(t, os.WriteFile(filepath.Join(dir, secret+".json"), []byte(secretEnemy), 0o666))
	play(t, dir, "edit sol --max torso=200,left_leg=200", "heal sol", "edit ana --max torso=200,left_leg=200", "heal ana",
		"fight start party --vs xyzzy.json --range 60 --their-play sharp --initiative ana=30,sol=29 --seed 1")
	byTheGM := []string{
		"fight set xyzzy.json --target ana --auto", "grapple hidden xyzzy.json --dice 20,1", "grapple xyzzy.json --release",
		"melee hidden ana", "note xyzzy", "mark xyzzy-2", "give xyzzy.json xyzzy --kind gear", "xp 9000 xyzzy.json",
		"edit xyzzy.json --notes xyzzy", "drop xyzzy.json xyzzy salve", "check stealth hidden --next",
		"hurt xyzzy.json 5 --at head", "heal xyzzy.json", "flee xyzzy.json --surrender", "fight end",
	}
	byASeat := []string{
		"", "fight", "party", "show party", "recap", "log 100", "attack nobody", "melee stranger", "give stranger MRE",
		"attack stranger --odds", "attack stranger --at all --odds", "grapple stranger --escape",
		"grapple stranger --release", "treat stranger --supplies salve", "attack stranger", "next",
	}
	all := ""
	for i, line := range byTheGM {
		play(t, dir, fmt.Sprint(line, " --seed ", i))
		for _, seated := range byASeat {
			for _, form := range []string{"sol -n -- %s -v", "sol -n -- %s --json", "sol -- %s"} {
				got := jasci(dir, "", words(t, fmt.Sprintf("seat --seed 1 "+form, seated))...)
				answer := strings.ToLower(got.out + got.err)
				if strings.Contains(answer, secret) || strings.Contains(answer, "sharp") || strings.Contains(answer, "targets") {
					t.Fatalf("after %q, %q shows too much:\n%s", line, seated, answer)
				}
				all += answer
			}
			jasci(dir, "", "seat", "ana", "--seed", fmt.Sprint(i), "--", "next")
		}
	}
	for _, seen := range []string{"stranger reloads", "draws the club", "stranger's head", "+1 attribute", "held by someone"} {
		if !strings.Contains(all, seen) {
			t.Errorf("no answer had %q", seen)
		}
	}
}

func TestALongAnswerToASeatIsShortenedAndSaysSo(t *testing.T) {
	t.Parallel()
	for _, enemies := range []string{"npc:raider:60", "npc:raider:99 npc:raider:100"} {
		dir := t.TempDir()
		play(t, dir, "new Sol --from npc:soldier", "party sol", "edit sol --max torso=9999 --tactics defense=dodge", "heal sol",
			"fight start sol --vs "+enemies+" --auto --initiative sol=99 --range 5")
		for _, line := range []string{"next --json", "next -v", "next --json", "next", "next", "log --json"} {
			out := play(t, dir, "seat sol -- "+line)
			isShortened := strings.Contains(out, "to fit a seat's limit")
			if len(out) > cli.MaxSeatAnswer || line == "next --json" && !isShortened || line == "next" && isShortened {
				t.Errorf("%s, %s: %d bytes: %.300s", enemies, line, len(out), out)
			}
			if strings.HasSuffix(line, "--json") {
				must(t, conforms("result", out))
			}
		}
	}
}

func TestASeatFollowsTheLogFromAsManyStepsAsFit(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "party sol")
	jasci(dir, strings.Repeat("seat sol -- roll 100d6\n", 300), "batch", "--stream")
	waitFor := linesOf(t, exec.Command("jasci", "-C", dir, "seat", "sol", "--", "log", "2000", "--follow"))
	backlog := waitFor("\n302 ")
	if len(backlog) > cli.MaxSeatAnswer || !strings.HasPrefix(backlog, "warning: to fit a seat's limit, the oldest") {
		t.Errorf("%d bytes: %.200s", len(backlog), backlog)
	}
}
