package roll_test

import (
	"testing"

	. "jasci/roll"
	"jasci/roll/dice"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

const (
	plainGun = `{"name": "Uzi", "damage": "1d3", "hand": "main"}`
	twoClubs = `{"name": "club", "kind": "melee", "damage": "1", "hand": "main"},
		{"name": "club", "kind": "melee", "damage": "1", "hand": "off"}`
)

// sturdy returns a defender tough enough that no blow in these tests wounds
// them mortally.
func sturdy(t *testing.T, members ...string) *sheet.Character {
	return WhoRevised(t, "D", append(members, Body(`"torso": {"max": 90}, "head": {"max": 90}`))...)
}

func Test2026_6_1_HeldTargets(t *testing.T) {
	for part, want := range map[rules.Part][2]int{rules.Torso: {0, 0}, rules.LeftArm: {-1, 0}, rules.Head: {-4, -2}} {
		free := attack(t, request(Melee, WhoRevised(t, "A"), sturdy(t)).AimedAt(part), 5, 19)
		held := attack(t, request(Melee, WhoRevised(t, "A"), sturdy(t, Status(heldByA))).AimedAt(part), 5, 5, 19)
		Is(t, [2]int{free.Attack.Total - 5, held.Attack.Total - 5}, want)
	}
	refusedPlan(t, request(Melee, WhoRevised(t, "A")).AimedAt(rules.LeftFoot), fault.UnknownName)
}

func Test2026_6_2_LimbBlocks(t *testing.T) {
	for face, want := range map[int]Verdict{3: Miss, 4: LimbHit, 8: LimbHit, 9: Hit} {
		blocker := sturdy(t, "con=10", Skills(`"unarmed": 10`))
		Is(t, attack(t, request(Melee, WhoRevised(t, "A"), blocker).Doing("1").MetBy(rules.Block), face, 2).Verdict,
			want)
	}
}

func Test2026_6_3_BlockingWithTwoWeapons(t *testing.T) {
	for score, want := range map[string]int{"9": 10, "10": 13} {
		blocker := sturdy(t, Skills(`"melee_weapons": `+score), Carrying(twoClubs))
		Is(t, attack(t, request(Melee, WhoRevised(t, "A"), blocker).MetBy(rules.Block), 2, 10).Defense.Total, want)
	}
}

func Test2026_6_4_WhoCannotDodge(t *testing.T) {
	for _, state := range []string{heldByA, `"effects": ["prone"]`, `"effects": ["restrained"]`} {
		pinned := sturdy(t, Status(state))
		refusedPlan(t, request(Melee, WhoRevised(t, "A"), pinned).MetBy(rules.Dodge), fault.NotAllowed)
		plan, err := WithRevised(t).Plan(request(Melee, WhoRevised(t, "A"), pinned).Request)
		OK(t, err)
		Is(t, plan.FirstStyle(), LimbBlock)
	}
	armless := WhoRevised(t, "D", Status(`"effects": ["prone"]`), Body(`"left_arm": {"cp": 0}, "right_arm": {"max": 0}`))
	Is(t, attack(t, request(Melee, WhoRevised(t, "A"), armless), 2, 9).Style, Passive)

	req := request(Melee, WhoRevised(t, "A", Carrying(twoClubs)), sturdy(t)).WithBothHands()
	req.Defenders[0].Dodges = OneDodge
	blows := fight(t, WithRevised(t, 2, 9, 2, 2, 9), req)
	Shows(t, "dodge limb_block", blows[0].Style, blows[1].Style)
}

func Test2026_6_5_ANaturalOneDoublesAHeadHit(t *testing.T) {
	const helmet = `{"name": "pot", "armor": 1, "covers": ["head"], "worn": true}`
	for _, kind := range []Kind{Melee, Ranged, Thrown} {
		for defense, want := range map[int]int{1: 5, 2: 2} {
			d := sturdy(t, Carrying(helmet))
			Is(t, attack(t, request(kind, WhoRevised(t, "A"), d).Doing("3").AimedAt(rules.Head), 19, defense).Damage,
				want)
			Is(t, d.Body.Dead, false)
		}
	}
	Is(t, attack(t, request(Melee, WhoRevised(t, "A"), sturdy(t)).Doing("3"), 19, 1).Damage, 3)
}

func Test2026_6_6_BulletsByMargin(t *testing.T) {
	for mode, bullets := range map[rules.Mode]map[int]int{
		rules.Single: {1: 1, 19: 1},
		rules.Burst:  {0: 0, 1: 1, 4: 1, 5: 2, 9: 2, 10: 3, 19: 3},
		rules.Auto:   {3: 1, 4: 2, 19: 5, 20: 6, 28: 6},
	} {
		for margin, want := range bullets {
			r := WithRevised(t, 10, 10)
			r.Adjust.Bonus = margin - Revised.Mode[mode].ToHit
			Is(t, fight(t, r, request(Ranged, WhoRevised(t, "A"), sturdy(t)).Doing("1").InMode(mode))[0].Bullets, want)
		}
	}
	lucky := request(Ranged, WhoRevised(t, "A"), sturdy(t)).Doing("1").InMode(rules.Auto)
	Is(t, attack(t, lucky, 20, 20).Bullets, 1)
}

func TestADefendLineLandsBulletsByMarginToo(t *testing.T) {
	one := dice.Must("1")
	in := &Incoming{Kind: Ranged, Total: 15, Mode: rules.Burst, Damage: []*dice.Expr{one, one, one}}
	for defense, want := range map[int]int{11: 1, 10: 2, 5: 3} {
		r := WithRevised(t, defense)
		plan, err := r.PlanDefense(Fighter{Character: sturdy(t)}, in, Guarding{})
		OK(t, err)
		r.Attack(plan)
		Is(t, r.Log.Attacks()[0].Damage, want)
	}
}

func Test2026_6_7_PointBlank(t *testing.T) {
	pointBlank := func(shooter, target *sheet.Character) draft {
		return request(Ranged, shooter, target).But(func(q *Request) { q.Range = rules.AtBand(rules.PointBlank) })
	}
	const knife = `{"name": "knife", "hand": "off"}`
	held := sturdy(t, Status(heldByA))
	Is(t, attack(t, pointBlank(WhoRevised(t, "A", Carrying(plainGun)), held), 2, 2, 20).Attack.Total, 17)
	refusedPlan(t, pointBlank(WhoRevised(t, "A", Carrying(plainGun, knife)), held), fault.NotAllowed)
	refusedPlan(t, pointBlank(WhoRevised(t, "B", Carrying(plainGun)), held), fault.NotAllowed)
	refusedPlan(t, pointBlank(WhoRevised(t, "A", Carrying(plainGun)), sturdy(t)), fault.NotAllowed)
}

func Test2026_6_8_Aim(t *testing.T) {
	c := WhoRevised(t, "A")
	OK(t, WithRevised(t).Aim(c))
	Refused(t, WithRevised(t).Aim(c), fault.NothingToDo)
	Is(t, attack(t, request(Melee, c, sturdy(t)), 5, 19).Attack.Total, 5)
	shots := fight(t, WithRevised(t, 5, 19, 5, 5, 19), request(Ranged, c, sturdy(t)).Doing("1").WithBothHands())
	Shows(t, "7 5 false", shots[0].Attack.Total, shots[1].Attack.Total, IsAiming(c))

	OK(t, WithRevised(t).Aim(c))
	running := request(Ranged, c, sturdy(t)).Doing("1").But(func(q *Request) { q.Attacker.Moving = true })
	Is(t, attack(t, running, 5, 19).Attack.Total, 3)
	Refused(t, With(t).Aim(Who(t, "A")), fault.NotAllowed)
}

func Test2026_6_9_Jams(t *testing.T) {
	c := WhoRevised(t, "A", "per=60", "int=12", Carrying(plainGun))
	gun := c.Held(sheet.MainHand)
	shot := attack(t, request(Ranged, c, sturdy(t)).InMode(rules.Burst), 1, 2)
	Shows(t, "miss jammed 3", shot.Verdict, gun.Jam, gun.Magazine-gun.Loaded)
	refusedPlan(t, request(Ranged, c, sturdy(t)), fault.NotAllowed)
	near(t, "a jam", WithRevised(t).UnjamOdds(c, gun).Success, 19.0/20)
	for _, step := range []struct {
		face int
		want sheet.Jam
	}{{1, sheet.Fouled}, {4, sheet.Fouled}, {5, sheet.Clear}} {
		WithRevised(t, step.face).Unjam(c, gun)
		Is(t, gun.Jam, step.want)
	}

	novice := WhoRevised(t, "B", Carrying(`{"name": "Uzi", "jam": "jammed"}`))
	for face, want := range []sheet.Jam{sheet.Jammed, sheet.Clear} {
		WithRevised(t, 4+face).Unjam(novice, novice.Inventory[0])
		Is(t, novice.Inventory[0].Jam, want)
	}
	bow := request(Ranged, c, sturdy(t)).Doing("1").But(func(q *Request) { q.Class = new(rules.Bow) })
	Is(t, attack(t, bow, 1, 2).Verdict, Hit)
}

func Test2026_6_10_HandsForAGrapple(t *testing.T) {
	for _, held := range []string{plainGun, `{"name": "Uzi", "hand": "off"}`, twoClubs} {
		refusedPlan(t, request(Grapple, WhoRevised(t, "A", Carrying(held)), sturdy(t)), fault.NotAllowed)
	}
	Is(t, *attack(t, request(Grapple, WhoRevised(t, "A", Carrying(Bat)), sturdy(t)), 9, 2).Hit, true)
}

func Test2026_6_11_Grenades(t *testing.T) {
	thrower := WhoRevised(t, "A", "str=4", Skills(`"explosives": 90`))
	throw := func(defenders ...*sheet.Character) draft {
		return request(Thrown, thrower, defenders...).Doing("7").Exploding()
	}
	req := throw(sturdy(t), sturdy(t, Status(heldByA)), sturdy(t, Carrying(Vest)), sturdy(t))
	req.Defenders[3].Cover = rules.TotalCover
	caught := fight(t, WithRevised(t, 9, 10, 11, 9, 2), req)
	Shows(t, "7 3 1 0", caught[0].Damage, caught[1].Damage, caught[2].Damage, caught[3].Damage)

	wide := attack(t, throw(sturdy(t)), 8, 6, 3)
	Shows(t, "false &{30 east true} 0", *wide.Hit, wide.Scatter, wide.Damage)
	r := WithRevised(t, 20, 2)
	r.Adjust.Bonus = -15
	Is(t, fight(t, r, throw(sturdy(t)))[0].Damage, 7)
}

func Test2026_6_12_Launchers(t *testing.T) {
	fire := func() draft { return request(Ranged, WhoRevised(t, "A"), sturdy(t), sturdy(t)).Doing("7").Launched() }
	missed := fight(t, WithRevised(t, 10, 10), fire())
	Shows(t, "1 miss", len(missed), missed[0].Verdict)
	caught := fight(t, WithRevised(t, 10, 9, 11, 10), fire())
	Shows(t, "9 11 3 7", caught[0].Defense.Total, caught[0].Evasion.Total, caught[0].Damage, caught[1].Damage)
}

func Test2026OddsMatchEnumeration(t *testing.T) {
	const smallGrenade = `{"name": "Bomb", "kind": "explosive", "damage": "1d4", "splash": "1d2", "radius": 14}`
	frail := func(more ...string) *sheet.Character {
		return WhoRevised(t, "D", append(more, Body(`"torso": {"cp": 2}, "head": {"cp": 3}, "left_arm": {"cp": 1}`))...)
	}
	gunner := func() *sheet.Character { return WhoRevised(t, "A", "per=20", Carrying(plainGun)) }
	plain := func(more ...string) *sheet.Character { return WhoRevised(t, "A", more...) }
	for name, req := range map[string]draft{
		"limb block":        request(Melee, plain(Carrying(Bat)), frail()).MetBy(rules.Block).AimedAt(rules.Head),
		"burst at the head": request(Ranged, gunner(), frail()).AimedAt(rules.Head).InMode(rules.Burst),
		"automatic fire":    request(Ranged, gunner(), frail(Carrying(Vest))).Doing("1d2+1").InMode(rules.Auto),
		"grenade": request(Thrown, plain(), frail()).
			Doing("1d4").Exploding().AimedAt(rules.Head).SpreadOver(spread(t, "blast")),
		"a grenade that scatters near": request(Thrown, plain(Carrying(smallGrenade)), frail()).AimedAt(rules.Head),
		"launcher":                     request(Ranged, plain(), frail()).Doing("1d3").Launched().AimedAt(rules.Head),
		"dual": request(Melee, plain(Status(heldByA)), frail(Status(heldByA))).
			Doing("1d2").WithBothHands(),
	} {
		t.Run(name, func(t *testing.T) { matchesEnumeration(t, req) })
	}
}
