package roll_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	. "jasci/roll"
	"jasci/roll/camp"
	"jasci/roll/career"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// The tests here and in revisedcombat_test.go are numbered as docs/rules-2026.md is.

var tables2026 = tables.Of(rules.Revised)

// modern is who in the 2026 edition, where a stat of 2 has a modifier of 0.
func modern(t testing.TB, name string, members ...string) *sheet.Character {
	t.Helper()
	return character(t, tables2026, "2", name, append([]string{`"edition": "2026"`}, members...))
}

// now is with in the 2026 edition.
func now(t *testing.T, faces ...int) *Resolver {
	t.Helper()
	r := with(t, faces...)
	r.Rules = tables2026
	return r
}

func wound(t *testing.T, c *sheet.Character, at rules.Part, damage int) {
	t.Helper()
	ok(t, now(t).Hurt(c, Wound{At: at, Damage: damage}))
}

func Test2026_2_1_StatModifiersAndThePool(t *testing.T) {
	for score, want := range map[int]int{-1: -2, 0: -1, 1: -1, 2: 0, 3: 0, 4: 1, 10: 4} {
		is(t, modern(t, "A", fmt.Sprint("str=", score)).Modifier(rules.Strength), want)
	}
	for charisma, warnings := range map[int]int{5: 0, 6: 1} {
		design := career.Design{Name: "A"}
		for _, stat := range tables2026.Stats() {
			design.Stats = append(design.Stats, career.Points{Trait: stat, N: 5})
		}
		design.Stats[rules.Charisma].N = charisma
		r := now(t)
		c, err := career.Create(r, design)
		ok(t, err)
		is(t, len(r.Warnings), warnings)
		is(t, c.Unspent.SkillPoints, 30)
	}
	refused(t, now(t).Check(party(modern(t, "A")), rules.Marksmanship, nil), fault.UnknownName)
}

func Test2026_2_2_ASkillAddsItsStat(t *testing.T) {
	c := modern(t, "A", "per=6", "int=8", "str=0", skills(`"guns": 19, "explosives": 20, "unarmed": 9`))
	shows(t, "3 5 -1 3", c.Modifier(rules.Guns), c.Modifier(rules.Explosives), c.Modifier(rules.Unarmed),
		c.Modifier(rules.Medicine))
	is(t, c.Scores[rules.Medicine], 0)
}

func Test2026_2_3_AStatReachesItsSkillsModifiersOnly(t *testing.T) {
	c := modern(t, "A", "per=3", `"unspent": {"stat_points": 1}`,
		`"attributes": [{"name": "Keen", "bonus": {"per": 2}}]`)
	ok(t, career.Spend(now(t), c, []career.Points{{Trait: rules.Perception, N: 1}}))
	shows(t, "0 3", c.Scores[rules.Guns], c.Modifier(rules.Guns))
}

func reachLevel(t *testing.T, c *sheet.Character, level int) {
	t.Helper()
	xp, err := career.ParseAward(strconv.Itoa(tables2026.XPFor(level) - c.XP))
	ok(t, err)
	ok(t, career.GiveXP(now(t), party(c), xp, sheet.Unspent{}))
}

func Test2026_2_4_WhatLevelsGive(t *testing.T) {
	c := modern(t, "A")
	for _, want := range []string{"{16 0 0}", "{32 0 1}", "{48 0 1}", "{64 2 1}", "{80 2 2}"} {
		reachLevel(t, c, c.Level+1)
		shows(t, want, c.Unspent)
	}
}

func Test2026_2_5_HealthGrowsByConstitution(t *testing.T) {
	gains := map[int]string{
		-2: "[6 8 9]", 0: "[6 8 9]", 2: "[6 8 10]", 4: "[6 9 10]", 7: "[6 9 10]", 8: "[6 9 11]", 10: "[7 10 11]",
		14: "[7 10 11]",
	}
	for constitution, want := range gains {
		c := modern(t, "A", fmt.Sprint("con=", constitution))
		reachLevel(t, c, 2)
		shows(t, want, cp(c, rules.Head, rules.LeftArm, rules.Torso))
	}
	c := modern(t, "A", body(`"left_arm": {"cp": 0}, "left_leg": {"max": 0}, "torso": {"cp": 3}`))
	reachLevel(t, c, 2)
	shows(t, "[0 0 5] 8 0", cp(c, rules.LeftArm, rules.LeftLeg, rules.Torso), c.Body.Parts[rules.LeftArm].Max,
		c.Body.Parts[rules.LeftLeg].Max)
}

