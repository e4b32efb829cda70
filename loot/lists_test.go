package loot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// reads parses each text as a file with each of the given extensions, and
// checks the names, dice and rows of the tables found.
func reads(t *testing.T, endings string, wants map[string]string) {
	t.Helper()
	for ending := range strings.FieldsSeq(endings) {
		for text, want := range wants {
			got := outline("x"+ending, text)
			isError := strings.HasPrefix(got, "error: ")
			if cause, wantsError := strings.CutPrefix(want, "error: "); wantsError && isError && strings.Contains(got, cause) {
				continue
			}
			if got != "anywhere: "+want && got != want {
				t.Errorf("%s %q:\n got %s\nwant %s", ending, text, got, want)
			}
		}
	}
}

func only(t *testing.T, file, text string) *Location {
	t.Helper()
	table, err := Read(tables, file, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	place, err := table.FindOrOnly("")
	if err != nil {
		t.Fatal(err)
	}
	return place
}

func TestNumberedLines(t *testing.T) {
	reads(t, ".md .txt", map[string]string{
		"1. moth\n2-5. sleet\n6. smoke":               "1 moth / 4 sleet / 1 smoke",
		"1-4. sleet\n5. moth\n6. smoke":               "4 sleet / 1 moth / 1 smoke",
		"1) moth\n\n2-5) sleet\n\n6) smoke":           "1 moth / 4 sleet / 1 smoke",
		"Omens\n1-4. sleet\n5. moth\n6. smoke":        "4 sleet / 1 moth / 1 smoke",
		"# Omens\n\n01 - 03  Mist\n04  Ice\n05-06\tX": "3 Mist / 1 Ice / 2 X",
		"1-3: sleet\n4 moth\n5-6: smoke":              "3 sleet / 1 moth / 2 smoke",
		"1. moth\n2. sleet\n4. smoke":                 "error: row 3, column roll: there is a gap",
		"1. moth\n2. sleet\n2. smoke":                 "error: row 3, column roll: 2 overlaps",
		"5. moth\n6. sleet":                           "error: the faces do not say which die",
		"1. a den of\nfoxes\n2. a nest of\n   rooks":  "1 a den of foxes / 1 a nest of rooks",
		"1. a den of\n3 foxes\n2. a hare":             "1 a den of 3 foxes / 1 a hare",
		"Omens\n1. moth\n2. sleet\n\nFrom a book":     "1 moth / 1 sleet",
		"1. moth\n2. sleet\n3 fog\n4 ice":             "1 moth / 1 sleet / 1 fog / 1 ice",
		"1. moth\n2. ~~sleet~~":                       "1 moth / 1 ",
		"- a\n- b\n\n2020 - a fall\n2021 - a flood":   "1 a / 1 b",
	})
	reads(t, ".md", map[string]string{
		"- a den of\n3 foxes\n- a hare":              "1 a den of 3 foxes / 1 a hare",
		"> 1. moth\n> 2-4. sleet":                    "1 moth / 3 sleet",
		"- 1. moth\n- 2-4. sleet":                    "1 moth / 3 sleet",
		"1. moth\n   3 of them\n2. sleet":            "1 moth 3 of them / 1 sleet",
		"**1-3.** moth\n**4.** sleet":                "3 moth / 1 sleet",
		"# A\n1. a\n2. b\n\n1-3. c\n4. d":            "A: 1 a / 1 b\nA 2: 3 c / 1 d",
		"- a\n- b\n\nIn\n1999: a flood came.\n\nSo.": "1 a / 1 b",
	})
}

func TestALineAboveAListNamesIt(t *testing.T) {
	reads(t, ".md .txt", map[string]string{
		"Sky\n1. mist\n2. ice\n\nMood:\n- sour\n- kind": "Sky: 1 mist / 1 ice\nMood: 1 sour / 1 kind",
	})
}

func TestFacesInABulletList(t *testing.T) {
	for _, faces := range []string{"1—5", "1 to 5", "1,2,3,4,5", "1–5", "01-05", "1..5", "1-3, 4 or 5"} {
		reads(t, ".md .txt", map[string]string{
			"- " + faces + ": sleet\n- 6: smoke":                "5 sleet / 1 smoke",
			"|d6|Sky|\n|-|-|\n|" + faces + "|sleet|\n|6|smoke|": "5 sleet / 1 smoke",
		})
	}
	reads(t, ".md", map[string]string{
		"- 1- sleet\n- 2-4- smoke":                      "1 sleet / 3 smoke",
		"- 1-3:sleet\n- (4) smoke":                      "3 sleet / 1 smoke",
		"- 1 - sleet\n- 2 - 4 foxes":                    "1 sleet / 1 4 foxes",
		"- 1-3: sleet\n- 4: moth\n- smoke":              "error: row 3, column roll: the row has no faces",
		"- 1-3: sleet\n- 4-x: moth\n- 6: smoke":         "error: row 2, column roll: the row has no faces",
		"- 1-10: sleet\n- 11-18: moth\n- 19+: smoke":    "error: the faces do not say which die",
		"- 10:30 train\n- 5.56 round\n- 12-gauge shell": "1 10:30 train / 1 5.56 round / 1 12-gauge shell",
	})
}

func TestOneSpaceFollowsAnAmount(t *testing.T) {
	reads(t, ".md", map[string]string{
		"- 2 foxes\n- 1-3 hares\n- a bear":        "1 2 foxes / 1 1-3 hares / 1 a bear",
		"- 1-3: sleet\n- 4 foxes":                 "3 sleet / 1 foxes",
		"# Woods (2d2)\n- 2 a\n- 3 b\n- 4 c":      "1 a / 2 b / 1 c",
		"# 2d2 Woods\n- 2 a\n- 3 b\n- 4 c":        "1 a / 2 b / 1 c",
		"# Woods, roll 2d2:\n- 2 a\n- 3 b\n- 4 c": "1 a / 2 b / 1 c",
		"# Room D4\n- 2 foxes\n- 3 hares":         "1 2 foxes / 1 3 hares",
		"- 1-70 sleet\n- 71-00 smoke":             "70 sleet / 30 smoke",
		"- 1-3\u00a0sleet\n- 4\u00a0smoke":        "3 sleet / 1 smoke",
		"# Pockets (d2)\n- 2 dice\n- 1 knife":     "1 2 dice / 1 1 knife",
		"- 1 a\n- 2 b\n- 3 c\n- 4 d":              "1 1 a / 1 2 b / 1 3 c / 1 4 d",
		"- 2 foxes\n- 10+ rats":                   "1 2 foxes / 1 10+ rats",
		"- 50% proof\n- 10% bleach\n- cord":       "1 50% proof / 1 10% bleach / 1 cord",
		"- 2-5 sour\n- 6-8 wary\n- 9+ kind":       "error: the faces do not say which die",
	})
	reads(t, ".csv", map[string]string{
		"item\n1 rope\n2-4 nails":  "1 1 rope / 1 2-4 nails",
		"item\n1: rope\n2-4: nail": "1 rope / 3 nail",
	})
	for text, wantsNotice := range map[string]bool{"- 1-3 a\n- 5-6 b": true, "- 1-5: a\n- b": true, "- 2-4 a\n- 1 b": false} {
		if notices := only(t, "x.md", text).Layout.Notices(); (len(notices) > 0) != wantsNotice {
			t.Errorf("%q: %q", text, notices)
		}
	}
}

func TestOpenEndsOfADie(t *testing.T) {
	const want = "1 angry / 34 unsure / 1 warm"
	const rows = "|-|-|\n|2 or less|angry|\n|3-11|unsure|\n|12 or more|warm|"
	reads(t, ".md", map[string]string{
		"## Temper (2d6)\n- 2 or less: angry\n- 3-11: unsure\n- 12 or more: warm": want,

		"|Reaction Roll|Is|\n" + rows: want,
		"|2d6+CHA|Is|\n" + rows:       want,
		"|Temper|Is|\n" + rows:        want,

		"|d4|Is|\n|-|-|\n|1-4|a|\n|5|b|\n|6+|c|": "4 a / 0 b / 0 c",
		"|d4|Is|\n|-|-|\n|0 or less|a|\n|1-4|b|": "0 a / 4 b",
		"|d4+WIL|Is|\n|-|-|\n|1-4|a|\n|5|b|":     "4 a / 0 b",
		"|d4|Is|\n|-|-|\n|1-4|a|\n|5|b|":         "error: 5 is not among the faces of d4",
	})
}

func TestFacesUnderAnyHeading(t *testing.T) {
	reads(t, ".csv", map[string]string{
		"%d2,Temper\n1,sour\n2,sweet":           "1 sour / 1 sweet",
		"Odds,Sky\n1-3,mist\n4,ice":             "3 mist / 1 ice",
		"Encounter,Is\n1-5,rat\n6,bear":         "5 rat / 1 bear",
		"item,min,max\ncord,1,1\nnail,2,4":      "1 cord / 1 nail",
		"Min,Max,Is\n1,3,a\n4,5,b\n6,6,c":       "error: the faces of a d6",
		"Odds,Sky\n1-3,mist\n4,ice\n5-Jun,sun":  "error: row 4, column Odds",
		"Sky (2d2),Is\n2,a\n3,b\n4,c":           "1 a / 2 b / 1 c",
		"Sky Roll,Is\n2,a\n4,b":                 "error: the faces do not say which die",
		"#,Sky\n1,mist\n2,ice\n4,sun":           "error: there is a gap",
		"Level,Beast\n1,rat\n5,bear":            "1 Level: 1; rat / 1 Level: 5; bear",
		"Damage,Weapon\n1-4,knife\n5-6,hatchet": "1 Damage: 1-4; knife / 1 Damage: 5-6; hatchet",
		"2 or less;a\n3-11;b\n12+;c":            "1 a / 34 b / 1 c",
	})
	if notices := only(t, "x.csv", "item,Odds\na,2 or less\nb,3+").Layout.Notices(); len(notices) != 1 {
		t.Error(notices)
	}
	place := only(t, "x.csv", "%d2,Temper\n1,sour\n2,sweet")
	if got := place.Urn(AnyRoll).Roll(dice.NewSource(1, 2))[0].Text; got != "sweet" || len(place.Layout.Notices()) > 0 {
		t.Error(got, place.Layout.Notices())
	}
}

func TestBareLines(t *testing.T) {
	reads(t, ".txt .csv .tsv .list", map[string]string{
		"wren\nrook\nkite":                       "1 wren / 1 rook / 1 kite",
		"cord\nlamp\nweapon\nfile\npick":         "1 cord / 1 lamp / 1 weapon / 1 file / 1 pick",
		"```\nwren\nrook\n```":                   "1 wren / 1 rook",
		"sep=;\nwren\nrook":                      "1 wren / 1 rook",
		"Weapon\nfile\npick":                     "1 file / 1 pick",
		"Shed\nitem\nfile\npick":                 "1 file / 1 pick",
		"# Birds\nwren\n\nrook":                  "1 wren / 1 rook",
		"01 - 03  Mist\n04  Ice\n05 - 06  Glare": "3 Mist / 1 Ice / 2 Glare",
		"Skies\n=====\n\n01 - 03  Mist\n04  Ice": "3 Mist / 1 Ice",
		"Weather\n1-3: Mist\n4: Ice":             "3 Mist / 1 Ice",
		"2d2\n2 a\n3 b\n4 c":                     "1 a / 2 b / 1 c",
		"d4,Sky\n1-3,mist\n4,ice":                "3 mist / 1 ice",
		"1-3,mist\n4,ice":                        "3 mist / 1 ice",
		"1: mist\n2: ice\nglare":                 "error: row 3, column roll: the row has no faces",
		"cord\nlamp\n1-2 nails\n3-4 wicks":       "error: row 2, column roll: the row has no faces",
		"1 a\n2 b\n3 c\n4 d":                     "1 a / 1 b / 1 c / 1 d",
		"1 a\n2 b\n3 c":                          "1 1 a / 1 2 b / 1 3 c",
		"Birds\n=====\nwren\nrook":               "1 wren / 1 rook",
		"a coin\nA note reads:\na key":           "1 a coin / 1 A note reads: / 1 a key",
		"Weather:":                               "error: there are no rows",
		"Weather:\nmist\nice":                    "1 mist / 1 ice",
		"Weather:\nmist\n\nMood:\nsour":          "error: line 4: this line is a title",
		"# Birds\nwren\n# Fish\neel":             "error: line 3: this line is a title",
		"1-3  mist\n3-4  ice":                    "error: overlaps",
		"wren\ncaf\xe9":                          "error: not in UTF-8",
		"\n\n":                                   "error: the file is empty",
		`{"results": [`:                          "error: x.",
	})
	reads(t, ".txt .list", map[string]string{
		"wren, small\nweapon, rusty\n*rook*": "1 wren, small / 1 weapon, rusty / 1 *rook*",
		"weapon, rusty\nrook":                "1 weapon, rusty / 1 rook",
		"• wren\n• rook":                     "1 wren / 1 rook",
		"cord\nlamp\n- saw\n- axe\npick":     "1 cord / 1 lamp / 1 saw / 1 axe / 1 pick",
		"Weather\n1-3: Mist, thick\n4: Ice":  "3 Mist, thick / 1 Ice",
	})
	reads(t, ".csv", map[string]string{
		"\"wren, small\"\nrook": "1 wren, small / 1 rook",
		"wren\nrook, black":     "error: line 2: this row has several cells",
	})
	reads(t, ".md", map[string]string{"Only some prose,\non two lines.": "error: no table or list"})
}

func TestWhatNotesHide(t *testing.T) {
	const matter = "---\ntitle: Marsh\n\ntags:\n  - wet\n  - cold\n---\n"
	reads(t, ".md", map[string]string{
		matter + "Prose.":              "error: no table or list",
		matter + "- a\n- b":            "1 a / 1 b",
		"---\n\n- a\n- b\n\n---\nEnd.": "1 a / 1 b",

		"|d2|Is|\n|-|-|\n|1|a %%a trap%%|\n|2|b <!-- check -->|":   "1 a / 1 b",
		"|item|\n|-|\n|a|\n%%\n|hidden|\n%%\n|b|":                  "1 a / 1 b",
		"- a\n%%\n- hidden\n%%\n- b\n- %%too%%\n<!-- - this -->\n": "1 a / 1 b",
		"- `%%` a\n- b":                     "1 %% a / 1 b",
		"- a\n- b\n%%\n- hidden":            "error: line 3: this comment never ends",
		"%%\n\n%%\n- 1: a %%\n%%\n- 3: b\n": "error: row 6, column roll: there is a gap",

		"- ==loud==\n- ~~old~~ new\n- ![[plan.png]]\n- [ ] cord\n- [x] file ^a1\n- `dice: 2d4` rooks\n^birds": "1 loud / 1 new / 1  / 1 cord / 1 file / 1 2d4 rooks",

		"|d2|Is|\n|-|-|\n|1|![[plan.png]]|\n|2|`dice: 1d6\\|form` ==rats==|\n^finds": "1  / 1 1d6 rats",
	})
}

func TestALinkToAnotherTable(t *testing.T) {
	foundry := func(result string) string { return `{"results": [{"weight": 1, ` + result + `}]}` }
	for text, want := range map[string]string{
		"- `dice: [[marsh#^fauna]]`\n- b":                                            "marsh#^fauna",
		"- 1: `dice: [[marsh#^fauna|Fauna]]`\n- 2: b":                                "Fauna",
		foundry(`"text": "@UUID[Compendium.marsh.lists.RollTable.a1]{Fauna}"`):       "Fauna",
		foundry(`"text": "@Compendium[marsh.lists.a1]{Fauna}"`):                      "Fauna",
		foundry(`"text": "Fauna", "documentCollection": "marsh.roll-tables"`):        "Fauna",
		foundry(`"text": "", "documentUuid": "Compendium.marsh.lists.RollTable.a1"`): "Compendium.marsh.lists.RollTable.a1",
	} {
		place := only(t, "x.md", text)
		notices := strings.Join(place.Layout.Notices(), "\n")
		if place.Rows[0].Text != want || !strings.Contains(notices, fmt.Sprintf("%q", want)) || !strings.Contains(notices, "another table") {
			t.Errorf("%s: got %q, with %q", text, place.Rows[0].Text, notices)
		}
	}
	item := only(t, "x.json", foundry(`"text": "@UUID[Compendium.marsh.vegetables.Item.a1]{Leek}"`))
	if notices := item.Layout.Notices(); len(notices) > 0 {
		t.Error(notices)
	}
}

func TestAFoundryPack(t *testing.T) {
	line := func(id, name, text string) string {
		return fmt.Sprintf(`{"_id": %q, "name": %q, "formula": "1d2", "results": [{"text": %q, "range": [1, 2]}]}`+"\n", id, name, text)
	}
	two := line("a", "Birds", "wren") + line("b", "Fish", "eel")
	reads(t, ".db", map[string]string{
		two:                                      "Birds: 2 wren\nFish: 2 eel",
		two + line("a", "Birds", "rook"):         "Fish: 2 eel\nBirds: 2 rook",
		two + `{"$$deleted": true, "_id": "a"}`:  "2 eel",
		two + `{"name": "Toads", "results": []}`: "Birds: 2 wren\nFish: 2 eel\nToads: unusable",
		two + `{"name": `:                        "error: x.db, line 3",
	})
}

func TestOnlyTheTableThatIsUsedIsReadFromAPack(t *testing.T) {
	table, err := Read(tables, "x.db", []byte(`{"name": "A", "results": [{"text": "a"}]}`+"\n"+`{"name": "B", "results": [{"text": "b"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	if place, err := table.Find("table", "B"); err != nil || table[0].Rows != nil || place.Rows[0].Text != "b" {
		t.Errorf("%v\n%s", err, describe(table))
	}
}

func TestAmountsBeforeAnItem(t *testing.T) {
	for text, want := range map[string]string{
		"2d6 x 10 9mm rounds":   "20 to 120 of 9mm round",
		"2d6×10 9mm rounds":     "20 to 120 of 9mm round",
		"1d4 + 1 bandages":      "2 to 5 of bandage",
		"2 to 5 bandages":       "2 to 5 of bandage",
		"bandage (1d4 + 1)":     "2 to 5 of bandage",
		"2d6 x 9mm rounds":      "2 to 12 of 9mm round",
		"2d6 x 5.56 rounds":     "2 to 12 of 5.56 round",
		"1d4 x 12-gauge shells": "1 to 4 of 12-gauge shell",
		"1d2x1,000 bandages":    "1000 to 2000 of bandage",
		"5.56 rounds":           "1 to 1 of 5.56 round",
	} {
		row := only(t, "x.csv", fmt.Sprintf("item\n%q", text)).Rows[0]
		totals := new(dice.Calc).Of(row.Quantity)
		if got := fmt.Sprintf("%d to %d of %s", totals[0].Value, totals[len(totals)-1].Value, row.Item); got != want {
			t.Errorf("%s: got %s", text, got)
		}
	}
	err := only(t, "x.csv", "item\n1d4 - 1 bandages").checkItems()
	if err == nil || !strings.Contains(err.Error(), "row 2, column item: it is not clear where the amount ends") {
		t.Error(err)
	}
}

func TestChancesThatMakeOneWhole(t *testing.T) {
	for last, want := range map[string][]string{
		"18.9%": {"Glare", "Mist", "Ice"},
		"19%":   {"Glare"},
		"21%":   {"Glare"},
		"21.1%": {"Glare", "Mist", "Ice"},
	} {
		urn := only(t, "x.csv", "Weather,Chance\nGlare,50%\nMist,30%\nIce,"+last).Urn(AnyRoll)
		got := names.By(urn.Roll(dice.NewSource(1, 1, 1, 1)), func(result Result) string { return result.Text })
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q", last, got)
		}
	}
}

func TestChancesInAList(t *testing.T) {
	for _, text := range []string{"70% Glare\n30% Mist", "- 70%: Glare\n- 30%: Mist"} {
		if row := only(t, "x.txt", text).Rows[0]; row.Chance != 0.7 || row.Text != "Glare" {
			t.Errorf("%q: %+v", text, row)
		}
	}
	reads(t, ".md", map[string]string{"- 01-70%: Glare\n- 71-100%: Mist": "error: row 1, column chance"})
}

func TestChancesBesideWeightsAreEachTried(t *testing.T) {
	urn := only(t, "x.csv", "item,weight,chance\ncord,1,\nfile,,50%\npick,,50%").Urn(AnyRoll)
	if results := urn.Roll(dice.NewSource(1, 1, 1, 1)); len(results) != 3 {
		t.Errorf("%+v", results)
	}
}

func TestLootSheetsInNotes(t *testing.T) {
	const shed = "|location|item|\n|-|-|\n|shed|cord|\n\n"
	reads(t, ".md", map[string]string{
		shed + shed: `error: an earlier table is also for "shed"`,

		"# Shed\n\nd6,item,qty\n1-5,cord,2\n6,file,1": "5 cord / 1 file",
		"- mist\n- ice\n\nname, place\n\n```\nx\n```": "1 mist / 1 ice",
	})
}

func TestTooManyRowsInAListOrAPack(t *testing.T) {
	half := `{"results": [` + strings.Repeat(`{"text": "a"},`, MaxRows/2) + `{"text": "a"}]}` + "\n"
	for _, text := range []string{strings.Repeat("a\n", MaxRows+1), half + half} {
		if got := outline("x.db", text); !strings.Contains(got, "past the limit of 100000 rows") {
			t.Errorf("%.100s", got)
		}
	}
}

func TestATableWhoseFacesRepeatIsNotUnfolded(t *testing.T) {
	reads(t, ".md", map[string]string{
		"|d4|Sky|d4|Sky|\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|": "1 a / 1 b / 1 c / 1 d",
		"|d2|Sky|d2|Sky|\n|-|-|-|-|\n|1|a|1|c|\n|2|b|2|d|": "1 a; c / 1 b; d",
	})
}

func TestOnlyTheTableThatIsUsedIsCheckedAgainstItsDie(t *testing.T) {
	table, err := Read(tables, "x.md", []byte("# A\n- 1-3: a\n- 4: b\n# B\n- 1-3: c\n- 4: d"))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := table.Find("table", "B"); err != nil || table[0].Rows[0].Weight != 0 || table[1].Rows[0].Weight != 3 {
		t.Errorf("%v\n%s", err, describe(table))
	}
}

func FuzzList(f *testing.F) {
	f.Add("Skies (d6)\n01 - 03  Mist\n4 2d6 x 9mm rounds\n5 or more: 1 to 3 bandages\n")
	f.Add("1,a\n2-3;b\n\"c, d\"\n")
	f.Add(`{"_id": "a", "results": [{"text": "b"}]}` + "\n" + `{"name": "c", "results": []}`)
	f.Fuzz(func(t *testing.T, text string) {
		for _, file := range []string{"x.txt", "x.csv"} {
			if table, err := Read(tables, file, []byte(text)); err == nil {
				rollOnAll(t, table)
			}
		}
	})
}
