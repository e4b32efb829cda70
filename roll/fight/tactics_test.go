package fight

import (
	"fmt"
	"strings"
	"testing"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// firstTurn has the automatic tactics play only the first character's turn, and
// returns its log.
func firstTurn(t *testing.T, faces []int, entrants ...Entrant) roll.Log {
	t.Helper()
	f := lineUp(t, Terms{}, entrants...)
	r := resolver(faces...)
	must(t, f.runAutomaticTurns(r, func() error { return f.takeTurn(r, f.Current()) }))
	return r.Log
}

func story(result roll.Log) string {
	var words []string
	for _, a := range result.Attacks() {
		words = append(words, fmt.Sprintf("%s:%s", a.Kind, *a.Defender))
	}
	for _, e := range result.Changes() {
		words = append(words, string(e.Type))
	}
	return strings.TrimSuffix(strings.Join(words, " "), " turn_ended")
}

var misses = []int{1, 20, 20, 20}

func dry(c *sheet.Character, withRounds bool) *sheet.Character {
	c.Load(c.Held(sheet.MainHand), 0)
	if !withRounds {
		c.TakeAll(sheet.Where(c.Inventory, sheet.OfKind(rules.Ammo)))
	}
	return c
}

func TestEachTacticInItsOrder(t *testing.T) {
	// At first, every automatic tactic applies to the soldier. The test rules
	// the tactics out one by one, to check their order of priority.
	a := inCrisis(npc(t, "soldier", "a"))
	a.Tactics.Flees = true
	a.Body.Parts[rules.Torso].CP = 4
	afflict(a, rules.Stunned)
	afflict(a, rules.Burning)
	b := npc(t, "blank", "b")
	c := npc(t, "blank", "c")
	a.SetHolder(b.Name, b.Origin)
	for _, step := range []struct {
		want  string
		faces []int
		then  func()
	}{
		{"waited", []int{1}, func() { a.Status.Effects = a.Status.Effects.Without(rules.Stunned) }},
		{"effect_ended", []int{20}, func() { a.Status.Effects = sheet.Effects{} }},
		{"grapple:b freed", []int{20, 1}, a.Free},
		{"used tended stabilized", []int{20}, func() { a.Body.Parts[rules.Head] = sheet.Part{CP: 5, Max: 5} }},
		{"fled", nil, func() { a.Body.Parts[rules.Torso].CP = 5 }},
		{"grenade:b grenade:c thrown", misses, func() { a.TakeAll(a.Named("fragmentation grenade")) }},
		{"ranged:b fired", misses, func() { dry(a, true) }},
		{"used reloaded", nil, func() { dry(a, false) }},
		{"melee:b placed placed moved", misses, func() {
			must(t, gear.Equip(resolver(), a, gear.Lot{Item: "knife"}, sheet.MainHand))
		}},
		{"melee:b moved", misses, func() {}},
	} {
		before := a.Clone()
		got, _, _ := strings.Cut(story(firstTurn(t, step.faces, friend(a), foe(b, 30), foe(c, 30))), " turn_ended")
		is(t, got, step.want)
		a.CopyFrom(before)
		step.then()
	}
}

func TestAMedicTreatsAnAllyInReach(t *testing.T) {
	for behind, want := range map[int]string{35: "moved used", 36: "melee:b placed"} {
		ally := friend(inCrisis(npc(t, "blank", "ally")))
		ally.Range = new(rules.AtFeet(5 + behind))
		result := firstTurn(t, []int{1, 20}, friend(npc(t, "medic", "a")), ally, foe(npc(t, "blank", "b"), 5))
		is(t, story(result), want)
	}
}

func TestNobodyBandagesTheMindless(t *testing.T) {
	ally := friend(inCrisis(npc(t, "zombie", "ally")))
	is(t, story(firstTurn(t, misses, friend(npc(t, "medic", "a")), ally, foe(npc(t, "blank", "b"), 5))), "melee:b placed")
}

func TestAGrenadeNeedsAGroupInRangeAndNoFriendNear(t *testing.T) {
	for _, c := range []struct {
		places []int
		want   string
	}{
		{[]int{60, 80}, "grenade:0 grenade:1 thrown"},
		{[]int{61, 61}, "ranged:0 fired"},
		{[]int{30, 51}, "ranged:0 fired"},
		{[]int{20, 20}, "ranged:0 fired"},
		{[]int{21, 21, 21, 21}, "grenade:0 grenade:1 grenade:2 thrown"},
	} {
		entrants := []Entrant{friend(npc(t, "soldier", "a"))}
		for i, feet := range c.places {
			entrants = append(entrants, foe(npc(t, "blank", fmt.Sprint(i)), feet))
		}
		result := firstTurn(t, misses, entrants...)
		is(t, story(result), c.want)
		for i, a := range result.Attacks() {
			is(t, a.Splashed, i > 0)
		}
	}
}

func TestAShooterFiresForTheMostDamage(t *testing.T) {
	for _, feet := range []int{5, 30, 100, 300, 600} {
		a := npc(t, "soldier", "a")
		b := npc(t, "raider", "b")
		r := resolver()
		req := roll.Request{Kind: roll.Ranged, Range: rules.AtFeet(feet)}
		req.Attacker.Character = a
		req.Defenders = []roll.Fighter{{Character: b}}
		most := 0.0
		means := map[rules.Mode]float64{}
		for mode := range rules.Mode(rules.NumModes) {
			req.Mode = &mode
			plan, err := r.Plan(&req)
			must(t, err)
			odds, err := r.AttackOdds(plan, &dice.Calc{})
			must(t, err)
			means[mode] = *odds.MeanDamage
			most = max(most, *odds.MeanDamage)
		}
		result := firstTurn(t, misses, friend(a), foe(b, feet))
		is(t, strings.TrimSuffix(story(result), " moved"), "ranged:b fired")
		is(t, means[*result.Attacks()[0].Mode], most)
	}
}

func TestASheetsOwnTactics(t *testing.T) {
	a := npc(t, "soldier", "a")
	b := npc(t, "dog", "b")
	a.Tactics = sheet.Tactics{At: rules.SetOf(rules.Head), Modes: 1 << rules.Burst, Defense: rules.NoDefense}
	shot := firstTurn(t, misses, friend(a), foe(b, 300)).Attacks()[0]
	is(t, *shot.Target, rules.Head)
	is(t, *shot.Mode, rules.Burst)
	is(t, firstTurn(t, misses, foe(b, 5), friend(a)).Attacks()[0].Style, roll.Passive)
}

func TestADefenderDodgesOrBlocksWhicheverIsBetter(t *testing.T) {
	for stock, want := range map[string]roll.Style{"dog": roll.Dodging, "zombie": roll.LimbBlock} {
		result := firstTurn(t, misses, friend(npc(t, "blank", "a")), foe(npc(t, stock, "b"), 5))
		is(t, result.Attacks()[0].Style, want)
	}
}

func TestTheNearestWhoCanBeAttackedIsTheTarget(t *testing.T) {
	hidden := foe(npc(t, "blank", "hidden"), 5)
	hidden.Cover = rules.TotalCover
	a := friend(npc(t, "militia", "a"))
	near := foe(npc(t, "blank", "near"), 50)
	far := foe(npc(t, "blank", "far"), 55)
	is(t, story(firstTurn(t, misses, a, hidden, far, near)), "ranged:near fired")
	is(t, story(firstTurn(t, misses, a, hidden)), "ranged:hidden fired")
	is(t, story(firstTurn(t, nil, friend(npc(t, "dog", "a")), far)), "moved")
}

func TestALauncherIsNotFiredIntoOnesOwnSide(t *testing.T) {
	gunner := func(play sheet.Play) Entrant {
		c := npc(t, "blank", "a", "M79", "Uzi")
		c.Tactics.Play = play
		gear.Draw(resolver(), c, c.Named("M79")[0])
		return friend(c)
	}
	weaponAt := func(feet int) string {
		return firstTurn(t, misses, gunner(sheet.Plain), foe(npc(t, "blank", "b"), feet)).Attacks()[0].Weapon
	}
	radius := npc(t, "blank", "a", "M79").Named("M79")[0].Radius
	is(t, weaponAt(radius), "Uzi")
	is(t, weaponAt(radius+5), "M79")

	// The cleverer (sharp) tactics would rather kill the weak enemy, but a
	// blast there would catch the attacker's ally.
	weak := npc(t, "soldier", "weak")
	weak.Body.Parts[rules.Torso].CP = 1
	giant := npc(t, "blank", "giant")
	for i := range giant.Body.Parts {
		giant.Body.Parts[i] = sheet.Part{CP: 200, Max: 200}
	}
	f := lineUp(t, Terms{}, gunner(sheet.Sharp), friend(npc(t, "blank", "ally")), foe(giant, 40), foe(weak, 90))
	f.Order[1].Position = 85
	r := resolver(misses...)
	must(t, f.takeTurn(r, f.Current()))
	is(t, *r.Log.Attacks()[0].Defender, "giant")
}

func TestSharpPlayDoesNotAdvanceForAHardShot(t *testing.T) {
	sharp := npc(t, "militia", "a")
	sharp.Tactics.Play = sheet.Sharp
	tank := npc(t, "blank", "b")
	tank.Body.Parts[rules.Torso] = sheet.Part{CP: 200, Max: 200}
	for _, part := range rules.Limbs.Parts() {
		tank.Body.Parts[part] = sheet.Part{}
	}
	tank.Body.TrimAbsentLimbs()
	f := lineUp(t, Terms{}, friend(sharp), foe(tank, 90))
	r := resolver(misses...)
	must(t, f.takeTurn(r, f.Current()))
	if chance := f.Order[0].lastAttack.Plan.Chance(); chance >= worthShooting {
		t.Fatalf("the shot is too easy to tell: %v", chance)
	}
	is(t, story(r.Log), "ranged:b fired")
}

func TestRule6_7_AnExplosionsSecondTargetLeavesThePairOpen(t *testing.T) {
	c := npc(t, "blank", "a", "Glock 17", "M72A3 LAW")
	c.Move(c.Inventory[0], sheet.Place{Hand: sheet.MainHand})
	c.Move(c.Inventory[1], sheet.Place{Hand: sheet.OffHand})
	f := lineUp(t, Terms{}, friend(c), foe(npc(t, "blank", "b"), 100))
	shoot := func(isOffHand, isRepeat bool) error {
		r := resolver(misses...)
		r.Strict = true
		a := f.newAttack(roll.Ranged, f.Order[1])
		a.Offhand = isOffHand
		a.IsRepeat = isRepeat
		return f.Do(r, f.Order[0], a)
	}
	must(t, shoot(true, false))
	c.Held(sheet.OffHand).Loaded = 1
	must(t, shoot(true, true))
	must(t, shoot(false, false))
}

func TestRule6_7_EitherHandOfAPairMayGoFirst(t *testing.T) {
	for _, isOffHandFirst := range []bool{false, true} {
		c := npc(t, "raider", "a", "knife")
		c.Move(c.Named("knife")[0], sheet.Place{Hand: sheet.OffHand})
		f := lineUp(t, Terms{}, friend(c), foe(npc(t, "blank", "b"), 5))
		strike := func(isOffHand bool) error {
			r := resolver(misses...)
			r.Strict = true
			a := f.newAttack(roll.Melee, f.Order[1])
			a.Offhand = isOffHand
			a.Guarding.Defense = rules.Dodge
			return f.Do(r, f.Order[0], a)
		}
		must(t, strike(isOffHandFirst))
		spent := f.Order[0].Spent
		refused(t, strike(isOffHandFirst), fault.NextTurn)
		f.Order[0].Spent = spent
		must(t, strike(!isOffHandFirst))
		refused(t, strike(isOffHandFirst), fault.NextTurn)
	}
}