func Test2026_3_Containers(t *testing.T) {
	for name, want := range map[string]int{
		"jeans": 3, "hoodie": 3, "jacket": 3, "leather jacket": 3, "fanny pack": 6, "small bag": 6, "utility belt": 6,
		"cargo pants": 12, "hiking jacket": 12, "small backpack": 18, "grocery bag": 18, "backpack": 24,
		"backpacking bag": 36,
	} {
		is(t, tables2026.Lookup(name).Capacity, want)
	}
	booted := modern(t, "A", carrying(`{"name": "gloves", "armor": 2, "covers": ["left_hand"], "worn": true}`))
	is(t, booted.Armor(rules.LeftArm), 0)
}

func Test2026_3_3_TheBooksArmor(t *testing.T) {
	for name, want := range map[string]string{ // on the head, the torso and an arm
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
		c := modern(t, "A", carrying(fmt.Sprintf(`{"name": %q, "worn": true}`, name)))
		shows(t, want, c.Armor(rules.Head), c.Armor(rules.Torso), c.Armor(rules.LeftArm))
	}
}

func Test2026_4_1_ACrisisMakesHeadAndTorsoFatal(t *testing.T) {
	c := modern(t, "A")
	wound(t, c, rules.Torso, 8)
	wound(t, c, rules.LeftArm, 1)
	shows(t, "3 false", torso(c).Crisis, c.Body.Dead)
	wound(t, c, rules.Head, 1)
	is(t, c.Body.Dead, true)

	both := modern(t, "B")
	ok(t, now(t).Hurt(both, Wound{Damage: 16, Spread: spread(t, "head,torso")}))
	shows(t, "[torso head] false", both.Body.Crises().Parts(), both.Body.Dead)
	refused(t, now(t).Hurt(modern(t, "C"), Wound{Damage: 1, At: rules.LeftHand}), fault.UnknownName)
}

func Test2026_4_2_LimbsBleed(t *testing.T) {
	c := modern(t, "A")
	for _, want := range []string{"0 []", "1 [left_leg]", "2 [left_leg]"} {
		wound(t, c, rules.LeftLeg, max(1, c.Body.Parts[rules.LeftLeg].CP-1))
		shows(t, want, c.Body.Bleeding, c.Crippled().Parts())
	}
	is(t, c.Body.Crises(), 0)
	ok(t, now(t).Hurt(c, Wound{Damage: 40, Spread: spread(t, "left_leg,right_leg")}))
	is(t, c.Body.Bleeding, 4)
}

func Test2026_4_3_BleedingFollowsTheCountdown(t *testing.T) {
	c := modern(t, "A", status(`"bleeding": 4`))
	now(t).Pass(c, Turn)
	now(t).Pass(c, Turn)
	shows(t, "0 3 bleeding false", torso(c).CP, torso(c).Crisis, torso(c).Cause, c.Body.Dead)
	now(t).Pass(c, Turn)
	is(t, c.Body.Dead, true)

	burning := modern(t, "B", body(`"head": {"crisis": 3}`), status(`"bleeding": 1, "effects": ["burning"]`))
	now(t).Pass(burning, Turn) // dead before the fire's die is rolled
	is(t, burning.Body.Dead, true)
}

func Test2026_4_4_CrippledArms(t *testing.T) {
	c := modern(t, "A", carrying(`{"name": "Glock 17", "hand": "main", "loaded": 0}`, `{"name": "9mm round"}`))
	wound(t, c, rules.LeftArm, 7)
	is(t, c.Held(sheet.MainHand).Name, "Glock 17")
	is(t, *attack(t, request(Melee, modern(t, "B"), c).MetBy(rules.Block), 2, 9).Limb, rules.RightArm)
	wound(t, c, rules.RightArm, 7)
	is(t, c.Held(sheet.MainHand), nil)
	refused(t, now(t).Reload(c, "glock"), fault.NotAllowed)
	refusedPlan(t, request(Grapple, c, modern(t, "B")), fault.NotAllowed)
	is(t, attack(t, request(Melee, c, modern(t, "B")), 2, 9).Weapon, BareHands)

	worm := modern(t, "W", body(`"left_leg": {"max": 0}, "right_leg": {"max": 0}`))
	refusedPlan(t, request(Melee, c, worm).AimedAt(rules.LeftLeg), fault.DestroyedPart)
	ok(t, now(t).Hurt(worm, Wound{Damage: 6, Spread: spread(t, "blast")}))
	shows(t, "30 0 [6 5 5]", worm.Speed(), worm.Body.Bleeding, cp(worm, rules.Torso, rules.LeftArm, rules.RightArm))
}

