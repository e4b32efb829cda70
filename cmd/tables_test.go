package cmd

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// tableSamples maps arguments of jasci table to the values expected in its
// JSON.
var tableSamples = map[string][]string{
	"columns.md --dice 10":      {"die=d10", "results.0.text=Lamplighter; Wicks; A ladder", "results.0.cells.length=3"},
	"columns.md --dice 5":       {"results.0.cells.0.heading=Stranger", "results.0.cells.0.text=Toll collector"},
	"columns.md Wants --dice 3": {"results.0.text=An escort"},
	"columns.csv --dice 5":      {"results.0.text=Old campfire; Someone is a day ahead"},

	"columns.md Strangers on the Road --dice 2": {"results.0.cells.1.text=Other boots"},

	"notes.md dark --dice 3":                       {"results.0.text=Black ice"},
	"notes.md 'Sky by Season' --dice 6":            {"results.0.text=Flood; Grass fire; Choking drifts; Whiteout"},
	"notes.md Wrecks --dice 2":                     {"results.0.text=Hearse; Tyres"},
	"notes.md Cargo --dice 2":                      {"results.0.text=Fence wire"},
	"notes.md 'What woke you? Roll 1d4:' --dice 2": {"results.0.text=Smoke. The tarp has caught."},

	"folded.md Roofs --dice 7":               {"results.0.text=Greenhouse", "results.length=1"},
	"folded.md Smells --dice 5":              {"results.0.text=Ozone", "die=d6"},
	"horizontal.md 'At the Gate' --dice 3,4": {"results.0.text=Questioned", "die=2d6"},
	"horizontal.md Pump --dice 5":            {"results.0.text=Rusty", "results.0.cells.0.heading=Water"},
	"d66.md Landmarks --dice 3,5":            {"results.0.text=Sooty; Foundry", "die=d66", "results.0.total=35"},
	"lists.md 'Who lived here?' --dice 2":    {"results.0.text=Two beekeepers"},
	"lists.md 'In the Locker' --dice 4,3":    {"results.0.rolled=4 bandages"},
	"faces.md Fuel --dice 8":                 {"results.0.text=Empty"},
	"faces.md Morale --dice 2":               {"results.0.text=Theft", "results.0.total=-2"},

	"dice-in-results.csv --dice 1,4,4":             {"results.0.text=2d4 feral dogs", "results.0.rolled=8 feral dogs"},
	"dice-in-results.csv --dice 2,6,3":             {"results.0.rolled=7 raiders with 3 bikes"},
	"dice-in-results.csv --dice 3":                 {"results.0.rolled=a 6x6 truck on Highway 12"},
	"dice-in-results.csv --times 2 --dice 1,3,1,2": {"results.0.rolled=3 feral dogs", "results.1.total=3"},

	"foundry-v12.json --dice 1":    {"results.0.text=2d4 feral dogs guard a bus."},
	"foundry-v12.json --dice 7":    {"results.0.text=Cave-in: dust & rebar."},
	"foundry-v12.json --dice 11,3": {"results.0.rolled=5 scavengers sort cans."},
	"foundry-v12.json --dice 14":   {"results.0.text=A live cable deals 2d6 shock and leaves you stunned."},
	"foundry-v12.json --dice 17":   {"results.0.text=Fumes: make a constitution DC 12 save."},
	"foundry-v13.json --dice 1":    {"results.0.text=Lights; Headlamps sweep the far ridge."},
	"foundry-v13.json --dice 3":    {"results.0.text=1d6 rats get into the flour."},
	"foundry-v13.json --dice 5":    {"results.0.text=road flare"},
	"foundry-v13.json --dice 6":    {"results.0.text=Visitor; Someone asks for the time. They will not come closer."},

	"foundry-no-formula.json --dice 3":       {"die=d3", "results.0.cells.0.text=Signal"},
	"foundry-gap-overlap.json --dice 7":      {"results.length=2", "results.0.text=flashlight", "results.1.text=battery"},
	"foundry-gap-overlap.json --dice 9,10,2": {"results.length=1", "results.0.text=bandage"},
}

// waysToSave re-encode a file's text as various editors do.
var waysToSave = map[string]func(string) string{
	"as it is": func(text string) string { return text },
	"CRLF":     func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
	"a mark":   func(text string) string { return "\ufeff" + text },
	"UTF-16": func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	},
}

func TestEachShapeOfTableHoweverItIsSaved(t *testing.T) {
	for way, save := range waysToSave {
		t.Run(way, func(t *testing.T) {
			dir := withSamples(t, "tables")
			for file, text := range snapshot(dir, false) {
				must(t, os.WriteFile(filepath.Join(dir, file), []byte(save(text)), 0o666))
			}
			play(t, dir, "import foundry-*.json")
			for line, wants := range tableSamples {
				hasValues(t, play(t, dir, "table --json "+line), wants...)
				if imported := strings.Replace(line, ".json", ".csv", 1); imported != line {
					hasValues(t, play(t, dir, "table --json "+imported), wants...)
				}
			}
		})
	}
}

