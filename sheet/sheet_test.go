package sheet

import (
	"fmt"
	"strings"
	"testing"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

var tables = rules.Default()

const stats = `"stats": {"str": 6, "int": 5, "dex": 5, "con": 4, "per": 6, "wil": 5, "cha": 4, "mar": 3}`

func load(t *testing.T, text string) *Character {
	t.Helper()
	c, err := Read(tables, "john.json", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestRule2_1to3_ScoresAndModifiers(t *testing.T) {
	c := load(t, `{"stats": {"str": 1, "int": 2, "dex": 3, "con": 4, "per": 5, "wil": 6, "cha": 7, "mar": 8}}`)
	var modifiers []int
	for trait := range rules.Trait(rules.NumTraits) {
		modifiers = append(modifiers, c.Modifier(trait))
	}
	want := "john [1 2 3 4 5 6 7 8 2 2 4 4 4 6 6 6 8 10 14 14 14 16 16] [0 1 1 2 2 3 3 4 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1]\n"
	if got := fmt.Sprintln(c.Name, c.Scores, modifiers); got != want {
		t.Error(got)
	}
}

func TestSavingChangesOnlyWhatChanged(t *testing.T) {
	const before = `{
    "Name": "John", "mood": {"b": 1.50, "a": [1e2]},
    ` + stats + `,
    "XP": "3", "level": 1.0,
    "body": {"Left Arm": {"CP": 0}, "head": {"cp": 4, "tended": "well"}},
    "inventory": [
        {"name": "flare gun", "kind": "gun", "magazine": 1, "loaded": 0},
        {"name": "soda", "count": 0},
        {"name": "ration", "Count": 2, "from": "\u0041na"},
        {"name": "apple"}
    ]
}
`
	c := load(t, before)
	if string(c.Bytes()) != before {
		t.Fatalf("an untouched sheet became %s", c.Bytes())
	}
	c.Put(c.Take(c.Inventory[1], 1), Place{Hand: OffHand})
	c.Use(c.Inventory[2], 1)
	c.Body.Heal(rules.Head, 1)
	c.Body.Hurt(&Injury{Damage: [rules.NumParts]int{rules.LeftArm: 1}, Cause: "fall"}, c.Rules())
	want := strings.NewReplacer(
		`"CP": 0}, "head": {"cp": 4, "tended": "well"}`, `"CP": 0, "crisis": 3, "cause": "fall"}`,
		`"Count": 2`, `"Count": 1`,
		`{"name": "apple"}`, `{"name": "ration", "Count": 1, "from": "\u0041na", "hand": "off"}`).Replace(before)
	if got := string(c.Bytes()); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestAnOwnKeyNeverTurnsIntoASlip(t *testing.T) {
	c := load(t, `{`+stats+`, "statue": 1, "status": {"nights_awake": 1}, "note": 2, "notes": "x",
		"inventory": [{"name": "rug", "cover": "blue", "covers": []}]}`)
	c.Status.NightsAwake = 0
	c.Notes = ""
	c.Pace = Pace{Feet: 25, Given: true}
	for _, file := range [][]byte{c.Bytes(), c.Full().File()} {
		if again := load(t, string(file)); again.State != c.State || !strings.Contains(string(file), `"statue": 1`) {
			t.Errorf("%s", file)
		}
	}
}

func TestCheckFindsWhatWouldNotReadBack(t *testing.T) {
	c := load(t,
		`{`+stats+`, "inventory": [{"name": "map", "count": 2, "marks": [`+strings.Repeat("0,", 120_000)+`0]}]}`)
	for want, change := range map[string]func(*Character){
		"200000 values": func(c *Character) { c.Load(c.Inventory[0], 1) },
		"200 bytes":     func(c *Character) { c.Name = strings.Repeat("x", MaxName+1) },
	} {
		twin := c.Clone()
		change(twin)
		if twin.Check() == nil || !strings.Contains(twin.Check().Error(), want) || c.Check() != nil {
			t.Errorf("got %v, want %s", twin.Check(), want)
		}
	}
}

func TestEveryFaultInOnePass(t *testing.T) {
	_, err := Read(tables, "x.json", []byte(`{
"stats": {"str": 6.5, "int": 5, "dex": 5, "con": 4, "per": 6, "wil": 5, "cha": 4, "strength": 3},
"skills": {"gnus": 5},
"body": {"torso": {"cp": 9}, "head": {"hp": 1}, "left_leg": {"cp": 1, "crisis": 2}},
"levle": 2, "mine": 1, "MINE": 2,
"inventory": [{"name": "Pot (Light)", "worn": true}, {"name": "a", "hand": "main", "armour": 1},
  {"name": "b", "hand": "main", "damage": "2d"}, {"count": -1}, {"name": "Uzi", "loaded": 21}, 7]
}`))
	want := []string{
		"2:11: stats.strength: 6.5 is a fraction",
		"2:83: stats.strength: duplicate key",
		"2:1: stats: missing marksmanship",
		`3:12: skills.gnus: unknown skill "gnus"`,
		"body.torso.cp: 9 is more than",
		`body.head.hp: unknown key`,
		"body.left_leg.cp: a part that is in crisis",
		"5:1: levle: unknown key",
		"MINE: duplicate key",
		"covers nothing",
		"inventory[1].armour: unknown key",
		"inventory[2].damage: bad dice",
		"main hand already holds a",
		`needs a "name"`,
		"-1 should be from 0",
		"more than the magazine",
		"7 should be an object",
	}
	got := fault.All(err)
	if len(got) != len(want) {
		t.Fatalf("got %v", err)
	}
	for i := range want {
		if !strings.Contains(got[i].Error(), want[i]) {
			t.Errorf("got %v, want %s", got[i], want[i])
		}
	}
}

func TestANewerFormatIsRefusedBeforeAnythingElse(t *testing.T) {
	if _, err := Read(tables, "x", []byte(`{"stats": 1, "Format": 2}`)); !fault.Is(err, fault.FileTooNew) {
		t.Error(err)
	}
}

func TestImportKeepsTheAuthorsModifiers(t *testing.T) {
	for text, want := range map[string]string{
		`{"name": "Crow", "stats": {"Strength": 1, "Intelligence": 4, "Dexterity": 9, "Constitution": 2, "Perception": 7, "Charisma": 3},
		  "skills": {"Guns": 19, "Explosives": "10", "Stealth": 30, "Melee Weapons": 9}, "attributes": "Flies\nSteals", "notes": "Loud.",
		  "health": [{"part": "Head", "HP": 2, "armorDefense": 0}, {"part": "Left Arm", "HP": 7, "armorDefense": 4}]}`: "Crow [-1 3 0 -1 3 2 6] 2 4 Loud. 3",
		`{"name": "Imp", "stats": {"Strength": "-2", "Dexterity": 7, "Melee_Weapons": 3, "Guns_Skill": "", "Explosives_Skill": 9}}`: "Imp [-2 7 0 3 0 9 0] 5 0  1",
	} {
		if _, err := Read(tables, "x", []byte(text)); err == nil || fault.First(err).Remedy != fault.ImportCreature {
			t.Errorf("as a sheet: %v", err)
		}
		imported, err := importOne(tables, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		c := load(t, string(imported.Bytes()))
		var modifiers []int
		for _, trait := range []rules.Trait{rules.Strength, rules.Dexterity, rules.Willpower, rules.MeleeWeapons, rules.Guns, rules.Explosives, rules.Stealth} {
			modifiers = append(modifiers, c.Modifier(trait))
		}
		if got := fmt.Sprintln(c.Name, modifiers, c.Body.Parts[rules.Head].Max, c.Armor(rules.LeftArm), c.Notes,
			len(c.Attributes)); got != want+"\n" {
			t.Errorf("got %s", got)
		}
	}
}

func TestStockCharactersAreTidy(t *testing.T) {
	for _, name := range rules.StockNames() {
		data, _ := rules.Stock(name)
		c := load(t, string(data))
		for _, item := range c.Inventory {
			if tables.Lookup(item.Name) == nil {
				t.Errorf("%s: %s is not in the catalog", name, item.Name)
			}
		}
		if len(c.Warnings()) > 0 {
			t.Error(c.Warnings())
		}
	}
}

// Any sheet that can be read must survive being shown, changed and saved.
func FuzzRead(f *testing.F) {
	for _, name := range rules.StockNames() {
		data, _ := rules.Stock(name)
		f.Add(data)
	}
	f.Add(
		[]byte(
			`{` + stats + `, "x": [null], "attributes": [{"name": "a", "bonus": {"guns": 1}}], "status": {"dead": null, "own": 1},
		"body": {"right_arm": {"destroyed": true}, "head": null}, "inventory": [{"name": "Uzi", "hand": "main", "count": 2, "loaded": 0}]}`,
		),
	)
	f.Add(
		[]byte(
			`{"stats": {"Strength": 1}, "health": [{"part": "Head", "HP": 2, "armorDefense": 1}], "level": 1, "attributes": "a"}`),
	)
	f.Add([]byte(`[{"id": "a_b", "health": {"body": {"max": 9, "current": 0, "crisisTimer": 2}, "leftArm": {"max": 0}},
		"skills": {"MeleeWeapons": -3}, "equippedWeaponId": "glock_17_9mm", "cr": 0.5}]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		tables := rules.Default()
		c, err := Read(tables, "x", data)
		if err != nil {
			c, err = importOne(tables, data)
		}
		if err != nil {
			return
		}
		survives := func(how string, file []byte) {
			again, err := Read(tables, "x", file)
			if err != nil {
				t.Fatalf("%s: %v\n%s", how, err, file)
			}
			if a, b := c.Full().File(), again.Full(); !b.Equal(c.Full()) {
				t.Fatalf("%s:\n%s\n%s", how, a, b.File())
			}
		}
		survives("shown", c.Full().File())
		c.Body.Hurt(&Injury{Damage: [rules.NumParts]int{1, rules.LeftArm: 9}, Explosive: true, Cause: "x"}, c.Rules())
		c.EmptyLostHands()
		c.Body.Heal(rules.Head, 2)
		c.Body.Tend(rules.LeftLeg, rules.Well, c.Rules())
		c.Status.NightsAwake = 1
		if len(c.Inventory) > 0 && c.Inventory[0].Count < 100 {
			c.Use(c.Inventory[0], 1)
		}
		if err := c.Check(); err != nil {
			t.Fatal(err)
		}
		survives("saved", c.Bytes())
	})
}

func importOne(tables *rules.Tables, data []byte) (*Character, error) {
	r, err := doc.ParseAny("x", data)
	if err != nil {
		return nil, err
	}
	creatures, err := Import(tables, "x", r)
	if err != nil {
		return nil, err
	}
	return creatures[0].Character, nil
}
