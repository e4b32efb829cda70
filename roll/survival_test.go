package roll_test

import (
	"testing"

	. "jasci/roll"
	"jasci/roll/camp"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func TestRule1_1_RollsUseModifiers(t *testing.T) {
	for score, want := range map[string]int{"12": 10, "13": 11, "24": 11, "25": 12, "100": 18} {
		r := with(t, 10)
		ok(t, r.Check(party(who(t, "A", "mar=10", skills(`"guns": `+score))), rules.Guns, nil))
		is(t, r.Log.Checks()[0].Total, want)
	}
}

func TestRule1_2_ACheckMeetsItsDC(t *testing.T) {
	for _, c := range []struct {
		face, dc int
		want     bool
	}{{13, 15, true}, {12, 15, false}, {20, 23, false}, {1, 3, true}} {
		r := with(t, c.face)
		ok(t, r.Check(party(who(t, "A", "str=5")), rules.Strength, &c.dc))
		is(t, *r.Success, c.want)
	}
}

func TestRule1_3_NamedDCs(t *testing.T) {
	shows(t, "[very_easy easy medium hard very_hard nearly_impossible] [5 10 15 20 25 30]",
		rules.Difficulties.Names, tables.Difficulty)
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
		r := with(t, c.faces...)
		r.Adjust = c.adjust
		ok(t, r.Check(party(who(t, "A", status(c.status))), rules.Strength, nil))
		is(t, r.Log.Checks()[0].Natural, c.want)
	}
	dropped := request(Melee, who(t, "A", status(twice)), who(t, "D"))
	is(t, *attack(t, dropped, 20, 19, 19).Hit, false) // the 20 was not the natural roll
}

func TestRule1_5_DisadvantageIsForD20sOnly(t *testing.T) {
	sick := status(`"food_poisoning": true`)
	a := attack(t, request(Ranged, who(t, "A", sick, carrying(rifle)), who(t, "D", sick)).InMode(rules.Burst), 19,
		18, 9, 2, 1, 7)
	shows(t, "18 2 7", a.Attack.Natural, a.Defense.Natural, a.Damage)
}

func hurt(t *testing.T, c *sheet.Character, w Wound) *sheet.Character {
	t.Helper()
	ok(t, with(t).Hurt(c, w))
	return c
}

func TestRule4_1_DamageStopsAtZero(t *testing.T) {
	shows(t, "[8 7 7 7 7 5 5 5 5 5]", cp(who(t, "A"), rules.PartSet(1<<rules.NumParts-1).Parts()...))
	is(t, torso(hurt(t, who(t, "A"), Wound{Damage: 7})), sheet.Part{CP: 1, Max: 8})
	is(t, torso(hurt(t, who(t, "A"), Wound{Damage: 99})).CP, 0)
	c := who(t, "A", body(`"torso": {"crisis": 2, "tended": "poor"}`))
	is(t, hurt(t, c.Clone(), Wound{Explosive: true}).Body, c.Body)
}

func TestRule4_2_Crisis(t *testing.T) {
	c := hurt(t, who(t, "A"), Wound{Damage: 8, Cause: "fall"})
	is(t, torso(c), sheet.Part{Max: 8, Crisis: 3, Cause: "fall"})
	is(t, hurt(t, c.Clone(), Wound{Damage: 1}).Body.Dead, true)
	is(t, hurt(t, c.Clone(), Wound{Damage: 9, At: rules.Head}).Body.Dead, false)
	for _, dead := range []bool{false, false, true} {
		with(t).Pass(c, Turn)
		is(t, c.Body.Dead, dead)
	}
}

func TestRule4_3_ABurstIsOneInjury(t *testing.T) {
	d := who(t, "D")
	attack(t, request(Ranged, who(t, "A", carrying(rifle)), d).InMode(rules.Burst), 20, 5, 3, 8, 8, 8)
	shows(t, "false 3 gunshot", d.Body.Dead, torso(d).Crisis, torso(d).Cause)
	d = who(t, "D")
	attack(t, request(Ranged, who(t, "A", carrying(rifle, offGlock)), d).WithBothHands(), 20, 5, 8, 20, 20, 5, 1)
	is(t, d.Body.Dead, true)
}

func TestRule4_4_NewDamageEndsTending(t *testing.T) {
	const stable = `"torso": {"cp": 0, "tended": "well"}`
	is(t, torso(hurt(t, who(t, "A", body(stable)), Wound{Damage: 1})), sheet.Part{Max: 8, Crisis: 3, Cause: "injury"})
	hungry := who(t, "A", body(stable))
	ok(t, camp.Eat(with(t), party(hungry), camp.Menu{}))
	is(t, torso(hungry), sheet.Part{Max: 8, Crisis: 3, Cause: "starvation", Tended: rules.Well})
}