func Test2026_4_4_ACrippledArmUsesNoWeapon(t *testing.T) {
	const rightArm, leftArm = `"right_arm": {"cp": 0}`, `"left_arm": {"cp": 0}`
	offHand := func(req *Request) { req.Offhand = true }
	for _, kind := range []Kind{Melee, Ranged, Thrown} {
		by := func(crippled string) *Request {
			return request(kind, modern(t, "A", body(crippled)), modern(t, "B")).Doing("1d6")
		}
		shows(t, "[]", attack(t, by(leftArm), 2, 19).Attack.Disadvantage)
		is(t, attack(t, by(rightArm), 2, 3, 19).Attack.Disadvantage[0], ByOffHand)
		refusedPlan(t, by(rightArm+","+leftArm), fault.NotAllowed)
		if kind == Thrown { // which has no choice of hands
			continue
		}
		refusedPlan(t, by(leftArm).But(offHand), fault.NotAllowed)
		refusedPlan(t, by(leftArm).WithBothHands(), fault.NotAllowed)
		refusedPlan(t, by(rightArm).WithBothHands(), fault.NotAllowed)
	}

	thrower := modern(t, "A", body(rightArm), carrying(`{"name": "javelin"}`))
	is(t, attack(t, request(Thrown, thrower, modern(t, "B")), 2, 3, 19).Attack.Disadvantage[0], ByOffHand)

	kicker := modern(t, "A", body(rightArm+","+leftArm))
	kick := request(Melee, kicker, modern(t, "B")).Doing("1d6").But(func(req *Request) { req.Unarmed = true })
	is(t, attack(t, kick, 19, 2, 4).Damage, 4)

	hound := modern(t, "H", body(`"left_arm": {"max": 0}, "right_arm": {"max": 0}`))
	is(t, attack(t, request(Melee, hound, modern(t, "B")).Doing("1d6"), 19, 2, 4).Damage, 4)
}

func Test2026_4_5_CrippledLegs(t *testing.T) {
	for speed, want := range map[int]int{30: 15, 35: 15, 40: 20} {
		c := modern(t, "A", fmt.Sprint(`"speed": `, speed))
		wound(t, c, rules.LeftLeg, 7)
		is(t, c.Speed(), want)
		wound(t, c, rules.RightLeg, 7)
		is(t, c.Speed(), 5)
	}
}

func Test2026_4_6_ExplosionsDestroy(t *testing.T) {
	c := modern(t, "A")
	ok(t, now(t).Hurt(c, Wound{Damage: 6, At: rules.LeftLeg, Explosive: true}))
	is(t, c.Body.Parts[rules.LeftLeg].Destroyed, false)
	ok(t, now(t).Hurt(c, Wound{Damage: 1, At: rules.LeftLeg, Explosive: true}))
	is(t, c.Body.Bleeding, 1)
	ok(t, now(t).Heal(c, Remedy{Full: true}))
	shows(t, "[left_leg] 15", c.Crippled().Parts(), c.Speed())
	ok(t, c.Check())
}

func treatNow(t *testing.T, c *sheet.Character, quality rules.Quality, face int) *Resolver {
	t.Helper()
	r := now(t, face)
	ok(t, r.Treat(Treatment{Medic: modern(t, "M"), Patient: c, Quality: quality}))
	return r
}

func Test2026_5_1_TreatmentDCs(t *testing.T) {
	for quality, dc := range map[rules.Quality]int{rules.Poor: 5, rules.Standard: 10, rules.Well: 15} {
		c := modern(t, "A", body(`"torso": {"cp": 1}`))
		is(t, treatNow(t, c, quality, dc-1).HasFailed(), true)
		is(t, treatNow(t, c, quality, dc).HasFailed(), false)
	}
}

func Test2026_5_2_WhatTreatmentEnds(t *testing.T) {
	dying := modern(t, "A", body(`"head": {"crisis": 2}`))
	is(t, treatNow(t, dying, rules.Poor, 20).HasFailed(), true)
	is(t, treatNow(t, dying, rules.Standard, 10).HasFailed(), false)
	shows(t, "[1] 0", cp(dying, rules.Head), dying.Body.Crises())

	maimed := modern(t, "B", body(`"left_leg": {"destroyed": true}`), status(`"bleeding": 3`))
	is(t, treatNow(t, maimed, rules.Poor, 20).HasFailed(), true)
	is(t, maimed.Body.Bleeding, 3)
	is(t, treatNow(t, maimed, rules.Standard, 10).HasFailed(), false)
	is(t, maimed.Body.Bleeding, 0)
}

