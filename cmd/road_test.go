package cmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"jasci/cmd/shell"
	"jasci/roll/dice/dicetest"
)

// journey is the JSON result of jasci downtime.
type journey struct {
	Days      int
	Stopped   string
	Encounter []struct {
		Day    int
		Rolled string
	}
}

func travel(t *testing.T, dir, line string) (j journey) {
	must(t, json.Unmarshal([]byte(play(t, dir, line+" --json")), &j))
	return j
}

// met lists a journey's encounters, with their days offset by the number of
// days already travelled.
func (j journey) met(after int) (list []string) {
	for _, encounter := range j.Encounter {
		list = append(list, fmt.Sprint(after+encounter.Day, encounter.Rolled))
	}
	return list
}

func TestAJourneyThatStopsEndsAsOneThatKeepsGoing(t *testing.T) { inEachEdition(t, travelBothWays) }

func travelBothWays(t *testing.T, edition string) {
	dicetest.SeedRapid(t, 20)
	start := t.TempDir()
	play(t, start, withFlag(edition, "new Sol --from npc:soldier", "new Ana --from npc:medic")...)
	play(t, start, "party sol ana", "edit sol --max torso=90", "edit ana --max torso=90", "heal sol", "heal ana",
		"hurt sol 5 --at left-leg", "give ana 3 canned beans --spoiled --force")
	road := filepath.Join(t.TempDir(), "road.csv")
	must(t, os.WriteFile(road, []byte("d8,Encounter\n1-3,nothing\n4-6,2d4 wolves\n7-8,a trader\n"), 0o666))
	options := []string{"--share", "--medic ana", "--forage sol", "--ration food", "--ration both", "--no-spoiled"}
	rapid.Check(t, func(rt *rapid.T) {
		days := rapid.IntRange(1, 14).Draw(rt, "days")
		flags := rapid.SliceOfDistinct(rapid.SampledFrom(options), rapid.ID).Draw(rt, "flags")
		line := "downtime --encounters " + shell.Join(road) + " " + strings.Join(flags, " ")
		straight := copyOf(t, start)
		whole := travel(t, straight, fmt.Sprint(line, " --keep-going --days ", days, " --seed ", rapid.Uint16().Draw(rt, "seed")))
		faces := lastFaces(t, straight)

		stopping := copyOf(t, start)
		var met []string
		for done := 0; done < days; {
			leg := travel(t, stopping, fmt.Sprint(line, " --days ", days-done, " --dice ", strings.Join(append(faces, "1"), ",")))
			faces = faces[len(lastFaces(t, stopping)):]
			met = append(met, leg.met(done)...)
			done += leg.Days
		}
		if whole.Days != days || len(faces) > 0 || !slices.Equal(met, whole.met(0)) {
			rt.Fatalf("they met %q and %q, with %d faces left", whole.met(0), met, len(faces))
		}
		if got, want := contents(t, stopping), contents(t, straight); !reflect.DeepEqual(got, want) {
			rt.Fatalf("stopping left\n%v\nand going on left\n%v", got, want)
		}
	})
}

// contents returns the parsed JSON of each file in a campaign, so that
// comparisons ignore the order of keys.
func contents(t *testing.T, dir string) (files []any) {
	saved := snapshot(dir, false)
	for _, name := range slices.Sorted(maps.Keys(saved)) {
		var content any
		must(t, json.Unmarshal([]byte(saved[name]), &content))
		files = append(files, content)
	}
	return files
}

func TestTheWeeklyReport(t *testing.T) {
	t.Parallel()
	needShell(t, "bash", "jq")
	script, err := filepath.Abs("../docs/examples/report.sh")
	must(t, err)
	dir := t.TempDir()
	play(t, dir, "new Sol --from npc:soldier", "new Ana --from npc:soldier", "party sol ana --day 8", "drop ana MRE")
	got := bash(dir, "", shell.Join("bash", script))
	if !strings.HasPrefix(got.out, "Week 2, day 8\n") || !strings.Contains(got.out, "food: 7\n  7 MRE: Sol 4, Ana 3\n") {
		t.Errorf("%+v", got)
	}
}
