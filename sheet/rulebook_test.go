package sheet_test

import (
	"fmt"
	"testing"

	. "jasci/roll/rolltest"
	"jasci/sheet/rules"
)

func TestRule2_5_AStatsBonusDoesNotReachItsSkills(t *testing.T) {
	c := Who(t, "A",
		`"attributes": [{"name": "x", "bonus": {"str": 2, "guns": -1}}, {"name": "y", "bonus": {"strength": 1}}]`)
	Shows(t, "3 0 -1", c.Modifier(rules.Strength), c.Modifier(rules.Unarmed), c.Modifier(rules.Guns))
}

func Test2026_2_2_ASkillAddsItsStat(t *testing.T) {
	c := WhoRevised(t, "A", "per=6", "int=8", "str=0", Skills(`"guns": 19, "explosives": 20, "unarmed": 9`))
	Shows(t, "3 5 -1 3", c.Modifier(rules.Guns), c.Modifier(rules.Explosives), c.Modifier(rules.Unarmed),
		c.Modifier(rules.Medicine))
	Is(t, c.Scores[rules.Medicine], 0)
}

func Test2026_3_Containers(t *testing.T) {
	for name, want := range map[string]int{
		"jeans": 3, "hoodie": 3, "jacket": 3, "leather jacket": 3, "fanny pack": 6, "small bag": 6, "utility belt": 6,
		"cargo pants": 12, "hiking jacket": 12, "small backpack": 18, "grocery bag": 18, "backpack": 24,
		"backpacking bag": 36,
	} {
		Is(t, Revised.Lookup(name).Capacity, want)
	}
	booted := WhoRevised(t, "A", Carrying(`{"name": "gloves", "armor": 2, "covers": ["left_hand"], "worn": true}`))
	Is(t, booted.Armor(rules.LeftArm), 0)
}

func Test2026_3_3_TheBooksArmor(t *testing.T) {
	for name, want := range map[string]string{ // each item's armor points on the head, the torso and an arm
		"heavy leather jacket": "0 1 1",
		"gloves":               "0 0 1",
		"work gloves":          "0 0 1",
		"ushanka":              "1 0 0",
		"welding visor":        "1 0 0",
		"civilian body armor":  "0 2 0",
		"hard hat":             "2 0 0",
		"military helmet":      "3 0 0",
		"Spetsnaz helmet":      "5 0 0",
	} {
		c := WhoRevised(t, "A", Carrying(fmt.Sprintf(`{"name": %q, "worn": true}`, name)))
		Shows(t, want, c.Armor(rules.Head), c.Armor(rules.Torso), c.Armor(rules.LeftArm))
	}
}
