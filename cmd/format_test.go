package cmd

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The test's campaign was saved in version 1 of the file format, and is never
// regenerated.
func TestAFormat1CampaignOpensWhole(t *testing.T) {
	dir := copyOf(t, "testdata/format1/campaign")
	for line, wants := range map[string][]string{
		"show party/mara --json": {`"xp":410`, `"guns":38`, `"perception":1`, `"player":{"seat":3}`, `"nights_awake":1`, `"loaded":2`,
			`"left_leg":{"cp":0,"max":7,"crisis":0,"tended":"standard"`, `"name":"gull's egg","kind":"food"`},
		"show raider-1 --json":   {`"torso":{"cp":1,`},
		"show sol --json":        {`"loaded":29`, `"torso":{"cp":8,`},
		"rules --json":           {`"crisis_turns":5`, `"nail gun"`},
		"loot --list lighthouse": {"gull's egg   2.5"},
		"fight --json":           {`"round":1,"turn":"Mara"`, `"range":"40ft"`, `"sheet":"sol.json","initiative":21,"current":false,"acted":true,"moved":true,"moving":true,"cover":"quarter"`},
		"log":                    {"undone", "jasci ranged sol raider-1 --dice 20,4,8", "jasci treat party/mara --dice"},
	} {
		out := play(t, dir, line)
		for _, want := range wants {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %s:\n%s", line, want, out)
			}
		}
	}

	saved := snapshot(dir, false)
	first, err := os.ReadFile("testdata/format1/mara-at-first.json")
	must(t, err)
	play(t, dir, "redo", "undo 6")
	if got := snapshot(dir, false); len(got) != 3 || !strings.Contains(play(t, dir, "fight"), "No fight") {
		t.Errorf("undoing everything left %v", got)
	}
	if mara, _ := os.ReadFile(dir + "/party/mara.json"); string(mara) != string(first) {
		t.Errorf("undoing everything left %s", mara)
	}
	play(t, dir, "redo 5")
	if !maps.Equal(saved, snapshot(dir, false)) {
		t.Error("redoing did not give the same files")
	}
	play(t, dir, "fight next", "fight next", "fight end")
}

func TestAFormat1HistoryMigratesAndUndoesAcrossThat(t *testing.T) {
	dir := copyOf(t, "testdata/format1/campaign")
	saved := snapshot(dir, false)
	logged := loggedLines(t, dir)
	play(t, dir, "redo", "note 'A new version.'", "hurt party/mara 1", "fight next")
	if old, _ := filepath.Glob(dir + "/.jasci/step-*"); len(old) > 0 {
		t.Errorf("not migrated: %v", old)
	}
	if now := loggedLines(t, dir); !strings.HasPrefix(now, logged+"\nnote") {
		t.Errorf("the log was\n%s\nand is\n%s", logged, now)
	}
	play(t, dir, "undo 9")
	if first := snapshot("testdata/format1", false)["mara-at-first.json"]; snapshot(dir, false)["party/mara.json"] != first {
		t.Error("undoing everything did not give the first sheet")
	}
	play(t, dir, "redo 5")
	if !maps.Equal(saved, snapshot(dir, false)) {
		t.Error("redoing did not give the same files")
	}
}

// format2 copies a folder of the test data saved in file format 2, which is
// never regenerated. The campaign has a fight in progress, a pack file of undo
// steps, two bookmarks, an undone step, and a sheet that is shared with a
// player's folder, "home".
func format2(t *testing.T, folder string) string {
	return copyOf(t, "testdata/format2/"+folder)
}

func TestAFormat2CampaignPlaysOnAndUndoesAll(t *testing.T) {
	dir := format2(t, "campaign")
	saved := snapshot(dir, false)
	hasValues(t, play(t, dir, "recap --json"), "since=second-evening", "days.0.lines.0=They reached the ferry.")
	hasValues(t, play(t, dir, "fight --json"), "fight.turn=Sol", "fight.order.1.acted=true", "fight.order.3.fled=true")
	if got := jasci(dir, "", words(t, "defend ana --vs 19 --kind ranged --id 0b230561")...); got.code != 3 {
		t.Errorf("a used line gave %+v", got)
	}

	play(t, dir, "redo", "next")
	// Surprised characters get no turn in round 1.
	hasValues(t, play(t, dir, "next --json"), "fight.round=2", "fight.turn=Sol")
	play(t, dir, "auto --all --seed 1", "fight end", "receive testdata/format2/line.txt")
	if out := play(t, dir, "fight clear"); !strings.Contains(out, "Raider 2 is cleared away") {
		t.Errorf("got %s", out)
	}

	play(t, dir, "undo 7")
	if !maps.Equal(saved, snapshot(dir, false)) {
		t.Error("undoing the new steps did not give the same files")
	}
	play(t, dir, "undo --to first-evening", "undo 4")
	if left := snapshot(dir, false); len(left) > 0 {
		t.Errorf("undoing everything left %v", left)
	}
	play(t, dir, "redo 264")
	if !maps.Equal(saved, snapshot(dir, false)) {
		t.Error("redoing did not give the same files")
	}
}