func TestRule4_5_ExplosionsDestroy(t *testing.T) {
	blast := func(part rules.Part, damage int, members ...string) *sheet.Character {
		return hurt(t, who(t, "A", members...), Wound{Damage: damage, At: part, Explosive: true})
	}
	shows(t, "false true true", blast(rules.Head, 4).Body.Dead, blast(rules.Head, 5).Body.Dead,
		blast(rules.Torso, 8).Body.Dead)
	is(t, blast(rules.Head, 1, body(`"left_leg": {"cp": 0}`)).Body.Parts[rules.LeftLeg].Destroyed, false)

	c := blast(rules.RightArm, 7, carrying(bat, offKnife), body(`"right_hand": {"crisis": 1}`))
	for part := range rules.Part(rules.NumParts) {
		is(t, c.Body.Parts[part].Gone(), part == rules.RightArm || part == rules.RightHand)
	}
	shows(t, "[right_arm] false", c.Body.Crises().Parts(), c.Body.Dead)
	shows(t, "[1 baseball bat (loose) 1 knife (off hand)]", stock(c))
	refused(t, gear.Equip(with(t), c, gear.Lot{Item: "bat"}, sheet.MainHand), fault.DestroyedPart)
	refusedPlan(t, request(Melee, who(t, "B"), c).AimedAt(rules.RightHand), fault.DestroyedPart)
	shows(t, "[6 5 6 6]",
		cp(hurt(t, c, Wound{Damage: 6, Spread: spread(t, "blast")}), rules.Torso, rules.LeftArm, rules.LeftLeg,
			rules.RightLeg))

	ok(t, with(t, 18).Treat(Treatment{Medic: c, Patient: c, Quality: rules.Well}))
	ok(t, camp.Sleep(with(t), party(c), camp.Menu{}, false))
	shows(t, "[0 0] []", cp(c, rules.RightArm, rules.RightHand), c.Body.Crises().Parts())
}

func TestRule4_6_CrisisActsAndTheDeadDoNot(t *testing.T) {
	dying := who(t, "A", body(`"torso": {"crisis": 1}`))
	dead := who(t, "D", status(`"dead": true`))
	is(t, *attack(t, request(Melee, dying, who(t, "B")).Doing("1"), 9, 8).Hit, true)
	refusedPlan(t, request(Melee, dead, dying), fault.Dead)
	refusedPlan(t, request(Grapple, dying, dead), fault.Dead)
	refused(t, with(t).Treat(Treatment{Medic: dying, Patient: dead, Quality: rules.Poor}), fault.Dead)
	refused(t, with(t).Check(party(dead), rules.Guns, nil), fault.Dead)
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
		r := with(t, c.face)
		p := who(t, "P", body(`"torso": {"crisis": 2}`))
		ok(t, r.Treat(Treatment{Medic: who(t, "M"), Patient: p, Quality: c.quality}))
		shows(t, c.want, *r.Success, torso(p).CP, torso(p).Crisis, torso(p).Tended)
	}
}

func TestRule5_1_SuppliesAndChoiceOfPart(t *testing.T) {
	const bandage = `{"name": "bandage"}`
	m := who(t, "M", skills(`"medicine": 13`), carrying(bandage))
	p := who(t, "P", body(`"torso": {"cp": 1}`), carrying(bandage))
	for _, c := range []struct{ supplies, want string }{{"", "2 1 1"}, {"band", "4 0 1"}, {"band", "4 0 0"}} {
		r := with(t, 1)
		ok(t, r.Treat(Treatment{Medic: m, Patient: p, Quality: rules.Standard, Supplies: c.supplies}))
		shows(t, c.want, r.Log.Checks()[0].Total, len(m.Inventory), len(p.Inventory))
	}
	refused(t, with(t).Treat(Treatment{Medic: m, Patient: p, Quality: rules.Standard, Supplies: "band"}),
		fault.UnknownName)
	refused(t, with(t).Treat(Treatment{Medic: m, Patient: p, Quality: rules.Standard, At: new(rules.Head)}),
		fault.NothingToDo)

	p = who(
		t,
		"P",
		body(
			`"torso": {"cp": 1, "tended": "poor"}, "left_leg": {"cp": 6}, "right_leg": {"cp": 2}, "left_arm": {"cp": 2},
		"right_arm": {"crisis": 3}, "left_foot": {"destroyed": true}, "head": {"crisis": 1}`,
		),
	)
	shows(t, "[head right_arm right_leg left_arm left_leg]", UncaredFor(&p.Body))
}

