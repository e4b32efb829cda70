package roll_test

import (
	"math"
	"testing"

	. "jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/dice/dicetest"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > 1e-12*max(1, math.Abs(want)) {
		t.Errorf("%s: got %.15f, want %.15f", what, got, want)
	}
}

// sum adds many small chances without losing their last digits.
type sum struct{ total, lost float64 }

func (s *sum) add(x float64) {
	x -= s.lost
	next := s.total + x
	s.total, s.lost = next, next-s.total-x
}

// Each case is rolled with every sequence of dice, through the real resolver.
func TestAttackOddsMatchEnumeration(t *testing.T) {
	const uzi = `{"name": "Uzi", "damage": "1d3", "hand": "main"}`
	worn := func(more ...string) *sheet.Character {
		return who(
			t,
			"D",
			append(more,
				body(`"torso": {"cp": 2}, "head": {"cp": 2}, "left_arm": {"crisis": 2}, "left_leg": {"cp": 1}`))...)
	}
	// With both sides held, advantage cancels the off hand's disadvantage, which
	// keeps the sequences of a dual attack few enough to list.
	for name, req := range map[string]*Request{
		"limb block on an arm in crisis": request(Melee, who(t, "A", carrying(bat)), worn(carrying(vest))).MetBy(rules.Block),
		"advantage against poisoning":    request(Melee, who(t, "A"), worn(status(heldByA+`, "food_poisoning": true`))).Doing("1d2+1"),
		"burst at the head":              request(Ranged, who(t, "A", carrying(uzi)), worn()).AimedAt(rules.Head).InMode(rules.Burst),
		"burst against armor":            request(Ranged, who(t, "A", carrying(uzi)), worn(carrying(vest))).InMode(rules.Burst),
		"automatic fire":                 request(Ranged, who(t, "A"), worn()).Doing("1d2-1").InMode(rules.Auto),
		"spread grenade":                 request(Thrown, who(t, "A", carrying(grenade)), worn()).AimedAt(rules.LeftLeg).SpreadOver(spread(t, "blast")),
		"grapple":                        request(Grapple, who(t, "A", skills(`"unarmed": 50`)), worn()),
		"dual":                           request(Melee, who(t, "A", status(heldByA)), worn(status(heldByA))).Doing("1d2").WithBothHands(),
		"dual launchers":                 request(Ranged, who(t, "A", status(heldByA)), worn(status(heldByA))).Doing("1d2-1").AimedAt(rules.LeftLeg).WithBothHands().But(func(q *Request) { q.Class = new(rules.Launcher) }),
	} {
		t.Run(name, func(t *testing.T) { matchesEnumeration(t, req) })
	}
}

// attackTally is the chances of an attack, added up case by case.
type attackTally struct {
	hit, crisis, death sum
	damage             [40]sum
}

func enumerateAttack(plan Plan, req *Request) *attackTally {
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

func matchesEnumeration(t *testing.T, req *Request) {
	r := &Resolver{Rules: req.Attacker.Rules()}
	plan, err := r.Plan(req)
	ok(t, err)
	odds, err := r.AttackOdds(plan, &dice.Calc{})
	ok(t, err)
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

// The figures are icepool's.
func TestAutomaticFireMatchesIcepool(t *testing.T) {
	r := with(t)
	plan, err := r.Plan(
		request(Ranged, who(t, "A", skills(`"guns": 63`)), who(t, "D", carrying(vest))).Doing("2d6").InMode(rules.Auto))
	ok(t, err)
	odds, err := r.AttackOdds(plan, &dice.Calc{})
	ok(t, err)
	near(t, "hit", odds.Success, 111.0/400)
	near(t, "mean", *odds.MeanDamage, 3367.0/960)
}

func TestCheckAndTreatOddsMatchEnumeration(t *testing.T) {
	m := who(t, "M", status(`"food_poisoning": true`), carrying(`{"name": "bandage"}`))
	p := who(t, "P", "wil=6", body(`"torso": {"cp": 2}, "head": {"crisis": 2}`))
	medic := m.Clone()
	patient := p.Clone()
	enumerate := func(play func(*Resolver) error) float64 {
		var success sum
		dicetest.Enumerate(func(source *dice.Source) func(float64) {
			m.CopyFrom(medic)
			p.CopyFrom(patient)
			r := New(tables, source)
			ok(t, play(r))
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
	for _, care := range []Treatment{{Quality: rules.Standard, All: true, Supplies: "bandage"}, {Quality: rules.Poor}, {Quality: rules.Poor, At: new(rules.Torso)}} {
		care.Medic = m
		care.Patient = p
		want := enumerate(func(r *Resolver) error { return r.Treat(care) })
		odds, err := with(t).TreatOdds(care)
		ok(t, err)
		near(t, "treat", odds.Success, want)
	}
	want := enumerate(func(r *Resolver) error { return r.Check(party(m, p), rules.Willpower, new(12)) })
	odds, err := with(t).CheckOdds(party(m, p), rules.Willpower, new(12))
	ok(t, err)
	near(t, "check", odds.Success, want)
}
