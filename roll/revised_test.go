package roll_test

import (
	"fmt"
	"strings"
	"testing"

	. "jasci/roll"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// The tests here and in revisedcombat_test.go are numbered after the rules in
// docs/rules-2026.md.

func wound(t *testing.T, c *sheet.Character, at rules.Part, damage int) {
	t.Helper()
	OK(t, WithRevised(t).Hurt(c, Hurting{At: at, Damage: damage}))
}

func Test2026_4_1_ACrisisMakesHeadAndTorsoFatal(t *testing.T) {
	c := WhoRevised(t, "A")
	wound(t, c, rules.Torso, 8)
	wound(t, c, rules.LeftArm, 1)
	Shows(t, "3 false", Torso(c).Crisis, c.Body.Dead)
	wound(t, c, rules.Head, 1)
	Is(t, c.Body.Dead, true)

	both := WhoRevised(t, "B")
	OK(t, WithRevised(t).Hurt(both, Hurting{Damage: 16, Spread: spread(t, "head,torso")}))
	Shows(t, "[torso head] false", both.Body.Crises().Parts(), both.Body.Dead)
	Refused(t, WithRevised(t).Hurt(WhoRevised(t, "C"), Hurting{Damage: 1, At: rules.LeftHand}), fault.UnknownName)
}

func Test2026_4_2_LimbsBleed(t *testing.T) {
	c := WhoRevised(t, "A")
	for _, want := range []string{"0 []", "1 [left_leg]", "2 [left_leg]"} {
		wound(t, c, rules.LeftLeg, max(1, c.Body.Parts[rules.LeftLeg].CP-1))
		Shows(t, want, c.Body.Bleeding, c.Crippled().Parts())
	}
	Is(t, c.Body.Crises(), 0)
	OK(t, WithRevised(t).Hurt(c, Hurting{Damage: 40, Spread: spread(t, "left_leg,right_leg")}))
	Is(t, c.Body.Bleeding, 4)
}

func Test2026_4_3_BleedingFollowsTheCountdown(t *testing.T) {
	c := WhoRevised(t, "A", Status(`"bleeding": 4`))
	WithRevised(t).Pass(c, Turn)
	WithRevised(t).Pass(c, Turn)
	Shows(t, "0 3 bleeding false", Torso(c).CP, Torso(c).Crisis, Torso(c).Cause, c.Body.Dead)
	WithRevised(t).Pass(c, Turn)
	Is(t, c.Body.Dead, true)

	burning := WhoRevised(t, "B", Body(`"head": {"crisis": 3}`), Status(`"bleeding": 1, "effects": ["burning"]`))
	WithRevised(t).Pass(burning, Turn) // the character dies before the fire's damage is rolled
	Is(t, burning.Body.Dead, true)
}

func Test2026_4_4_CrippledArms(t *testing.T) {
	c := WhoRevised(t, "A", Carrying(`{"name": "Glock 17", "hand": "main", "loaded": 0}`, `{"name": "9mm round"}`))
	wound(t, c, rules.LeftArm, 7)
	Is(t, c.Held(sheet.MainHand).Name, "Glock 17")
	Is(t, *attack(t, request(Melee, WhoRevised(t, "B"), c).MetBy(rules.Block), 2, 9).Limb, rules.RightArm)
	wound(t, c, rules.RightArm, 7)
	Is(t, c.Held(sheet.MainHand), nil)
	Refused(t, WithRevised(t).Reload(c, "glock"), fault.NotAllowed)
	refusedPlan(t, request(Grapple, c, WhoRevised(t, "B")), fault.NotAllowed)
	Is(t, attack(t, request(Melee, c, WhoRevised(t, "B")), 2, 9).Weapon, BareHands)

	worm := WhoRevised(t, "W", Body(`"left_leg": {"max": 0}, "right_leg": {"max": 0}`))
	refusedPlan(t, request(Melee, c, worm).AimedAt(rules.LeftLeg), fault.DestroyedPart)
	OK(t, WithRevised(t).Hurt(worm, Hurting{Damage: 6, Spread: spread(t, "blast")}))
	Shows(t, "30 0 [6 5 5]", worm.Speed(), worm.Body.Bleeding, CP(worm, rules.Torso, rules.LeftArm, rules.RightArm))
}

func Test2026_4_4_ACrippledArmUsesNoWeapon(t *testing.T) {
	const rightArm, leftArm = `"right_arm": {"cp": 0}`, `"left_arm": {"cp": 0}`
	offHand := func(req *Request) { req.Offhand = true }
	for _, kind := range []Kind{Melee, Ranged, Thrown} {
		by := func(crippled string) draft {
			return request(kind, WhoRevised(t, "A", Body(crippled)), WhoRevised(t, "B")).Doing("1d6")
		}
		Shows(t, "[]", attack(t, by(leftArm), 2, 19).Attack.Disadvantage)
		Is(t, attack(t, by(rightArm), 2, 3, 19).Attack.Disadvantage[0], ByOffHand)
		refusedPlan(t, by(rightArm+","+leftArm), fault.NotAllowed)
		if kind == Thrown { // the checks below choose a hand, which a throw cannot do
			continue
		}
		refusedPlan(t, by(leftArm).But(offHand), fault.NotAllowed)
		refusedPlan(t, by(leftArm).WithBothHands(), fault.NotAllowed)
		refusedPlan(t, by(rightArm).WithBothHands(), fault.NotAllowed)
	}

	thrower := WhoRevised(t, "A", Body(rightArm), Carrying(`{"name": "javelin"}`))
	Is(t, attack(t, request(Thrown, thrower, WhoRevised(t, "B")), 2, 3, 19).Attack.Disadvantage[0], ByOffHand)

	kicker := WhoRevised(t, "A", Body(rightArm+","+leftArm))
	kick := request(Melee, kicker, WhoRevised(t, "B")).Doing("1d6").But(func(req *Request) { req.Unarmed = true })
	Is(t, attack(t, kick, 19, 2, 4).Damage, 4)

	hound := WhoRevised(t, "H", Body(`"left_arm": {"max": 0}, "right_arm": {"max": 0}`))
	Is(t, attack(t, request(Melee, hound, WhoRevised(t, "B")).Doing("1d6"), 19, 2, 4).Damage, 4)
}

func Test2026_4_5_CrippledLegs(t *testing.T) {
	for speed, want := range map[int]int{30: 15, 35: 15, 40: 20} {
		c := WhoRevised(t, "A", fmt.Sprint(`"speed": `, speed))
		wound(t, c, rules.LeftLeg, 7)
		Is(t, c.Speed(), want)
		wound(t, c, rules.RightLeg, 7)
		Is(t, c.Speed(), 5)
	}
}

func Test2026_4_6_ExplosionsDestroy(t *testing.T) {
	c := WhoRevised(t, "A")
	OK(t, WithRevised(t).Hurt(c, Hurting{Damage: 6, At: rules.LeftLeg, Explosive: true}))
	Is(t, c.Body.Parts[rules.LeftLeg].Destroyed, false)
	OK(t, WithRevised(t).Hurt(c, Hurting{Damage: 1, At: rules.LeftLeg, Explosive: true}))
	Is(t, c.Body.Bleeding, 1)
	OK(t, WithRevised(t).Heal(c, Healing{Full: true}))
	Shows(t, "[left_leg] 15", c.Crippled().Parts(), c.Speed())
	OK(t, c.Check())
}

func treatNow(t *testing.T, c *sheet.Character, quality rules.Quality, face int) *Resolver {
	t.Helper()
	r := WithRevised(t, face)
	OK(t, r.Treat(Treatment{Medic: WhoRevised(t, "M"), Patient: c, Quality: quality}))
	return r
}

func Test2026_5_1_TreatmentDCs(t *testing.T) {
	for quality, dc := range map[rules.Quality]int{rules.Poor: 5, rules.Standard: 10, rules.Well: 15} {
		c := WhoRevised(t, "A", Body(`"torso": {"cp": 1}`))
		Is(t, treatNow(t, c, quality, dc-1).HasFailed(), true)
		Is(t, treatNow(t, c, quality, dc).HasFailed(), false)
	}
}

func Test2026_5_2_WhatTreatmentEnds(t *testing.T) {
	dying := WhoRevised(t, "A", Body(`"head": {"crisis": 2}`))
	Is(t, treatNow(t, dying, rules.Poor, 20).HasFailed(), true)
	Is(t, treatNow(t, dying, rules.Standard, 10).HasFailed(), false)
	Shows(t, "[1] 0", CP(dying, rules.Head), dying.Body.Crises())

	maimed := WhoRevised(t, "B", Body(`"left_leg": {"destroyed": true}`), Status(`"bleeding": 3`))
	Is(t, treatNow(t, maimed, rules.Poor, 20).HasFailed(), true)
	Is(t, maimed.Body.Bleeding, 3)
	Is(t, treatNow(t, maimed, rules.Standard, 10).HasFailed(), false)
	Is(t, maimed.Body.Bleeding, 0)
}

func Test2026_5_3_BleedingIsTreatedFirst(t *testing.T) {
	c := WhoRevised(t, "A", Body(`"torso": {"crisis": 1}, "right_arm": {"cp": 0}, "right_leg": {"cp": 0}`),
		Status(`"bleeding": 2`))
	Is(t, *treatNow(t, c, rules.Standard, 10).Log.Checks()[0].Part, rules.RightLeg)
	Is(t, *treatNow(t, c, rules.Standard, 10).Log.Checks()[0].Part, rules.Torso)

	whole := WhoRevised(t, "B", Status(`"bleeding": 1`))
	treatNow(t, whole, rules.Standard, 10)
	Is(t, whole.Body.Bleeding, 0)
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
		c := WhoRevised(t, "A", Status(fmt.Sprint(`"exhaustion": `, level)))
		r := WithRevised(t)
		Is(t, strings.Join([]string{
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
	c := WhoRevised(t, "A", Status(`"exhaustion": 3`))
	OK(t, WithRevised(t).Worsen(c, ExhaustionName))
	OK(t, WithRevised(t).Worsen(c, ExhaustionName))
	Is(t, c.Status.Exhaustion, 4)
	OK(t, WithRevised(t).Relieve(c, ExhaustionName))
	Refused(t, WithRevised(t).Relieve(c, ExhaustionName), fault.NothingToDo)
}