func TestRule5_2_BetterTendingStays(t *testing.T) {
	p := who(t, "P", body(`"torso": {"cp": 6, "tended": "standard"}`))
	for _, c := range []struct {
		try  rules.Quality
		face int
		want rules.Quality
	}{{rules.Well, 17, rules.Standard}, {rules.Poor, 20, rules.Standard}, {rules.Well, 18, rules.Well}} {
		ok(t, with(t, c.face).Treat(Treatment{Medic: p, Patient: p, Quality: c.try}))
		is(t, torso(p).Tended, c.want)
	}
	ok(t, camp.Rest(with(t), party(p)))
	is(t, torso(p), sheet.Part{CP: 8, Max: 8})
}

func TestRule5_3_EachPartHealsByItsRow(t *testing.T) {
	wounds := body(
		`"torso": {"cp": 0, "tended": "well"}, "left_leg": {"cp": 1, "tended": "standard"}, "right_leg": {"cp": 1, "tended": "poor"},
		"left_arm": {"cp": 1}, "right_arm": {"cp": 6, "tended": "standard"}`,
	)
	parts := []rules.Part{rules.Torso, rules.LeftLeg, rules.RightLeg, rules.LeftArm, rules.RightArm}
	short := who(t, "A", wounds)
	long := who(t, "B", wounds)
	ok(t, camp.Rest(with(t), party(short)))
	ok(t, camp.Sleep(with(t), party(long), camp.Menu{}, false))
	shows(t, "[2 2 1 1 7] [8 4 2 1 7]", cp(short, parts...), cp(long, parts...))
}

func TestRule5_4_NobodyRestsInCrisis(t *testing.T) {
	for name, rest := range map[string]func(*Resolver, []*sheet.Character) error{
		"rest":  camp.Rest,
		"sleep": func(r *Resolver, p []*sheet.Character) error { return camp.Sleep(r, p, camp.Menu{}, false) },
		"skip":  func(r *Resolver, p []*sheet.Character) error { return camp.Sleep(r, p, camp.Menu{}, true) },
		"downtime": func(r *Resolver, p []*sheet.Character) error {
			_, err := camp.Downtime(r, p, camp.Schedule{Days: 1})
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			well := who(t, "A", body(`"head": {"cp": 1, "tended": "well"}`))
			dying := who(t, "B", body(`"head": {"crisis": 3}`), status(`"nights_awake": 1`),
				carrying(`{"name": "rotten meat"}`))
			refused(t, rest(with(t), party(well, dying)), fault.InCrisis)
			shows(t, "[1]", cp(well, rules.Head))
			ok(t, rest(forced(with(t)), party(well, dying)))
			shows(t, "false true 1", well.Body.Dead, dying.Body.Dead, len(dying.Inventory))
		})
	}
}

const (
	ration = `{"name": "ration"}`
	water  = `{"name": "water bottle"}`
	meat   = `{"name": "rotten meat"}`
	dirty  = `{"name": "dirty water"}`
)

func TestRule8_1_Hunger(t *testing.T) {
	for items, want := range map[string]string{ration + "," + water: "8 true", ration: "7 false", water: "7 false", vest: "6 false"} {
		r := with(t)
		c := who(t, "A", carrying(items))
		ok(t, camp.Eat(r, party(c), camp.Menu{}))
		shows(t, want, torso(c).CP, *r.Success)
	}
	last := who(t, "A", body(`"torso": {"cp": 1}`))
	ok(t, camp.Eat(with(t), party(last), camp.Menu{}))
	shows(t, "3 false", torso(last).Crisis, last.Body.Dead)
}

func TestRule8_2_OrderOfSuppliesAndPoisoning(t *testing.T) {
	c := who(t, "A", carrying(meat, `{"name": "apple"}`, ration, `{"name": "soda", "count": 9}`))
	pantry := who(t, "P", carrying(`{"name": "moldy bread"}`, `{"name": "rice"}`))
	r := with(t, 20, 20)
	var eaten []string
	for range 5 {
		ok(t, camp.Eat(r, party(c), camp.Menu{Pantry: pantry}))
	}
	for _, e := range r.Log.Changes() {
		if e.Type == Ate {
			eaten = append(eaten, e.Item)
		}
	}
	shows(t, "[apple ration rice rotten meat moldy bread]", eaten)

	for face, want := range map[int]bool{11: false, 10: true} {
		for _, skip := range []bool{false, true} {
			c := who(t, "A", "con=4", carrying(meat, dirty))
			ok(t, camp.Eat(with(t, face), party(c), camp.Menu{}))
			is(t, c.Status.FoodPoisoning, want)
			ok(t, camp.Sleep(with(t), party(c), camp.Menu{}, skip))
			is(t, c.Status.FoodPoisoning, false)
		}
	}
	picky := who(t, "A", carrying(meat, water))
	ok(t, camp.Eat(with(t), party(picky), camp.Menu{Food: "meat", NoSpoiled: true}))
	shows(t, "7 [1 rotten meat (loose)]", torso(picky).CP, stock(picky))
}