func TestTheOddsOfEachShapeOfTable(t *testing.T) {
	dir := withSamples(t, "tables")
	for table, want := range map[string]string{
		"columns.md anywhere":              "[1,1,1,1,1,1,1,1,1,1]",
		"horizontal.md 'At the Gate'":      "[3,12,11,9,1]",
		"d66.md 'After Dark'":              "[12,15,9]",
		"lists.md 'In the Locker'":         "[1,1,1,1]",
		"lists.md 'Who lived here?'":       "[1,1,1,1]",
		"foundry-no-formula.json anywhere": "[1,1,1]",
		"foundry-v13.json anywhere":        "[0,2,2,1,1]",
	} {
		var listing struct {
			Locations []struct{ Rows []struct{ Weight float64 } }
		}
		must(t, json.Unmarshal([]byte(play(t, dir, "loot --list --json --table "+table)), &listing))
		var weights []float64
		for _, row := range listing.Locations[0].Rows {
			weights = append(weights, row.Weight)
		}
		if got, _ := json.Marshal(weights); string(got) != want {
			t.Errorf("%s: got %s, want %s", table, got, want)
		}
	}
}

func TestNoMarkupIsLeftInAFoundryTable(t *testing.T) {
	dir := withSamples(t, "tables")
	play(t, dir, "import foundry-v12.json")
	files := snapshot(dir, false)
	if left := regexp.MustCompile(`[<>{}]|\[\[|@UUID|&amp`).FindString(files["foundry-v12.csv"]); left != "" {
		t.Errorf("%q is in:\n%s", left, files["foundry-v12.csv"])
	}
	if _, isSheet := files["underpass.json"]; isSheet {
		t.Error("the table has become a sheet")
	}
}

func TestAnUnfinishedTableFailsOnlyWhenItIsUsed(t *testing.T) {
	dir := withSamples(t, "tables")
	hasValues(t, play(t, dir, "table notes.md --list --json"), "tables.length=7", "tables.1.name=Sky by Season",
		"tables.1.die=d6", "tables.6.name=Bridges (unfinished)")
	for line, want := range map[string]string{
		"table notes.md":                        "Sky by Season, Going, Wrecks",
		"table notes.md 'Bridges (unfinished)'": "notes.md:70:",
		"table notes.md Bridge":                 "notes.md:70:",
		"table notes.md Tunnels":                "unknown table",
	} {
		if got := jasci(dir, "", words(t, line)...); got.code < 2 || !strings.Contains(got.err, want) {
			t.Errorf("%s: %+v", line, got)
		}
	}
}

func TestTheAuthorsIDs(t *testing.T) {
	dir := withSamples(t, "tables")
	play(t, dir, "import game-ids-loot.json")
	const want = "location,item,chance,quantity\n" +
		"5.56 round,0.5,30\n.45 round,0.5,50\n10-gauge shell,0.5,10\nmachete,0.5,1\ncanned soup,0.5,1\n" +
		"water bottle,0.5,1\ntourniquet,0.5,1\nsledgehammer,0.5,1\nwork gloves,0.5,1\n45 casing,0.5,1\n"
	if got := strings.ReplaceAll(snapshot(dir, false)["game-ids-loot.csv"], "container:footlocker,", ""); got != want {
		t.Error(got)
	}
	inEachEdition(t, func(t *testing.T, edition string) {
		dir := withSamples(t, "tables")
		play(t, dir, "import game-ids-npcs.json"+edition)
		hasValues(t, play(t, dir, "show slag-ox --json"), "speed=45", "nature=beast", "body.head.max=0", "body.left_leg.max=0")
		hasValues(t, play(t, dir, "show drain-leech --json"), "speed=10", "body.torso.max=2", "body.head.max=0")
		hasValues(t, play(t, dir, "show yard-keeper --json"), "speed=25", "inventory.0.name=spear", "inventory.0.hand=main")
		if got := jasci(dir, "", "melee", "yard-keeper", "slag-ox", "--at", "head"); !strings.Contains(got.err, "never there") {
			t.Errorf("%+v", got)
		}
	})
}

func TestAComparisonInARoll(t *testing.T) {
	for line, wants := range map[string][]string{
		"2d6>=7 --dice 3,4":         {"rolls.0.total=7", "rolls.0.success=true", "success=true"},
		"3d6<=10 --dice 6,4,1":      {"rolls.0.total=11", "rolls.0.success=false", "success=false"},
		"5d10>=8 --dice 8,7,10,1,9": {"rolls.0.total=3", "success=true"},
		"'2d6>=7 [hit]' --dice 3,4": {"rolls.0.total=7", "rolls.0.success=true"},
		"d20>=9[hit] --dice 12":     {"rolls.0.total=12"},
		"3d6>=6 --dice 6,5,6":       {"rolls.0.total=2"},
		"(2d6)>=6 --dice 3,3":       {"rolls.0.total=6", "rolls.0.success=true"},
		"2d6cs>=7 --dice 6,6":       {"rolls.0.total=0"},
		"1d20+5 >= 15 --dice 9":     {"rolls.0.total=14", "success=false"},
		"1d20>=15 --dice 17":        {"rolls.0.total=17", "rolls.0.success=true"},
		"+5>=15 adv --dice 2,10":    {"rolls.0.total=15", "success=true"},
		"d20>=15 adv --dice 2,15":   {"rolls.0.total=15", "success=true"},
		"d4 2#d6>3 --dice 1,4,3":    {"rolls.1.success=true", "rolls.2.success=false", "success=false"},
		"1d4+5>=7 --odds":           {"odds.success=0.75"},
	} {
		hasValues(t, play(t, ".", "roll --json "+line), wants...)
	}
	if got := jasci(".", "", "roll", "2d6>=7", "--dice", "3,3", "-e", "-q"); got.code != 1 || got.out != "6\n" {
		t.Errorf("%+v", got)
	}
	if got := play(t, ".", "roll 3d6>=6 --dice 6,5,6"); !strings.Contains(got, "= 2 dice succeed") {
		t.Error(got)
	}
}
