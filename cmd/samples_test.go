package cmd

import (
	"path/filepath"
	"strings"
	"testing"

	"jasci/sheet/doc"
)

// hasValues checks the last line of JSON output against each PATH=VALUE.
func hasValues(t *testing.T, output string, wants ...string) {
	t.Helper()
	lines := strings.Split(strings.TrimSpace(output), "\n")
	r, err := doc.Parse("output", []byte(lines[len(lines)-1]))
	must(t, err)
	for _, want := range wants {
		path, value, _ := strings.Cut(want, "=")
		if got := valueAt(r.Root, path); got != value {
			t.Errorf("%s is %s, want %s", path, got, value)
		}
	}
}

// withSamples returns a campaign folder with a copy of one subfolder of
// testdata/samples.
func withSamples(t *testing.T, kind string) string {
	return copyOf(t, filepath.Join("testdata/samples", kind))
}

func TestTheAuthorsCreaturesKeepTheirFigures(t *testing.T) {
	dir := withSamples(t, "creatures")
	play(t, dir, "import *.json")
	for name, wants := range map[string][]string{
		"culvert-ghoul": {
			"modifiers.unarmed=5", "modifiers.charisma=-2", "body.torso.max=11", "body.left_foot.max=2",
		},
		"toll-warden": {"modifiers.willpower=3", "modifiers.unarmed=4"},
		"bog-hound":   {"modifiers.strength=2", "modifiers.guns=3"},
		"pit-worm":    {"modifiers.intelligence=-2", "body.left_arm.max=0", "body.left_arm.crisis=0"},
		"toll-keeper": {"modifiers.guns=4"},
		"ridge-bandit": {
			"body.torso.cp=9", "body.torso.max=12", "modifiers.melee_weapons=4",
		},
		"quarry-brute": {"name=Quarry Brute"},
	} {
		t.Run(name, func(t *testing.T) { hasValues(t, play(t, dir, "show --json "+name), wants...) })
	}
	hasValues(t, play(t, dir, "melee ridge-bandit culvert-ghoul -n --json"), "attacks.0.weapon=machete",
		"attacks.0.armor=2")
	hasValues(t, play(t, dir, "melee culvert-ghoul ridge-bandit -n --json"), "attacks.0.armor=2")
}

func TestTablesAsPeopleWriteThem(t *testing.T) {
	dir := withSamples(t, "loot")
	play(t, dir, "import foundry-table.json game-tables.json")
	for file, wants := range map[string][]string{
		"die-ranges.csv":     {"die=d100", "rows.0.weight=70", "rows.1.weight=25", "rows.2.weight=5"},
		"roll-bounds.csv":    {"rows.0.weight=60", "rows.1.weight=40", "rows.1.min_roll=null"},
		"chances.csv":        {"rows.0.chance=0.9", "rows.1.chance=0.05"},
		"other-headings.csv": {"name=garage", "rows.0.quantity=1d4"},
		"min-max.csv":        {"rows.0.quantity=1d4+1"},
		"pounds.csv":         {"rows.0.weight=1", "rows.1.weight=1"},
		"counts-in-text.csv": {
			"rows.0.nothing=true", "rows.0.weight=3", "rows.1.item=9mm round", "rows.1.quantity=2d6",
			"rows.2.item=bandage", "rows.2.quantity=3",
		},
		"names.csv":         {`rows.0.item=6" knife`, "rows.1.item=TEC-9"},
		"notes.md":          {"die=d8", "rows.0.weight=4", "rows.1.weight=3", "rows.2.weight=1"},
		"foundry-table.csv": {"rows.0.weight=7", "rows.1.weight=3", "rows.1.quantity=1d6", "rows.1.item=9mm round"},
		"game-tables.csv":   {"rows.0.item=duct tape", "rows.0.chance=0.9", "rows.0.quantity=1d3"},
	} {
		t.Run(file, func(t *testing.T) {
			listing := play(t, dir, "loot --list --json --table "+file)
			for _, want := range wants {
				hasValues(t, listing, "locations.0."+want)
			}
		})
	}
}
