package cmd

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The fixture was saved in format 1, and is never regenerated.
func TestAFormat1CampaignOpensWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format1/campaign")))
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
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/format1/campaign")))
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