func TestSharingFeedsTheWeakestFirst(t *testing.T) {
	strong := who(t, "A", carrying(ration, water))
	weak := who(t, "B", body(`"torso": {"cp": 3}`))
	ok(t, camp.Eat(with(t), party(strong, weak), camp.Menu{Share: true}))
	shows(t, "6 3", torso(strong).CP, torso(weak).CP)
}

func TestRule8_3_SleepClearsTiredness(t *testing.T) {
	c := who(t, "A", status(`"nights_awake": 3`), body(`"torso": {"cp": 1, "tended": "standard"}`))
	ok(t, camp.Sleep(with(t), party(c), camp.Menu{}, false))
	shows(t, "0 4", c.Status.NightsAwake, torso(c).CP)
}

func TestRule8_4_OneSkippedNight(t *testing.T) {
	c := who(t, "A", body(`"torso": {"cp": 1, "tended": "well"}`))
	ok(t, camp.Sleep(with(t), party(c), camp.Menu{}, true))
	shows(t, "1 1", c.Status.NightsAwake, torso(c).CP)
	var dulled []rules.Trait
	for trait := range rules.Trait(rules.NumTraits) {
		if test := with(t).PlainTest(c, rules.Checks, trait); test.HasDisadvantage() {
			dulled = append(dulled, trait)
		}
	}
	shows(t, "[dexterity perception lockpick sleight_of_hand stealth investigation]", dulled)
	shows(t, "[tired]", attack(t, request(Melee, who(t, "B"), c), 1, 9, 9).Defense.Disadvantage)
	shows(t, "[]", attack(t, request(Melee, who(t, "B"), c).MetBy(rules.Block), 1, 9).Defense.Disadvantage)
}

func TestRule8_5_StayingAwake(t *testing.T) {
	for _, c := range []struct {
		status string
		faces  []int
		want   string
	}{
		{`"nights_awake": 1`, []int{13}, "true 2 1"},
		{`"nights_awake": 1`, []int{12}, "false 0 8"},
		{`"nights_awake": 2`, []int{20, 12}, "false 0 8"},
		{`"nights_awake": 1, "food_poisoning": true`, []int{13, 13}, "true 2 1"},
	} {
		r := with(t, c.faces...)
		a := who(t, "A", "wil=4", status(c.status), body(`"torso": {"cp": 1, "tended": "well"}`))
		ok(t, camp.Sleep(r, party(a), camp.Menu{}, true))
		shows(t, c.want, *r.Success, a.Status.NightsAwake, torso(a).CP)
	}
}

func TestRule8_6_ExertionCostsNothing(t *testing.T) {
	c := who(t, "A", carrying(ration, water))
	attack(t, request(Melee, c, who(t, "D")).But(func(q *Request) { q.Attacker.Moving = true }), 1, 20)
	before := c.Snapshot()
	with(t).Pass(c, Turn)
	is(t, c.Snapshot() == before, true)
}

func TestDowntimeStops(t *testing.T) {
	for _, c := range []struct {
		torso, items string
		stopOn       []camp.Stop
		faces        []int
		want         string
	}{
		{"8", `{"name": "ration", "count": 6}, {"name": "soda", "count": 6}`, nil, nil, "3 <nil> false true"},
		{"8", "", nil, nil, "2 crisis false false"},
		{"6", "", nil, nil, "1 crisis true false"},
		{"6", `{"name": "soda", "count": 6}`, nil, nil, "3 crisis false true"},
		{"8", ration + "," + water, []camp.Stop{camp.StopShort}, nil, "1 short false false"},
		{"8", meat + "," + water, []camp.Stop{camp.StopPoisoned}, []int{12}, "0 poisoned true false"},
	} {
		r := with(t, c.faces...)
		stay, err := camp.Downtime(r, party(who(t, "A", body(`"torso": {"cp": `+c.torso+`}`), carrying(c.items))),
			camp.Schedule{Days: 3, StopOn: c.stopOn})
		ok(t, err)
		shows(t, c.want, stay.Days, stay.Stopped, stay.MidDay, *r.Success)
	}
}

func TestDowntimeMedicTreatsBeforeEachNight(t *testing.T) {
	p := who(t, "P", body(`"head": {"cp": 1}`),
		carrying(`{"name": "ration", "count": 6}, {"name": "soda", "count": 6}, {"name": "bandage"}`))
	stay, err := camp.Downtime(with(t, 12, 15), party(p),
		camp.Schedule{Days: 3, Care: Treatment{Medic: who(t, "M"), Quality: rules.Standard, Supplies: "bandage"}})
	ok(t, err)
	shows(t, "[5] 6 4 []", cp(p, rules.Head), stay.Party[0].Ate, stay.Party[0].Healed, stock(p))
}
