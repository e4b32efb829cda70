package roll_test

import (
	"testing"

	. "jasci/roll"
	"jasci/roll/camp"
	"jasci/roll/gear"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func TestRule1_1_RollsUseModifiers(t *testing.T) {
	for score, want := range map[string]int{"12": 10, "13": 11, "24": 11, "25": 12, "100": 18} {
		r := With(t, 10)
		OK(t, r.Check(Party(Who(t, "A", "mar=10", Skills(`"guns": `+score))), rules.Guns, nil))
		Is(t, r.Log.Checks()[0].Total, want)
	}
}

func TestRule1_2_ACheckMeetsItsDC(t *testing.T) {
	for _, c := range []struct {
		face, dc int
		want     bool
	}{{13, 15, true}, {12, 15, false}, {20, 23, false}, {1, 3, true}} {
		r := With(t, c.face)
		OK(t, r.Check(Party(Who(t, "A", "str=5")), rules.Strength, &c.dc))
		Is(t, *r.Success, c.want)
	}
}

func TestRule1_4_AdvantageNeitherStacksNorSurvivesDisadvantage(t *testing.T) {
	const twice = `"food_poisoning": true, "nights_awake": 2`
	for _, c := range []struct {
		status string
		adjust Adjust
		faces  []int
		want   int
	}{
		{"", Adjust{Advantage: true}, []int{4, 17}, 17},
		{twice, Adjust{Disadvantage: true}, []int{17, 4}, 4},
		{twice, Adjust{Advantage: true}, []int{9}, 9},
	} {
		r := With(t, c.faces...)
		r.Adjust = c.adjust
		OK(t, r.Check(Party(Who(t, "A", Status(c.status))), rules.Strength, nil))
		Is(t, r.Log.Checks()[0].Natural, c.want)
	}
	dropped := request(Melee, Who(t, "A", Status(twice)), Who(t, "D"))
	Is(t, *attack(t, dropped, 20, 19, 19).Hit, false) // disadvantage discards the 20, so it is no automatic hit
}

func TestRule1_5_DisadvantageIsForD20sOnly(t *testing.T) {
	sick := Status(`"food_poisoning": true`)
	a := attack(t, request(Ranged, Who(t, "A", sick, Carrying(rifle)), Who(t, "D", sick)).InMode(rules.Burst), 19,
		18, 9, 2, 1, 7)
	Shows(t, "18 2 7", a.Attack.Natural, a.Defense.Natural, a.Damage)
}

func hurt(t *testing.T, c *sheet.Character, w Hurting) *sheet.Character {
	t.Helper()
	OK(t, With(t).Hurt(c, w))
	return c
}

func TestRule4_1_DamageStopsAtZero(t *testing.T) {
	Shows(t, "[8 7 7 7 7 5 5 5 5 5]", CP(Who(t, "A"), rules.PartSet(1<<rules.NumParts-1).Parts()...))
	Is(t, Torso(hurt(t, Who(t, "A"), Hurting{Damage: 7})), sheet.Part{CP: 1, Max: 8})
	Is(t, Torso(hurt(t, Who(t, "A"), Hurting{Damage: 99})).CP, 0)
	c := Who(t, "A", Body(`"torso": {"crisis": 2, "tended": "poor"}`))
	Is(t, hurt(t, c.Clone(), Hurting{Explosive: true}).Body, c.Body)
}

func TestRule4_2_Crisis(t *testing.T) {
	c := hurt(t, Who(t, "A"), Hurting{Damage: 8, Cause: "fall"})
	Is(t, Torso(c), sheet.Part{Max: 8, Crisis: 3, Cause: "fall"})
	Is(t, hurt(t, c.Clone(), Hurting{Damage: 1}).Body.Dead, true)
	Is(t, hurt(t, c.Clone(), Hurting{Damage: 9, At: rules.Head}).Body.Dead, false)
	for _, dead := range []bool{false, false, true} {
		With(t).Pass(c, Turn)
		Is(t, c.Body.Dead, dead)
	}
}

func TestRule4_3_ABurstIsOneInjury(t *testing.T) {
	d := Who(t, "D")
	attack(t, request(Ranged, Who(t, "A", Carrying(rifle)), d).InMode(rules.Burst), 20, 5, 3, 8, 8, 8)
	Shows(t, "false 3 gunshot", d.Body.Dead, Torso(d).Crisis, Torso(d).Cause)
	d = Who(t, "D")
	attack(t, request(Ranged, Who(t, "A", Carrying(rifle, offGlock)), d).WithBothHands(), 20, 5, 8, 20, 20, 5, 1)
	Is(t, d.Body.Dead, true)
}

func TestRule4_4_NewDamageEndsTending(t *testing.T) {
	const stable = `"torso": {"cp": 0, "tended": "well"}`
	Is(t, Torso(hurt(t, Who(t, "A", Body(stable)), Hurting{Damage: 1})), sheet.Part{Max: 8, Crisis: 3, Cause: "injury"})
	hungry := Who(t, "A", Body(stable))
	OK(t, camp.Eat(With(t), Party(hungry), camp.Menu{}))
	Is(t, Torso(hungry), sheet.Part{Max: 8, Crisis: 3, Cause: "starvation", Tended: rules.Well})
}

func TestRule4_5_ExplosionsDestroy(t *testing.T) {
	blast := func(part rules.Part, damage int, members ...string) *sheet.Character {
		return hurt(t, Who(t, "A", members...), Hurting{Damage: damage, At: part, Explosive: true})
	}
	Shows(t, "false true true", blast(rules.Head, 4).Body.Dead, blast(rules.Head, 5).Body.Dead,
		blast(rules.Torso, 8).Body.Dead)
	Is(t, blast(rules.Head, 1, Body(`"left_leg": {"cp": 0}`)).Body.Parts[rules.LeftLeg].Destroyed, false)

	c := blast(rules.RightArm, 7, Carrying(Bat, offKnife), Body(`"right_hand": {"crisis": 1}`))
	for part := range rules.Part(rules.NumParts) {
		Is(t, c.Body.Parts[part].Gone(), part == rules.RightArm || part == rules.RightHand)
	}
	Shows(t, "[right_arm] false", c.Body.Crises().Parts(), c.Body.Dead)
	Shows(t, "[1 baseball bat (loose) 1 knife (off hand)]", Inventory(c))
	Refused(t, gear.Equip(With(t), c, gear.Lot{Item: "bat"}, sheet.MainHand), fault.DestroyedPart)
	refusedPlan(t, request(Melee, Who(t, "B"), c).AimedAt(rules.RightHand), fault.DestroyedPart)
	Shows(t, "[6 5 6 6]",
		CP(hurt(t, c, Hurting{Damage: 6, Spread: spread(t, "blast")}), rules.Torso, rules.LeftArm, rules.LeftLeg,
			rules.RightLeg))

	OK(t, With(t, 18).Treat(Treatment{Medic: c, Patient: c, Quality: rules.Well}))
	OK(t, camp.Sleep(With(t), Party(c), camp.Menu{}, false))
	Shows(t, "[0 0] []", CP(c, rules.RightArm, rules.RightHand), c.Body.Crises().Parts())
}

func TestRule4_6_CrisisActsAndTheDeadDoNot(t *testing.T) {
	dying := Who(t, "A", Body(`"torso": {"crisis": 1}`))
	dead := Who(t, "D", Status(`"dead": true`))
	Is(t, *attack(t, request(Melee, dying, Who(t, "B")).Doing("1"), 9, 8).Hit, true)
	refusedPlan(t, request(Melee, dead, dying), fault.Dead)
	refusedPlan(t, request(Grapple, dying, dead), fault.Dead)
	Refused(t, With(t).Treat(Treatment{Medic: dying, Patient: dead, Quality: rules.Poor}), fault.Dead)
	Refused(t, With(t).Check(Party(dead), rules.Guns, nil), fault.Dead)
}

func TestTreatmentTable(t *testing.T) {
	for _, c := range []struct {
		quality rules.Quality
		face    int
		want    string
	}{
		{rules.Well, 18, "true 1 0 well"}, {rules.Well, 17, "false 0 2"},
		{rules.Standard, 15, "true 0 0 standard"}, {rules.Standard, 14, "false 0 2"},
		{rules.Poor, 10, "false 0 2 poor"}, {rules.Poor, 9, "false 0 2"},
	} {
		r := With(t, c.face)
		p := Who(t, "P", Body(`"torso": {"crisis": 2}`))
		OK(t, r.Treat(Treatment{Medic: Who(t, "M"), Patient: p, Quality: c.quality}))
		Shows(t, c.want, *r.Success, Torso(p).CP, Torso(p).Crisis, Torso(p).Tended)
	}
}

func TestRule5_1_SuppliesAndChoiceOfPart(t *testing.T) {
	const bandage = `{"name": "bandage"}`
	m := Who(t, "M", Skills(`"medicine": 13`), Carrying(bandage))
	p := Who(t, "P", Body(`"torso": {"cp": 1}`), Carrying(bandage))
	for _, c := range []struct{ supplies, want string }{{"", "2 1 1"}, {"band", "4 0 1"}, {"band", "4 0 0"}} {
		r := With(t, 1)
		OK(t, r.Treat(Treatment{Medic: m, Patient: p, Quality: rules.Standard, Supplies: c.supplies}))
		Shows(t, c.want, r.Log.Checks()[0].Total, len(m.Inventory), len(p.Inventory))
	}
	Refused(t, With(t).Treat(Treatment{Medic: m, Patient: p, Quality: rules.Standard, Supplies: "band"}),
		fault.UnknownName)
	Refused(t, With(t).Treat(Treatment{Medic: m, Patient: p, Quality: rules.Standard, At: new(rules.Head)}),
		fault.NothingToDo)

	p = Who(
		t,
		"P",
		Body(
			`"torso": {"cp": 1, "tended": "poor"}, "left_leg": {"cp": 6}, "right_leg": {"cp": 2}, "left_arm": {"cp": 2},
		"right_arm": {"crisis": 3}, "left_foot": {"destroyed": true}, "head": {"crisis": 1}`,
		),
	)
	Shows(t, "[head right_arm right_leg left_arm left_leg]", UncaredFor(&p.Body))
}

func TestRule5_2_BetterTendingStays(t *testing.T) {
	p := Who(t, "P", Body(`"torso": {"cp": 6, "tended": "standard"}`))
	for _, c := range []struct {
		try  rules.Quality
		face int
		want rules.Quality
	}{{rules.Well, 17, rules.Standard}, {rules.Poor, 20, rules.Standard}, {rules.Well, 18, rules.Well}} {
		OK(t, With(t, c.face).Treat(Treatment{Medic: p, Patient: p, Quality: c.try}))
		Is(t, Torso(p).Tended, c.want)
	}
	OK(t, camp.Rest(With(t), Party(p)))
	Is(t, Torso(p), sheet.Part{CP: 8, Max: 8})
}

func TestRule8_4_OneSkippedNight(t *testing.T) {
	c := Who(t, "A", Body(`"torso": {"cp": 1, "tended": "well"}`))
	OK(t, camp.Sleep(With(t), Party(c), camp.Menu{}, true))
	Shows(t, "1 1", c.Status.NightsAwake, Torso(c).CP)
	var dulled []rules.Trait
	for trait := range rules.Trait(rules.NumTraits) {
		if test := With(t).PlainTest(c, rules.Checks, trait); test.HasDisadvantage() {
			dulled = append(dulled, trait)
		}
	}
	Shows(t, "[dexterity perception lockpick sleight_of_hand stealth investigation]", dulled)
	Shows(t, "[tired]", attack(t, request(Melee, Who(t, "B"), c), 1, 9, 9).Defense.Disadvantage)
	Shows(t, "[]", attack(t, request(Melee, Who(t, "B"), c).MetBy(rules.Block), 1, 9).Defense.Disadvantage)
}

func TestRule8_6_ExertionCostsNothing(t *testing.T) {
	c := Who(t, "A", Carrying(`{"name": "ration"}`, `{"name": "water bottle"}`))
	attack(t, request(Melee, c, Who(t, "D")).But(func(q *Request) { q.Attacker.Moving = true }), 1, 20)
	before := c.Snapshot()
	With(t).Pass(c, Turn)
	Is(t, c.Snapshot() == before, true)
}
