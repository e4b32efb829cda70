package rules

import (
	"fmt"
	"strings"
	"testing"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

func TestCatalog(t *testing.T) {
	tables := Default()
	seen := map[string]bool{}
	for _, name := range tables.GearNames() {
		g := tables.Lookup(strings.ToUpper(name))
		switch {
		case g == nil || g.Name != name || seen[names.Fold(name)] || strings.Contains(name, ","):
			t.Fatalf("%q is not one entry with a usable name", name)
		case g.Kind == Gun && (g.Magazine == 0 || tables.Lookup(g.Ammo) == nil):
			t.Errorf("%s cannot be loaded", name)
		case g.Kind >= Melee && g.Kind <= Explosive && g.Damage == nil, g.IsArmor() && g.Covers == 0:
			t.Errorf("%s is of no use", name)
		}
		seen[names.Fold(name)] = true
	}
	for name, slots := range map[string]int{
		"utility belt": 6, "jeans": 12, "hoodie": 12, "jacket": 12, "fanny pack": 12, "small bag": 12, "cargo pants": 18,
		"hiking jacket": 18, "small backpack": 24, "grocery bag": 24, "backpack": 36, "backpacking bag": 72,
	} {
		if got := tables.Lookup(name).Capacity; got != slots {
			t.Errorf("%s has %d slots", name, got)
		}
	}
}

func printed(t *Tables) *doc.Node {
	return (&Setting{Rows: t.Settings()}).Value().Set("gear", t.HouseGear())
}

func TestRevisedCatalogHasEveryClassicEntry(t *testing.T) {
	tables := Revised.Tables()
	for _, name := range append(Default().GearNames(), tables.GearNames()...) {
		if g := tables.Lookup(name); g == nil || g.Name != name || g.IsArmor() && g.Covers == 0 {
			t.Errorf("%q is missing, or of no use", name)
		}
	}
}

func TestHouseRulesOverrideOnlyWhatTheySay(t *testing.T) {
	tables := Default()
	err := tables.Override("h", []byte(`{"Body": {"Head": {"toHit": "-6"}}, "containers": {"backpack": 40.0},
		"treatment": {"poor": {"long_rest": "FULL"}}, "gear": {"KNIFE": {"damage": "1d6"}, "ray gun": {"kind": "gun"}}}`))
	head := tables.Body[Head]
	knife := tables.Lookup("knife")
	added := len(tables.GearNames()) - len(Default().GearNames())
	got := fmt.Sprintln(err, head.ToHit, head.CP, head.Blast, tables.Lookup("backpack").Capacity,
		tables.Treatment[Poor], knife.Damage, knife.Kind, tables.Lookup("Ray-Gun").Kind, added)
	if want := "<nil> -6 5 [torso] 40 {10 0 10000} 1d6 melee gun 1\n"; got != want {
		t.Error(got)
	}
}

func TestHouseRuleFaults(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"covr\": {}}":                              `h:2:1: covr: unknown table`,
		`{"cover": {"total": 9}}`:                       `cover.total: unknown key`,
		`{"constants": {"crisis_turns": 0}}`:            "should be from 1 to 100",
		`{"range": {"close": {"feet": 99}}}`:            "at least as many feet",
		`{"fire_mode": {"auto": {"bullets": "9d99"}}}`:  "limit of 100 bullets",
		`{"body": {"head": {"blast": ["torso", "x"]}}}`: "unknown body part",
		`{"gear": {"x": {"dammage": "1"}}}`:             "gear.x.dammage: unknown key",
		`{"format": 2}`:                                 "newer",
	} {
		if err := Default().Override("h", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

// Printing the rule tables in use must give a house-rules file that reproduces
// those tables.
func FuzzOverride(f *testing.F) {
	f.Add(printed(Default()).File())
	f.Add(
		[]byte(
			`{"armor": {"light": "2"}, "gear": {"Uzi": {"modes": "auto"}, "x": {"armor": "heavy", "covers": ["head"]}}}`),
	)
	f.Fuzz(func(t *testing.T, data []byte) {
		first := Default()
		second := Default()
		if first.Override("h", data) != nil {
			return
		}
		if err := second.Override("h", printed(first).File()); err != nil || !printed(first).Equal(printed(second)) {
			t.Fatalf("%v\n%s", err, printed(first).File())
		}
		for _, name := range first.GearNames() {
			if first.Lookup(name) == nil {
				t.Fatalf("%q is listed and not found", name)
			}
		}
	})
}
