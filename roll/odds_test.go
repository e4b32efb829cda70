package roll_test

import (
	"math"
	"testing"

	. "jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/dice/dicetest"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-12*max(1, math.Abs(want)) {
		t.Errorf("%s: got %.15f, want %.15f", what, got, want)
	}
}

// sum adds many small probabilities without losing precision (Kahan summation).
type sum struct{ total, lost float64 }

func (s *sum) add(x float64) {
	x -= s.lost
	next := s.total + x
	s.total, s.lost = next, next-s.total-x
}

// Each attack is really rolled with every possible sequence of dice, and the
// results must match its computed odds.
func TestAttackOddsMatchEnumeration(t *testing.T) {
	const uzi = `{"name": "Uzi", "damage": "1d3", "hand": "main"}`
	worn := func(more ...string) *sheet.Character {
		return Who(
			t,
			"D",
			append(more,
				Body(`"torso": {"cp": 2}, "head": {"cp": 2}, "left_arm": {"crisis": 2}, "left_leg": {"cp": 1}`))...)
	}
	// In the dual attacks both characters are grappled. Advantage and
	// disadvantage then cancel, so each attack rolls one d20 and the dice
	// sequences stay few enough to try.
	for name, req := range map[string]draft{
		"limb block on an arm in crisis": request(Melee, Who(t, "A", Carrying(Bat)), worn(Carrying(Vest))).
			MetBy(rules.Block),
		"advantage against poisoning": request(Melee, Who(t, "A"), worn(Status(heldByA+`, "food_poisoning": true`))).
			Doing("1d2+1"),
		"burst at the head": request(Ranged, Who(t, "A", Carrying(uzi)), worn()).
			AimedAt(rules.Head).InMode(rules.Burst),
		"burst against armor": request(Ranged, Who(t, "A", Carrying(uzi)), worn(Carrying(Vest))).
			InMode(rules.Burst),
		"automatic fire": request(Ranged, Who(t, "A"), worn()).Doing("1d2-1").InMode(rules.Auto),
		"spread grenade": request(Thrown, Who(t, "A", Carrying(grenade)), worn()).
			AimedAt(rules.LeftLeg).SpreadOver(spread(t, "blast")),
		"grapple": request(Grapple, Who(t, "A", Skills(`"unarmed": 50`)), worn()),
		"dual": request(Melee, Who(t, "A", Status(heldByA)), worn(Status(heldByA))).
			Doing("1d2").WithBothHands(),
		"dual launchers": request(Ranged, Who(t, "A", Status(heldByA)), worn(Status(heldByA))).
			Doing("1d2-1").AimedAt(rules.LeftLeg).WithBothHands().Launched(),
	} {
		t.Run(name, func(t *testing.T) { matchesEnumeration(t, req) })
	}
}

// attackTally sums the chances of an attack's results over every sequence of
// dice.
type attackTally struct {
	hit, crisis, death sum
	damage             [40]sum
}

func enumerateAttack(plan Plan, req draft) *attackTally {
	defender := req.Defenders[0].Character
	crises := defender.Body.Crises()
	before := defender.State
	attacker := req.Attacker.Clone()
	tally := &attackTally{}
	r := &Resolver{Rules: defender.Rules(), Recording: true}
	dicetest.Enumerate(func(source *dice.Source) func(float64) {
		defender.State = before
		req.Attacker.CopyFrom(attacker)
		r.Log = r.Log[:0]
		r.Dice = source
		landed := r.Attack(plan)
		return func(p float64) {
			total := 0
			for _, a := range r.Log.Attacks() {
				total += a.Damage
			}
			tally.damage[total].add(p)
			if landed {
				tally.hit.add(p)
			}
			if defender.Body.Dead {
				tally.death.add(p)
			} else if defender.Body.Crises()&^crises != 0 {
				tally.crisis.add(p)
			}
		}
	})
	return tally
}

func matchesEnumeration(t *testing.T, req draft) {
	r := &Resolver{Rules: req.Attacker.Rules()}
	plan, err := r.Plan(req.Request)
	OK(t, err)
	odds, err := r.AttackOdds(plan, &dice.Calc{})
	OK(t, err)
	t.Parallel()
	tally := enumerateAttack(plan, req)
	near(t, "hit", odds.Success, tally.hit.total)
	near(t, "crisis", *odds.Crisis, tally.crisis.total)
	near(t, "death", *odds.Death, tally.death.total)
	near(t, "all damage", odds.Distribution.Chance(), 1)
	for _, o := range odds.Distribution {
		near(t, "damage", o.Probability, tally.damage[o.Value].total)
	}
}

// The expected odds were computed with icepool, a Python dice library.
func TestAutomaticFireMatchesIcepool(t *testing.T) {
	r := With(t)
	req := request(Ranged, Who(t, "A", Skills(`"guns": 63`)), Who(t, "D", Carrying(Vest)))
	plan, err := r.Plan(req.Doing("2d6").InMode(rules.Auto).Request)
	OK(t, err)
	odds, err := r.AttackOdds(plan, &dice.Calc{})
	OK(t, err)
	near(t, "hit", odds.Success, 111.0/400)
	near(t, "mean", *odds.MeanDamage, 3367.0/960)
}

func TestCheckAndTreatOddsMatchEnumeration(t *testing.T) {
	m := Who(t, "M", Status(`"food_poisoning": true`), Carrying(`{"name": "bandage"}`))
	p := Who(t, "P", "wil=6", Body(`"torso": {"cp": 2}, "head": {"crisis": 2}`))
	medic := m.Clone()
	patient := p.Clone()
	enumerate := func(play func(*Resolver) error) float64 {
		var success sum
		dicetest.Enumerate(func(source *dice.Source) func(float64) {
			m.CopyFrom(medic)
			p.CopyFrom(patient)
			r := New(Classic, source)
			OK(t, play(r))
			return func(chance float64) {
				if *r.Success {
					success.add(chance)
				}
			}
		})
		m.CopyFrom(medic)
		p.CopyFrom(patient)
		return success.total
	}
	for _, care := range []Treatment{
		{Quality: rules.Standard, All: true, Supplies: "bandage"},
		{Quality: rules.Poor},
		{Quality: rules.Poor, At: new(rules.Torso)},
	} {
		care.Medic = m
		care.Patient = p
		want := enumerate(func(r *Resolver) error { return r.Treat(care) })
		odds, err := With(t).TreatOdds(care)
		OK(t, err)
		near(t, "treat", odds.Success, want)
	}
	want := enumerate(func(r *Resolver) error { return r.Check(Party(m, p), rules.Willpower, new(12)) })
	odds, err := With(t).CheckOdds(Party(m, p), rules.Willpower, new(12))
	OK(t, err)
	near(t, "check", odds.Success, want)
}
