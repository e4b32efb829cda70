package loot

import (
	"fmt"
	"strings"
	"testing"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// outline describes each table of a file by its name, its die and its rows.
func outline(file, text string) string {
	table, err := Read(tables, file, []byte(text))
	if err != nil {
		return "error: " + err.Error()
	}
	return strings.Join(names.By(table, func(place Location) string {
		if place.Fault() != nil {
			return place.Name + ": unusable"
		}
		rows := names.By(place.Rows, func(row Row) string { return fmt.Sprint(row.Weight, " ", row.Text) })
		return place.Name + ": " + strings.Join(rows, " / ")
	}), "\n")
}

func TestMarkdownAsPeopleWriteIt(t *testing.T) {
	const rule = "|-|-|\n"
	for text, want := range map[string]string{
		"d2|Find\n-|-\n1|[rope](http://x) <br> and *saw*\n2|[[Notes|a map]] `b\\|c`":                          "error: x.md:4:2: row 4, column Find: the row has 3 cells",
		"d2|Find\n-|-\n1|[rope](http://x) <br> and *saw*\n2|[[Notes\\|a map]] `b\\|c`":                        "anywhere: 1 rope and saw / 1 a map b|c",
		"|d2|Find|\n" + rule + "|1|1d6*10 or 1d4*5 caps|\n|2|<name> & ![co](c.png) a<b|\nProse.":              "anywhere: 1 1d6*10 or 1d4*5 caps / 1 <name> & co a<b",
		"|1|rain|\n" + rule + "|2-4|sun|":                                                                     "anywhere: 1 rain / 3 sun",
		"| | |\n" + rule + "|Roll|Sky|\n|1|rain|\n|2|sun|":                                                    "anywhere: 1 rain / 1 sun",
		"> |d2|Sky|\n> " + rule + "> |1|rain|\n> |2|sun|":                                                     "anywhere: 1 rain / 1 sun",
		"```\n|d2|Sky|\n" + rule + "|1|rain|\n|2|sun|\n```":                                                   "anywhere: 1 rain / 1 sun",
		"|d2|Sky|\n|---|\n|1|rain|\n|2|sun|":                                                                  "anywhere: 1 rain / 1 sun",
		"|2d6|Mood|\n" + rule + "|5 or less|grim|\n|6, 8|calm|\n|7|wary|\n|9+|glad|":                          "anywhere: 10 grim / 10 calm / 6 wary / 10 glad",
		"|d4|Sky| |d4|Sky|\n|-|-|-|-|-|\n|1|a||3-4|c|\n|2|b|":                                                 "anywhere: 1 a / 1 b / 2 c",
		"|d2|Who|d2|Why|\n|-|-|-|-|\n|1|a|1|x|\n|2|b|2|y|":                                                    "anywhere: 1 a; x / 1 b; y",
		"|1|2|\n" + rule + "|a|b|\n|3|4|\n|c|d|":                                                              "anywhere: 1 a / 1 b / 1 c / 1 d",
		"|#|item|\n" + rule + "|101|rope|\n|7|saw|":                                                           "anywhere: 1 rope / 1 saw",
		"- 1-3: rain\n- 4: sun\n    - and wind":                                                               "anywhere: 3 rain / 1 sun; and wind",
		"---\ntags:\n- a\n- b\n---\nSky\n===\n* rain\n* sun\n\n## Wind\n1. calm\n1. gale":                     "Sky: 1 rain / 1 sun\nWind: 1 calm / 1 gale",
		"# A\n|d1|x|\n" + rule + "|1|a|\n\n|d1|x|\n" + rule + "|1|b|\n\n**Cap**\n\n|d1|x|\n" + rule + "|1|c|": "A: 1 a\nA 2: 1 b\nCap: 1 c",
		"# A\n|d2|x|\n" + rule + "|1|a|\n# B\n|d1|x|\n" + rule + "|1|b|":                                      "A: unusable\nB: 1 b",

		"|d1|Who|\n" + rule + "|1|Lord <title> of *Ash* at <time>, D&D[5e]|": "anywhere: 1 Lord <title> of Ash at <time>, D&D[5e]",

		"- **1-5** calm\n- **6** ogre":                           "anywhere: 5 calm / 1 ogre",
		"|#|location|item|\n|-|-|-|\n|1|shed|saw|\n|2|car|map|":  "shed: 1 saw\ncar: 1 map",
		"- 1 rope\n- 2 saws":                                     "anywhere: 1 1 rope / 1 2 saws",
		"# Omens (2d2)\n2. a\n3. b\n4. c":                        "anywhere: 1 a / 2 b / 1 c",
		"# Mood (2d6)\n|Roll|Is|\n" + rule + "|6-|a|\n|7+|b|":    "anywhere: 15 a / 21 b",
		"|d2|Who|Chance|Kind|\n|-|-|-|-|\n|1|a|30%|Elf|\n|2|b|":  "anywhere: 1 a; 30%; Elf / 1 b",
		"|d2|Location|Who|\n|-|-|-|\n|1|Cave|a|\n|2|Inn|b|":      "anywhere: 1 Cave; a / 1 Inn; b",
		"|d4|Who|d4|Why|\n|-|-|-|-|\n|1-2|a|1|x|\n|3-4|b|2-4|y|": "anywhere: 2 a / 2 b",

		"- 1-2: rain\n- 4-6: sun":                                 "error: x.md:2:1: row 2, column roll: there is a gap",
		"# Loot (d8)\n|Roll|Is|\n" + rule + "|1-2|a|\n|3-4|b|":    "error: x.md:5:1: row 5, column Roll: there is a gap",
		"|#|Sky|\n" + rule + "|1|rain|\n|2|sun\nall day\n|3|fog|": "error: x.md, line 5: this line is inside a table",
		"|d2|Sky|\n" + rule + "|1|rain|wind|\n|2|sun|":            "error: x.md:3:2: row 3, column Sky: the row has 3 cells",
		"|d4|Sky|\n" + rule + "|1-2|rain|\n|2-4|sun|":             "error: x.md:4:1: row 4, column d4: 2-4 overlaps",
		"|d4|Sky|\n" + rule + "|1|rain|\n|3-4|sun|":               "error: x.md:4:1: row 4, column d4: there is a gap",
		"|d2|1|2|\n|-|-|-|\n|1|a|b|\n|2|c|d|":                     "error: x.md, line 1: the table has faces both across and down",
		strings.Repeat("|a", 2000) + strings.Repeat("\nb", 600):   "error: x.md: the file is past the limit",
	} {
		got := outline("x.md", text)
		if got != want && !(strings.HasPrefix(want, "error") && strings.HasPrefix(got, want)) {
			t.Errorf("%.200q:\n%s", text, got)
		}
	}
}

func TestDiceInAResult(t *testing.T) {
	for text, want := range map[string]string{
		"2d1 dogs, D4 cats":           "2 dogs, 3 cats",
		"1d1 + 2 men - 1d1 - 5 ft on": "3 men - 1 - 5 ft on",
		"2d1x1,000 caps; 1d1-1 more":  "2000 caps; 0 more",
		"cleaver (d6), 1d1 (or 1d8)":  "cleaver (d6), 1 (or 1d8)",
		"R2-D2 has vitamin D3, a d0":  "R2-D2 has vitamin D3, a d0",
		"4d1/2 days, 3d1gp":           "2 days, 3gp",
		"2d1 x 9mm; 1d1 x 5.56":       "2 x 9mm; 1 x 5.56",
		"old4 bed5 3d":                "old4 bed5 3d",
	} {
		table, err := Read(tables, "x.csv", fmt.Appendf(nil, "d1,event\n1,%q", text))
		if err != nil {
			t.Fatal(err)
		}
		source := dice.NewSource(1, 1)
		if strings.Contains(text, "D4") {
			source = dice.NewSource(1, 1, 1, 1, 3)
		}
		urn := table[0].Urn(AnyRoll)
		result := urn.Roll(source)[0]
		if err := urn.Throw(source, &result); err != nil || result.Rolled != want || result.Text != text {
			t.Errorf("%s: got %+v, %v", text, result, err)
		}
	}
}

func TestIDsOfTheAuthorsGame(t *testing.T) {
	for id, want := range map[string]string{
		"glock_17_9mm": "1 Glock 17", "knife_kitchen": "1 kitchen knife", "knife_melee": "1 knife",
		"old_knife_case": "", "rockery": "", "ammo_22lr": "100 .22 round", "ammo_223": "", "ammo_380": "",
		"ammo_44_magnum": "50 .44 round", "ammo_444": "5 .444 round", "ammo_762mm": "20 7.62 round",
		"ammo_762x39mm": "20 7.62x39 round", "ammo_12gauge_buckshot": "10 12-gauge shell", "ammo_arrow_wooden": "5 arrow",
		"ammo_762_39": "20 7.62x39 round", "ammo_45_casing": "", "ammo_40mm_smoke": "",
	} {
		got := ""
		if gear, count := tables.ByID(id); gear != nil {
			got = fmt.Sprint(count, " ", gear.Name)
		}
		if got != want {
			t.Errorf("%s: got %q", id, got)
		}
	}
}

// rollOnAll rolls on each random table of a file, and on each of its columns
// alone.
func rollOnAll(t *testing.T, table Table) {
	for _, place := range table {
		for _, name := range append(place.Layout.Headings(), place.Name) {
			found, err := table.Find("table", name)
			if err != nil {
				continue
			}
			source := dice.NewSource(1)
			urn := found.Urn(AnyRoll)
			for _, result := range urn.Roll(source) {
				if urn.Throw(source, &result) == nil && (result.Rolled == "") != (result.Text == "") {
					t.Errorf("%+v", result)
				}
			}
		}
	}
}

func FuzzMarkdown(f *testing.F) {
	f.Add("---\na: b\n---\n# A\n| | |\n|-|-|\n|**d4**|Sky|\n|1,2|[a](b)|\n|3+|2d6 <i>c</i>|\n\n- 1: x\n- 2: y\n")
	f.Add("## B\n|d6|1-3|4-6|\n|-|-|-|\n|x|a|b|\n\n**C**\n\n|1|a|3|c|\n|-|-|-|-|\n|2|b|4|d|\n1. e\n2. f")
	f.Add("d66|a|b\n-|-|-\n11-35|c|\n36-66||d\n\n1d4-3|e\n-|-\n-2 to 0|f\n1|g")
	f.Fuzz(func(t *testing.T, text string) {
		if table, err := Read(tables, "x.md", []byte(text)); err == nil {
			rollOnAll(t, table)
		}
	})
}
