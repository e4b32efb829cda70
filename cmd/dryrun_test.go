package cmd

import (
	"maps"
	"regexp"
	"strings"
	"testing"
)

// aboutSaving matches the output about saved files, which is meant to differ in
// a dry run.
var aboutSaving = regexp.MustCompile(`(?ms)^(dry run:|saved |deleted |never saved:).*|"saved":.*"dry_run":\w+`)

func TestADryRunPrintsWhatTheRealRunPrints(t *testing.T) {
	lines := []string{
		"new Sol --from npc:soldier",
		"new Bo --from npc:blank --gear 'jeans,2 canned beans'",
		"party sol bo",
		"sleep",
		"xp 300",
		"hurt bo 4",
		"eat",
		"downtime --days 4",
		"heal bo",
		"fight start sol bo --vs npc:raider:2 --range 5ft --initiative sol=20,bo=19,raider=1",
		"attack raider-1 --bonus 30 --next",
		"effect raider-2 burning",
		"auto --rounds 1",
		"hurt raider-2 99 --explosive --force",
		"fight end",
		"loot sol --bodies --take",
		"fight clear",
	}
	for _, form := range []string{"", " --json"} {
		dir := t.TempDir()
		for _, line := range lines {
			line += " --seed 3" + form
			before := snapshot(dir, false)
			dry := play(t, dir, line+" -n")
			if !maps.Equal(before, snapshot(dir, false)) {
				t.Fatalf("%s -n changed a file", line)
			}
			actual := play(t, dir, line)
			if aboutSaving.ReplaceAllString(dry, "") != aboutSaving.ReplaceAllString(actual, "") {
				t.Errorf("%s printed:\n%s\nand with -n:\n%s", line, actual, dry)
			}
		}
	}
}

func TestADryLineOfABatchIsPrintedAndThenDropped(t *testing.T) {
	dir := t.TempDir()
	play(t, dir, "new Bo --from npc:blank")
	got := jasci(dir, "downtime bo --days 3 -n\nhurt bo 1\ndowntime bo --days 3 -n\n", "batch")
	if strings.Count(got.out, "now CRISIS") != 2 || !strings.Contains(got.out, "8 → 7") {
		t.Errorf("the batch printed:\n%s%s", got.out, got.err)
	}
	if saved := play(t, dir, "show bo --json"); !strings.Contains(saved, `"torso":{"cp":7,`) {
		t.Errorf("more than the wound was saved: %s", saved)
	}
}