func Test2026_5_3_BleedingIsTreatedFirst(t *testing.T) {
	c := modern(t, "A", body(`"torso": {"crisis": 1}, "right_arm": {"cp": 0}, "right_leg": {"cp": 0}`),
		status(`"bleeding": 2`))
	is(t, *treatNow(t, c, rules.Standard, 10).Log.Checks()[0].Part, rules.RightLeg)
	is(t, *treatNow(t, c, rules.Standard, 10).Log.Checks()[0].Part, rules.Torso)

	whole := modern(t, "B", status(`"bleeding": 1`))
	treatNow(t, whole, rules.Standard, 10)
	is(t, whole.Body.Bleeding, 0)
}

func Test2026_5_4_NobodyRestsWhileBleeding(t *testing.T) {
	c := modern(t, "A", status(`"bleeding": 1`))
	refused(t, camp.Rest(now(t), party(c)), fault.InCrisis)
	refused(t, camp.Sleep(now(t), party(c), camp.Menu{}, false), fault.InCrisis)
	ok(t, camp.Rest(forced(now(t)), party(c)))
	is(t, c.Body.Dead, true)
}

const (
	goodFood    = `{"name": "canned beans", "count": 9}`
	spoiledFood = `{"name": "canned beans", "spoiled": true}`
	goodDrink   = `{"name": "water bottle", "count": 9}`
)

func Test2026_8_1_MealsTire(t *testing.T) {
	for _, c := range []struct {
		supplies []string
		faces    []int
		want     int
	}{
		{[]string{goodFood, goodDrink}, nil, 0},
		{[]string{goodFood}, nil, 1},
		{nil, nil, 2},
		{[]string{spoiledFood, goodDrink}, []int{13}, 0},
		{[]string{spoiledFood, goodDrink}, []int{12}, 2},
		{[]string{spoiledFood}, []int{12}, 3},
	} {
		eater := modern(t, "A", carrying(c.supplies...))
		ok(t, camp.Eat(now(t, c.faces...), party(eater), camp.Menu{}))
		is(t, eater.Status.Exhaustion, c.want)
		shows(t, "8 false", torso(eater).CP, eater.Status.FoodPoisoning)
	}
}

func Test2026_8_1_ThereIsOneMealADay(t *testing.T) {
	for _, c := range []struct {
		supplies   []string
		faces      []int
		food, want int
	}{
		{[]string{goodFood, goodDrink}, nil, 8, 0},
		{[]string{goodFood}, nil, 8, 1},
		{nil, nil, 0, 2},
		{[]string{spoiledFood, spoiledFood, goodDrink}, []int{12}, 1, 2},
	} {
		early := modern(t, "A", carrying(c.supplies...))
		ok(t, camp.Eat(now(t, c.faces...), party(early), camp.Menu{}))
		fed := early.Snapshot()
		again := now(t)
		ok(t, camp.Eat(again, party(early), camp.Menu{}))
		shows(t, "false false true", early.Snapshot() != fed, again.HasFailed(), again.Log.Has(AlreadyAte))
		is(t, liveADay(t, early), c.want)
		is(t, early.Total(rules.Food), c.food)

		late := modern(t, "B", carrying(c.supplies...))
		is(t, liveADay(t, late, c.faces...), c.want)
		is(t, late.Total(rules.Food), c.food)
	}
}

func Test2026_8_1_EverybodyEatsBeforeTheNight(t *testing.T) {
	a := modern(t, "A", carrying(spoiledFood, goodDrink), status(`"nights_awake": 1`))
	b := modern(t, "B", carrying(spoiledFood, goodDrink))
	r := now(t, 13, 12, 15)
	ok(t, camp.Sleep(r, party(a, b), camp.Menu{}, true))
	is(t, r.Log.Checks()[2].Purpose, ForStayAwake)
	shows(t, "1 3 false", a.Status.Exhaustion, b.Status.Exhaustion, r.HasFailed())
}

// liveADay passes the meal and the night, and returns the exhaustion that is left.
func liveADay(t *testing.T, c *sheet.Character, faces ...int) int {
	t.Helper()
	ok(t, camp.Sleep(now(t, faces...), party(c), camp.Menu{}, false))
	return c.Status.Exhaustion
}

