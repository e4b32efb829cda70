package roll_test

import (
	"testing"

	"jasci/roll/camp"
	"jasci/roll/career"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func award(t *testing.T, text string, characters ...*sheet.Character) {
	t.Helper()
	a, err := career.ParseAward(text)
	ok(t, err)
	ok(t, career.GiveXP(with(t), characters, a, sheet.Unspent{}))
}

func TestRule2_4_SpendingAndItsCaps(t *testing.T) {
	c := who(t, "A", "str=9", skills(`"unarmed": 99`), `"unspent": {"skill_points": 5, "stat_points": 2}`)
	refused(t, career.Spend(with(t), c, []career.Points{{Trait: rules.Unarmed, N: 2}}), fault.NotAllowed)
	refused(t, career.Spend(with(t), c, []career.Points{{Trait: rules.Guns, N: 6}}), fault.NoPoints)
	ok(t, career.Spend(with(t), c, []career.Points{{Trait: rules.Strength, N: 1}, {Trait: rules.Guns, N: 5}}))
	shows(t, "20 100 5 {0 1 0}", c.Scores[rules.MeleeWeapons], c.Scores[rules.Unarmed], c.Scores[rules.Guns], c.Unspent)
	refused(t, career.Spend(with(t), c, []career.Points{{Trait: rules.Strength, N: 1}}), fault.NotAllowed)
}

func TestRule2_5_AStatsBonusDoesNotReachItsSkills(t *testing.T) {
	c := who(t, "A",
		`"attributes": [{"name": "x", "bonus": {"str": 2, "guns": -1}}, {"name": "y", "bonus": {"strength": 1}}]`)
	shows(t, "3 0 -1", c.Modifier(rules.Strength), c.Modifier(rules.Unarmed), c.Modifier(rules.Guns))
}

func TestRule2_6_Levels(t *testing.T) {
	for xp, want := range map[string]string{
		"299": "1 {0 0 0}", "300": "2 {15 0 1}", "2999": "4 {45 0 3}", "3000": "5 {60 2 4}", "367499": "49 {720 18 48}", "9999999": "50 {735 20 49}",
	} {
		c := who(t, "A")
		award(t, xp, c)
		shows(t, want, c.Level, c.Unspent)
	}
}

func TestRule2_7_XPForDeedsAndFights(t *testing.T) {
	for text, want := range map[string]int{
		"easy": 10, "Medium": 25, "hard": 75,
		"1xCR0.25": 13,  // S = 0: 25 / 2, and the half rounds up
		"CR1/2":    52,  // S = 1
		"1xCR4":    82,  // S = M + 3
		"3xcr1":    124, // S = round(4.5) = 5, so × 1.25
		"3xCR2":    263, // S = M + 8
		"1xCR10":   372, // × 1.5
	} {
		a := who(t, "A")
		b := who(t, "B")
		award(t, text, a, b, who(t, "C", status(`"dead": true`)))
		is(t, a.XP, want)
		is(t, b.XP, want)
	}
	for _, text := range []string{"-5", "lots", "0xCR1", "2xCR", "1xCR1/0"} {
		_, err := career.ParseAward(text)
		refused(t, err, fault.Usage)
	}
	for _, text := range []string{"1000000001", "1001xCR1", "1xCR101"} {
		_, err := career.ParseAward(text)
		refused(t, err, fault.Limit)
	}
}

func thing(t *testing.T, name string, count int) *sheet.Item {
	item, err := sheet.NewItem(tables, doc.Object().Set("name", doc.String(name)))
	ok(t, err)
	item.Count = count
	return item
}

const (
	belt     = `{"name": "utility belt", "worn": true}`
	backpack = `{"name": "backpack", "worn": true}`
)

func TestRule3_1_AnItemLiesInOneContainer(t *testing.T) {
	refused(t, gear.Give(with(t), who(t, "A", carrying(backpack)), thing(t, "microwave", 36), sheet.Place{}),
		fault.NoRoom)
	c := who(t, "A", carrying(belt, `{"name": "jeans", "worn": true}`))
	ok(t, gear.Give(with(t), c, thing(t, "baseball bat", 4), sheet.Place{}))
	shows(t, "[1 baseball bat (in utility belt) 3 baseball bat (in jeans)]", stock(c)[2:])
	refused(t, gear.Give(with(t), c, thing(t, "crowbar", 1), sheet.Place{}), fault.NoRoom)
}

func TestRule3_2_StacksAndHands(t *testing.T) {
	c := who(t, "A", carrying(belt, bat))
	ok(t, gear.Give(with(t), c, thing(t, "9mm round", 251), sheet.Place{}))
	ok(t, gear.Give(with(t), c, thing(t, "9mm round", 49), sheet.Place{}))
	refused(t, gear.Give(with(t), c, thing(t, "9mm round", 1), sheet.Place{}), fault.NoRoom)
	ok(t, gear.Give(with(t), c, thing(t, "microwave", 1), sheet.Place{Hand: sheet.OffHand}))
	ok(t, gear.Equip(with(t), c, gear.Lot{Item: "bat"}, sheet.OffHand))
	shows(t, "microwave baseball bat []", c.Held(sheet.MainHand).Name, c.Held(sheet.OffHand).Name, c.Warnings())
	refused(t, gear.Unequip(with(t), c, "bat", "", sheet.NoHand), fault.NoRoom)
}

func TestRule3_3_AnOverfullSheetStillPlays(t *testing.T) {
	c := who(t, "A",
		carrying(belt, `{"name": "soda", "count": 7, "in": "Utility-Belt"}`, `{"name": "ration", "in": "sack"}`))
	shows(t, "[A's utility belt is overfull: 7 slots used of 6 A has items in no container: ration]", c.Warnings())
	refused(t, gear.Give(with(t), c.Clone(), thing(t, "soda", 1), sheet.Place{}), fault.NoRoom)
	ok(t, camp.Eat(with(t), party(c), camp.Menu{}))
	shows(t, "8 []", torso(c).CP, c.Warnings())
}

func TestContainersAndTheirContents(t *testing.T) {
	packed := func(count string) *sheet.Character {
		return who(t, "A", carrying(belt, backpack, `{"name": "soda", "in": "backpack", "count": `+count+`}`))
	}
	lot := gear.Lot{Item: "backpack", Count: 1}
	c := packed("6")
	ok(t, gear.Drop(with(t), c, lot, false))
	shows(t, "[1 utility belt (worn) 6 soda (in utility belt)]", stock(c))
	refused(t, gear.Drop(with(t), packed("7"), lot, false), fault.NoRoom)
	c = packed("7")
	ok(t, gear.Drop(with(t), c, lot, true))
	shows(t, "[1 utility belt (worn)]", stock(c))

	from := packed("7")
	to := who(t, "B", carrying(belt))
	ok(t, gear.Transfer(with(t), from, to, lot, sheet.Place{}))
	shows(t, "[1 utility belt (worn)] [1 utility belt (worn) 1 backpack (worn) 7 soda (in backpack)]", stock(from),
		stock(to))
	ok(t, gear.Transfer(with(t), packed("7"), to, lot, sheet.Place{}))
	shows(t, "[14 soda (in backpack) 1 backpack (in utility belt)]", stock(to)[2:])
	refused(t, gear.Equip(with(t), to, gear.Lot{Item: "backpack"}, sheet.MainHand), fault.NotAllowed)
}
