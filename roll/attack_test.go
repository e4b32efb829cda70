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

// Tests are named for the numbered rules of docs/rules.md.

const (
	offKnife = `{"name": "knife", "hand": "off"}`
	rifle    = `{"name": "M4 Carbine", "hand": "main"}`
	offGlock = `{"name": "Glock 17", "hand": "off"}`
	grenade  = `{"name": "fragmentation grenade"}`
	heldByA  = `"grappled_by": "A"`
)

func duel(t *testing.T, kind Kind) draft {
	return request(kind, Who(t, "A"), Who(t, "D")).Doing("1")
}

func TestRule6_1_HigherHitsAndNaturalTwentyAlways(t *testing.T) {
	for _, c := range []struct {
		attack, defense, bonus int
		hit                    bool
	}{{11, 10, 0, true}, {10, 10, 0, false}, {20, 20, -9, true}, {19, 20, 1, false}, {1, 1, 1, true}} {
		r := With(t, c.attack, c.defense)
		r.Adjust.Bonus = c.bonus
		Is(t, *fight(t, r, duel(t, Melee))[0].Hit, c.hit)
		Is(t, *r.Success, c.hit)
	}
}

func TestRule6_2_PartMovementCoverAndTargetedArmor(t *testing.T) {
	for part, want := range []int{0, -1, -1, -1, -1, -2, -2, -2, -2, -4} {
		a := attack(
			t,
			request(Melee, Who(t, "A"), Who(t, "D", Carrying(Vest))).AimedAt(rules.Part(part)).But(func(q *Request) {
				q.Attacker.Moving = true
				q.Defenders[0].Stance = Stance{Moving: true, Cover: rules.HalfCover}
			}),
			10,
			10,
		)
		Is(t, a.Attack.Total, 10-2+want)
		Is(t, a.Defense.Total, 10+2+4+map[int]int{0: 2}[part])
	}
}

func TestRule6_3_ArmorAddsUpAndSoaksEachBullet(t *testing.T) {
	for grade, want := range map[string]int{"Light": 1, "medium": 2, "HEAVY": 3, "Very Heavy": 5} {
		d := Who(t, "D",
			Carrying(Vest, `{"name": "Plate (`+grade+`)", "worn": true, "covers": ["torso"]}`, `{"name": "bomb suit"}`))
		Is(t, d.Armor(rules.Torso), 2+want)
	}
	a := attack(t, request(Ranged, Who(t, "A", Carrying(rifle)), Who(t, "D", Carrying(Vest))).InMode(rules.Burst),
		20, 5, 3, 1, 2, 5)
	Shows(t, "[0 0 3] 3 3", a.Soaked, a.Damage, a.Bullets)
}

func TestRule6_4_Cover(t *testing.T) {
	behind := func(cover rules.Cover) draft {
		return duel(t, Ranged).But(func(q *Request) { q.Defenders[0].Cover = cover })
	}
	for cover, want := range []int{0, 2, 4, 7, 10} {
		Is(t, attack(t, behind(rules.Cover(cover)), 1, 5).Defense.Total, 5+want)
	}
	refusedPlan(t, behind(rules.TotalCover), fault.TotalCover)
}

func TestRule6_5_DamageIsTheDiceAlone(t *testing.T) {
	a := attack(t, request(Melee, Who(t, "A", "str=10", Skills(`"melee_weapons": 50`), Carrying(Bat)), Who(t, "D")),
		5, 8, 3)
	Shows(t, "9 3", a.Attack.Total, a.Damage)
}