func TestFormat2LinesAndLedgersStillMerge(t *testing.T) {
	gm := format2(t, "campaign")
	home := format2(t, "home")
	line := strings.Fields(snapshot("testdata/format2", false)["line.txt"])[2]
	must(t, os.Rename(filepath.Join(gm, "sol.json"), filepath.Join(gm, "sol-pc.json")))
	play(t, gm, "edit sol-pc --max torso=20")
	hasValues(t, play(t, gm, "receive --json -- "+line[:70]+" "+line[70:]), `saved=["sol-pc.json"]`,
		`received.0.changes=[{"what":"left arm","from":"7/7","to":"6/7"}]`)
	hasValues(t, play(t, gm, "receive --json "+line), "received.0.stale=true")

	play(t, home, "xp 5 sol")
	hasValues(t, play(t, home, "receive "+sent(t, gm, "sol-pc"), "show sol --json"), "xp=1815", "body.torso.cp=18")
	hasValues(t, play(t, gm, "receive "+sent(t, home, "sol"), "show sol-pc --json"), "xp=1815", "body.left_arm.cp=6")
}

// format3 copies a folder of the test data saved in file format 3, which is
// never regenerated. In its fight Raider 2 is a prisoner, Raider 1 grapples
// Ana, and it is Sol's turn, with one of his two guns fired. Sol has rested one
// night more than the party. Ana's sheet is shared with a player's folder,
// "home", whose gain of 50 XP waits in line.txt to be received.
func format3(t *testing.T, folder string) string {
	return copyOf(t, "testdata/format3/"+folder)
}

func TestAFormat3CampaignOpensWhole(t *testing.T) {
	dir := format3(t, "campaign")
	hasValues(t, play(t, dir, "fight --json"), "fight.round=1", "fight.turn=Sol",
		"fight.order.1.acted=true", "fight.order.1.fired=1",
		"fight.order.2.condition.grappled_by=Raider 1", "fight.order.3.surrendered=true")
	hasValues(t, play(t, dir, "party --json"), "day=1", "members.0.nights_ahead=1", "members.1.nights_ahead=0")
	hasValues(t, play(t, dir, "log --json"), "steps.0.step=11", "steps.0.seat.who=Sol", "steps.1.seat.who=Ana")
}

func TestAFormat3CampaignPlaysOnAndUndoesAll(t *testing.T) {
	dir := format3(t, "campaign")
	saved := snapshot(dir, true)
	if got := jasci(dir, "", words(t, "seat sol -- ranged raider-1")...); got.code != 3 {
		t.Errorf("a second shot from the main hand gave %+v", got)
	}
	hasValues(t, play(t, dir, "seat sol --dice 1,1,20 -- ranged raider-1 --offhand --json"), "attacks.length=1")
	play(t, dir, "next", "seat ana --dice 20,1 -- grapple raider-1 --escape")
	hasValues(t, play(t, dir, "receive testdata/format3/line.txt --json"), "warnings=[]")
	hasValues(t, play(t, dir, "show ana --json"), "status.grappled_by=null", "xp=950")
	hasValues(t, play(t, dir, "sleep ana --dry-run --force --json"), "day=2")
	play(t, dir, "auto --all --seed 1")
	hasValues(t, play(t, dir, "fight end --json"), "ended=true")
	played := snapshot(dir, false)

	play(t, dir, "undo 17")
	if left := snapshot(dir, false); len(left) > 0 {
		t.Errorf("undoing everything left %v", left)
	}
	play(t, dir, "redo 11")
	fightFile := filepath.Join(".jasci", "fight.json")
	if snapshot(dir, true)[fightFile] != saved[fightFile] {
		t.Error("redoing the old steps did not give the same fight")
	}
	if !maps.Equal(snapshot("testdata/format3/campaign", false), snapshot(dir, false)) {
		t.Error("redoing the old steps did not give the same files")
	}
	play(t, dir, "redo 6")
	if !maps.Equal(played, snapshot(dir, false)) {
		t.Error("redoing the new steps did not give the same files")
	}
}

func TestFormat3LedgersStillMerge(t *testing.T) {
	gm := format3(t, "campaign")
	home := format3(t, "home")
	play(t, gm, "hurt ana 1")
	hasValues(t, play(t, home, "receive "+sent(t, gm, "ana"), "show ana --json"), "xp=950", "body.torso.cp=7")
	hasValues(t, play(t, gm, "receive "+sent(t, home, "ana"), "show ana --json"), "xp=950", "body.torso.cp=7")
}