func Test2026_8_2_WhatSleepTakesOff(t *testing.T) {
	fed := modern(t, "A", carrying(goodFood, goodDrink), status(`"exhaustion": 3`))
	is(t, liveADay(t, fed), 2)
	is(t, liveADay(t, fed), 1)
	is(t, liveADay(t, modern(t, "B", carrying(goodFood), status(`"exhaustion": 1`))), 2)

	supplies := carrying(`{"name": "canned beans", "spoiled": true, "count": 2}`,
		`{"name": "water bottle", "count": 3}`)
	sick := modern(t, "C", supplies, status(`"exhaustion": 2`))
	is(t, liveADay(t, sick, 12), 4)
	is(t, liveADay(t, sick, 13, 13), 3) // a whole meal, but spoiled again
	is(t, liveADay(t, sick), 2)         // no food, and so nothing spoiled
}

func Test2026_8_2_SleepTakesOffOnlyWhatSpoiledSuppliesAdded(t *testing.T) {
	for _, c := range []struct {
		before       int
		faces        []int
		added, after int
	}{
		{2, []int{1}, 2, 1},
		{3, []int{1}, 1, 2},
		{4, []int{1, 1}, 0, 3},
	} {
		sick := modern(t, "A", carrying(spoiledFood, goodDrink), status(fmt.Sprint(`"exhaustion": `, c.before)))
		is(t, liveADay(t, sick, c.faces...), 4)
		is(t, sick.Status.Sickness, c.added)
		ration, err := sheet.MakeItem(sick.Rules(), "ration", 1, nil)
		ok(t, err)
		sick.Put(ration, sheet.Place{})
		is(t, liveADay(t, sick), c.after)
	}
}

func Test2026_8_3_SkippedNights(t *testing.T) {
	c := modern(t, "A", carrying(goodFood, goodDrink))
	ok(t, camp.Sleep(now(t), party(c), camp.Menu{}, true))
	is(t, now(t).Test(c, rules.Dexterity).HasDisadvantage(), false)
	ok(t, camp.Sleep(now(t, 15), party(c), camp.Menu{}, true))
	is(t, c.Status.Exhaustion, 2)
	ok(t, camp.Sleep(now(t, 14), party(c), camp.Menu{}, true))
	shows(t, "1 0", c.Status.Exhaustion, c.Status.NightsAwake)
}

func Test2026_8_4_ExhaustionAddsUp(t *testing.T) {
	describe := func(test Test) string { return fmt.Sprint(test.Bonus(), " ", test.HasDisadvantage()) }
	for level, want := range []string{
		"0 false|0 false|0 false|0 false|0 false|30",
		"0 true|0 false|0 false|0 false|0 false|30",
		"0 true|-1 false|0 false|-1 false|0 false|30",
		"0 true|-1 false|0 false|-1 false|0 false|15",
		"0 true|-1 true|0 true|-1 false|0 false|15",
	} {
		c := modern(t, "A", status(fmt.Sprint(`"exhaustion": `, level)))
		r := now(t)
		is(t, strings.Join([]string{
			describe(r.Test(c, rules.Investigation)),
			describe(r.Test(c, rules.Stealth)),
			describe(r.Test(c, rules.Strength)),
			describe(r.PlainTest(c, rules.Attacks, rules.Guns)),
			describe(r.DodgeTest(c)),
			fmt.Sprint(c.Speed()),
		}, "|"), want)
	}
}

func Test2026_8_5_TheGMAddsExhaustion(t *testing.T) {
	c := modern(t, "A", status(`"exhaustion": 3`))
	ok(t, now(t).Worsen(c, ExhaustionName))
	ok(t, now(t).Worsen(c, ExhaustionName))
	is(t, c.Status.Exhaustion, 4)
	ok(t, now(t).Relieve(c, ExhaustionName))
	refused(t, now(t).Relieve(c, ExhaustionName), fault.NothingToDo)
}

func Test2026_8_6_ADayIsCareAMealAndANight(t *testing.T) {
	c := modern(t, "A", body(`"torso": {"cp": 1}`), carrying(goodFood, `{"name": "water bottle"}`))
	r := now(t, 10)
	plan := camp.Schedule{
		Days:   5,
		Care:   Treatment{Medic: c, Quality: rules.Standard},
		StopOn: []camp.Stop{camp.StopShort},
	}
	stay, err := camp.Downtime(r, party(c), plan)
	ok(t, err)
	shows(t, "2 short false", stay.Days, stay.Stopped, stay.MidDay)
	shows(t, "tended ate drank slept", r.Log.Changes()[0].Type, r.Log.Changes()[1].Type, r.Log.Changes()[2].Type,
		r.Log.Changes()[3].Type)
	shows(t, "7 7", torso(c).CP, c.DaysOf(rules.Food))
}