func TestRule6_6_SpreadIsSplitAfterArmor(t *testing.T) {
	for text, want := range map[string]string{
		"head,torso,left_arm": "[5 2 5]", "left_arm,head": "[8 1 3]", "torso=2,head=1": "[2 3 7]", "blast": "[6 5 5]",
	} {
		d := Who(t, "D", Carrying(Vest))
		attack(t, request(Melee, Who(t, "A"), d).Doing("10").SpreadOver(spread(t, text)), 20, 1)
		Shows(t, want, CP(d, rules.Torso, rules.Head, rules.LeftArm))
	}
	for _, text := range []string{"head,head", "head=0", "head=x", ""} {
		if _, err := ParseSpread(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestRule6_7_DualAndOffHand(t *testing.T) {
	both := func() *sheet.Character { return Who(t, "A", Carrying(Bat, offKnife)) }
	a := fight(t, With(t, 15, 2, 3, 18, 9, 8, 4), request(Melee, both(), Who(t, "D")).WithBothHands())
	Shows(t, "3 9 [off_hand] 4 knife", a[0].Damage, a[1].Attack.Natural, a[1].Attack.Disadvantage, a[1].Damage,
		a[1].Weapon)

	unasked := attack(t, request(Melee, Who(t, "A", Carrying(offKnife)), Who(t, "D")), 18, 3, 10)
	Shows(t, "[off_hand]", unasked.Attack.Disadvantage)
	Is(t, attack(t,
		request(Melee, Who(t, "A", Carrying(Bat)), Who(t, "D")).But(func(q *Request) { q.Offhand = true }), 2,
		3, 9).Weapon, BareHands)

	dying := Who(t, "D", Body(`"torso": {"crisis": 3}`))
	Is(t, len(fight(t, With(t, 15, 2, 1), request(Melee, both(), dying).WithBothHands())), 1)
	launchers := Who(t, "A", Carrying(`{"name": "M79", "hand": "main"}`, `{"name": "M79", "hand": "off"}`))
	Is(t, len(fight(t, With(t, 15, 2, 6, 6),
		request(Ranged, launchers, Who(t, "D")).AimedAt(rules.LeftFoot).WithBothHands())), 1)
	Is(t, launchers.Held(sheet.OffHand).Loaded, 1)

	refusedPlan(t, request(Melee, Who(t, "A", Carrying(Bat, offGlock)), Who(t, "D")).WithBothHands(), fault.NoWeapon)
}

func TestUnarmedDamage(t *testing.T) {
	for score, want := range map[string]string{"12": "1d2-1", "13": "1d1", "50": "1d4"} {
		a := attack(t, request(Melee, Who(t, "A", Skills(`"unarmed": `+score)), Who(t, "D")), 20, 1, 1)
		Is(t, a.DamageRolls[0].Expression, want)
	}
}

func TestMeleeDefenses(t *testing.T) {
	for _, c := range []struct {
		defense      rules.Defense
		melee, items string
		want         int
	}{
		{rules.Undeclared, "0", "", 3 + 1},
		{rules.Dodge, "0", Bat, 3 + 1},
		{rules.Block, "0", "", 2 + 1},
		{rules.Block, "0", rifle, 2 + 1},
		{rules.NoDefense, "63", Bat, 0},
		{rules.Block, "63", offKnife, 5},
		{rules.Block, "62", Bat + "," + offKnife, 4},
		{rules.Block, "63", Bat + "," + offKnife, 5 + 2},
	} {
		d := Who(t, "D", "dex=6", "con=4", Skills(`"unarmed": 13, "melee_weapons": `+c.melee), Carrying(c.items))
		Is(t, attack(t, request(Melee, Who(t, "A"), d).MetBy(c.defense), 1, 10).Defense.Total, 10+c.want)
	}
}

func TestRule6_8_LimbBlock(t *testing.T) {
	for _, c := range []struct {
		attack, defense int
		want            string
	}{{15, 8, "[6 5 7]"}, {15, 9, "[8 5 5]"}, {20, 20, "[8 5 5]"}, {11, 9, "[8 5 7]"}} {
		// With the vest's bonus, defense rolls of 8 and 9 total 10 and 11. The
		// vest reduces the damage even when the blocking arm is hit.
		d := Who(t, "D", Carrying(Vest))
		req := request(Melee, Who(t, "A"), d).Doing("4").MetBy(rules.Block)
		if c.defense > 8 {
			req.SpreadOver(spread(t, "torso,head"))
		}
		attack(t, req, c.attack, c.defense)
		Shows(t, c.want, CP(d, rules.Torso, rules.Head, rules.LeftArm))
	}
	armed := Who(t, "D", Carrying(Bat))
	Is(t, attack(t, request(Melee, Who(t, "A"), armed).Doing("1").MetBy(rules.Block), 19, 15).Verdict, Hit)
	oneArm := Who(t, "D", Body(`"left_arm": {"destroyed": true}`))
	Is(t, *attack(t, request(Melee, Who(t, "A"), oneArm).MetBy(rules.Block), 1, 15).Limb, rules.RightArm)
	refusedPlan(t,
		request(Melee, Who(t, "A"), oneArm).But(func(q *Request) { q.Guarding.BlockWith = new(rules.LeftHand) }),
		fault.DestroyedPart)
	refusedPlan(t, duel(t, Melee).But(func(q *Request) { q.Guarding.BlockWith = new(rules.Head) }), fault.Usage)
}

func TestRule6_9_Grapple(t *testing.T) {
	for attackFace, want := range map[int]string{13: "", 14: "A", 20: "A"} {
		d := Who(t, "D", "dex=10", Skills(`"unarmed": 13`), Carrying(Vest))
		attack(t, request(Grapple, Who(t, "A", Skills(`"unarmed": 25`), Carrying(Bat)), d).But(func(q *Request) {
			q.Attacker.Moving = true
			q.Defenders[0].Stance = Stance{Moving: true, Cover: rules.HalfCover}
		}), attackFace, 10)
		Is(t, d.Status.GrappledBy, want)
	}
	full := request(Grapple, Who(t, "A", Carrying(Bat, offGlock)), Who(t, "D"))
	refusedPlan(t, full, fault.NotAllowed)
	Is(t, *fight(t, Forced(With(t, 9, 8)), full)[0].Hit, true)
}

func TestRule6_10_BeingHeld(t *testing.T) {
	a := Who(t, "A")
	held := Who(t, "D", Status(heldByA), Carrying(Bat, offKnife))
	Is(t, attack(t, request(Melee, held, a), 18, 3, 10).Attack.Natural, 3)
	Is(t, attack(t, request(Ranged, a, held).Doing("0"), 3, 18, 10).Attack.Natural, 18)

	escape := func(from *sheet.Character) draft {
		return request(Grapple, held, from).But(func(q *Request) { q.Escape = true })
	}
	refusedPlan(t, escape(Who(t, "B")), fault.NotAllowed)
	attack(t, escape(a), 10, 10)
	Is(t, held.Status.GrappledBy, "A")
	b := Who(t, "B")
	attack(t, request(Grapple, b, held), 11, 10)
	Is(t, held.Status.GrappledBy, "B")
	attack(t, escape(b), 11, 10)
	Shows(t, "true true", held.Status.GrappledBy == "", b.Status.GrappledBy == "")

	held.Status.GrappledBy = "A"
	Refused(t, With(t).Release(b, held), fault.NotAllowed)
	With(t).EndHolds(Party(a, held))
	Is(t, held.Status.GrappledBy, "A")
	a.Body.Dead = true
	With(t).EndHolds(Party(a, held, Who(t, "A"))) // the grapple lasts, as a namesake of the dead grappler is alive
	Is(t, held.Status.GrappledBy, "A")
	With(t).EndHolds(Party(a, held))
	Is(t, held.Status.GrappledBy, "")
}

func away(t *testing.T, req draft, text string) draft {
	var err error
	req.Range, err = rules.ParseDistance(text)
	OK(t, err)
	return req
}

func TestRule6_11_ShotsAndRange(t *testing.T) {
	for text, want := range map[string]int{
		"0ft": 15, "0.5ft": 5, "22ft": 5, "23ft": 0, "65ft": 0, "66ft": -5, "200ft": -5, "60.96m": -5, "61m": -10,
		"450ft": -10, "451ft": -15, "point blank": 15, "extreme": -15,
	} {
		a := attack(t,
			away(t, request(Ranged, Who(t, "A", Skills(`"guns": 25`)), Who(t, "D", "dex=10")).Doing("0"), text), 1,
			20)
		Is(t, a.Attack.Total, 1+2+want)
		Is(t, a.Defense.Total, 20)
	}
	refusedPlan(t, duel(t, Ranged).MetBy(rules.Dodge), fault.NotAllowed)
}

func TestRule6_12_WeaponClassFromLongRange(t *testing.T) {
	for class, want := range map[rules.Class]int{
		rules.Bow:      -3,
		rules.Shotgun:  -2,
		rules.Pistol:   0,
		rules.Rifle:    2,
		rules.Sniper:   5,
		rules.Launcher: 2,
	} {
		for band, total := range map[string]int{"medium": 0, "long": want - 5, "extreme": want - 15} {
			Is(t, attack(t, away(t, duel(t, Ranged), band).But(func(q *Request) { q.Class = &class }), 1,
				20).Attack.Total, 1+total)
		}
	}
}

func TestFireModes(t *testing.T) {
	for _, c := range []struct {
		mode  rules.Mode
		faces []int
		want  string
	}{
		{rules.Single, []int{10, 1, 4}, "10 1 29"},
		{rules.Burst, []int{10, 1, 2, 4, 4}, "5 2 27"},
		{rules.Burst, []int{10, 5}, "5 0 27"},
		{rules.Auto, []int{10, 1, 5, 2, 4, 4}, "2 2 24"},
	} {
		a := Who(t, "A", Carrying(rifle))
		got := attack(t, request(Ranged, a, Who(t, "D")).InMode(c.mode), c.faces...)
		Shows(t, c.want, got.Attack.Total, got.Bullets, a.Inventory[0].Loaded)
	}
}

func TestRule6_13_HeadShot(t *testing.T) {
	for _, c := range []struct {
		kind            Kind
		part            rules.Part
		attack, defense int
		dead            bool
	}{
		{Ranged, rules.Head, 15, 1, true}, {Ranged, rules.Head, 15, 2, false}, {Ranged, rules.Head, 8, 1, false},
		{Ranged, rules.Torso, 15, 1, false}, {Melee, rules.Head, 15, 1, false}, {Thrown, rules.Head, 15, 1, false},
	} {
		d := Who(t, "D", Carrying(`{"name": "combat helmet", "worn": true}`))
		attack(t, request(c.kind, Who(t, "A"), d).AimedAt(c.part).Doing("4").SpreadOver(spread(t, "head")),
			c.attack, c.defense)
		Is(t, d.Body.Dead, c.dead)
		if c.dead {
			Shows(t, "[4]", CP(d, rules.Head))
		}
	}
}

func TestRule6_14_RoundsModesAndLaunchers(t *testing.T) {
	loaded := func(n string) *sheet.Character {
		return Who(t, "A",
			Carrying(`{"name": "Uzi", "hand": "main"}`, `{"name": "Uzi", "hand": "off", "loaded": `+n+`}`))
	}
	refusedPlan(t, request(Ranged, loaded("2"), Who(t, "D")).InMode(rules.Burst).WithBothHands(), fault.NoRounds)
	for n, r := range map[string]*Resolver{"3": With(t, 1, 20, 1, 1, 20), "2": Forced(With(t, 1, 20, 1, 1, 20))} {
		a := loaded(n)
		fight(t, r, request(Ranged, a, Who(t, "D")).InMode(rules.Burst).WithBothHands())
		Shows(t, "17 0", a.Inventory[0].Loaded, a.Inventory[1].Loaded)
	}
	refusedPlan(t, request(Ranged, Who(t, "A", Carrying(offGlock)), Who(t, "D")).InMode(rules.Auto), fault.NoMode)
	refusedPlan(t, request(Ranged, Who(t, "A", Carrying(Bat)), Who(t, "D")), fault.NoWeapon)
	refusedPlan(t, request(Ranged, Who(t, "A", Carrying(rifle)), Who(t, "D"), Who(t, "E")), fault.Usage)

	d := Who(t, "D")
	e := Who(t, "E")
	fight(t, With(t, 10, 9, 10, 4, 4), request(Ranged, Who(t, "A", Carrying(`{"name": "M79", "hand": "main"}`)), d, e))
	Shows(t, "true true 8", d.Body.Dead, Torso(d).Destroyed, Torso(e).CP) // only thrown grenades hit on a tied roll
}

func TestReload(t *testing.T) {
	c := Who(t, "A",
		Carrying(rifle, `{"name": "Glock 17", "hand": "off", "loaded": 0}`, `{"name": "9mm round", "count": 10}`,
			`{"name": "9MM Round", "count": 9}`))
	OK(t, With(t).Reload(c, ""))
	Shows(t, "17 2", c.Inventory[1].Loaded, c.Total(rules.Ammo))
	Refused(t, With(t).Reload(c, ""), fault.NothingToDo)
	c.Inventory[0].Loaded = 3
	Refused(t, With(t).Reload(c, ""), fault.NoRounds)

	pair := Who(t, "A", Carrying(`{"name": "musket", "kind": "gun", "magazine": 1, "loaded": 0, "count": 2}`))
	OK(t, With(t).Reload(pair, "musket"))
	Shows(t, "1 1 0", pair.Inventory[0].Count, pair.Inventory[0].Loaded, pair.Inventory[1].Loaded)
}

func TestRule6_15_Thrown(t *testing.T) {
	for text, want := range map[string]int{
		"10ft":        2,
		"11ft":        0,
		"25ft":        0,
		"26ft":        -2,
		"point_blank": 2,
		"extreme":     -2,
	} {
		a := Who(t, "A", "str=6", Carrying(`{"name": "rock", "count": 2}`))
		got := attack(t, away(t, request(Thrown, a, Who(t, "D", "con=4")).MetBy(rules.Block), text), 5, 18)
		Shows(t, "20 1", got.Defense.Total, a.Inventory[0].Count)
		Is(t, got.Attack.Total, 5+3+want)
	}
	refusedPlan(t, request(Thrown, Who(t, "A", Carrying(grenade, `{"name": "rock"}`)), Who(t, "D")), fault.Ambiguous)
	refusedPlan(t, request(Thrown, Who(t, "A", Carrying(Bat)), Who(t, "D")), fault.NoWeapon)
}

func TestRule6_16_Grenades(t *testing.T) {
	thrower := func() *sheet.Character { return Who(t, "A", "str=10", Skills(`"explosives": 25`), Carrying(grenade)) }
	tie := Who(t, "D", "dex=4", Skills(`"unarmed": 50`))
	clear := Who(t, "E", "dex=4", Status(heldByA))
	a := fight(t, With(t, 10, 10, 11, 1, 2), request(Thrown, thrower(), tie, clear))
	Shows(t, "12 12 true false 5 8", a[0].Attack.Total, a[0].Defense.Total, *a[0].Hit, *a[1].Hit, Torso(tie).CP,
		Torso(clear).CP)

	allHeld := attack(t, request(Thrown, thrower(), clear, Who(t, "F", Status(heldByA))), 2, 3, 20, 20)
	Is(t, allHeld.Attack.Natural, 3)
	Is(t, attack(t, request(Thrown, thrower(), tie).MetBy(rules.NoDefense), 1, 9).Defense.Total, 9)
	refusedPlan(t, request(Thrown, thrower(), tie).MetBy(rules.Block), fault.NotAllowed)
	refusedPlan(t, request(Thrown, thrower(), tie, Who(t, "G", Status(`"dead": true`))), fault.Dead)
}

func TestRule6_17_ExplosionFallsOnTheTarget(t *testing.T) {
	d := Who(t, "D")
	attack(t, request(Thrown, Who(t, "A", Carrying(grenade)), d).AimedAt(rules.LeftLeg), 20, 1, 3, 3)
	Shows(t, "[1 5 8]", CP(d, rules.LeftLeg, rules.LeftFoot, rules.Torso))
}

func TestDefendingAgainstAGivenTotal(t *testing.T) {
	d := Who(t, "D", Carrying(Vest))
	in := &Incoming{Kind: Ranged, Total: 3, Natural20: true, Damage: []*dice.Expr{dice.Must("5"), dice.Must("1")}}
	r := With(t, 20)
	plan, err := r.PlanDefense(Fighter{Character: d}, in, Guarding{})
	OK(t, err)
	Shows(t, "true 5", r.Attack(plan), Torso(d).CP)
	_, err = r.PlanDefense(Fighter{Character: d}, &Incoming{Kind: Melee}, Guarding{})
	Refused(t, err, fault.Usage)
}
