package roll

import (
	"jasci/roll/dice"
	"jasci/sheet/rules"
)

// Harm is the damage that an attack can be expected to do to one body part,
// ignoring the defender's existing wounds.
type Harm struct {
	Hits float64 // the chance of a hit on any body part
	Any  float64 // the chance that the attack damages this part
	Mean float64
	// attacks[n] is the average number of attacks needed to deal n damage.
	attacks [mostTabled + 1]float64
}

// mostTabled is the highest damage for which Harm precomputes the number of
// attacks needed. A head shot that kills outright counts as this much damage.
const mostTabled = 64

// AttacksFor returns the average number of attacks needed to deal the given
// damage.
func (h *Harm) AttacksFor(damage int) float64 {
	if damage > mostTabled {
		return h.attacks[mostTabled] * float64(damage) / mostTabled
	}
	return h.attacks[damage]
}

// PartsHurt returns the body part that an attack is aimed at, and any limb that
// the defender blocks it with.
func (p Plan) PartsHurt() rules.PartSet {
	if limb := p[0].guards[0].block; limb != nil {
		return rules.SetOf(p[0].Target, *limb)
	}
	return rules.SetOf(p[0].Target)
}

// Harm computes an attack's expected damage to one of the body parts that it
// can hurt. The result shows no damage if the dice's exact odds cannot be
// computed quickly.
func (p Plan) Harm(part rules.Part) *Harm {
	const mostSteps = 1_000_000
	calc := dice.NewCalc(mostSteps)
	damage := dice.Certain(0)
	for i := range p {
		damage = calc.Add(damage, p[i].damageTo(part, calc))
	}
	h := &Harm{Hits: p.Chance()}
	if damage[0].Value == 0 {
		damage = damage[1:]
	}
	if calc.Err() != nil || len(damage) == 0 {
		return h
	}
	h.Any = damage.Chance()
	h.Mean = damage.Mean()
	for needed := 1; needed <= mostTabled; needed++ {
		attacks := 1.0
		for _, dealt := range damage {
			if dealt.Value >= needed {
				break
			}
			attacks += dealt.Probability * h.attacks[needed-dealt.Value]
		}
		h.attacks[needed] = attacks / h.Any
	}
	return h
}

// damageTo returns the probability distribution of a strike's damage to one
// body part.
func (s *Strike) damageTo(part rules.Part, calc *dice.Calc) dice.Dist {
	miss, hits := s.outcomes()
	rows := dice.Certain(0).Scaled(miss)
	for _, hit := range hits {
		struck := s.Target
		if hit.verdict == LimbHit {
			struck = *s.guards[0].block
		}
		damage := dice.Certain(0)
		if hit.verdict == HeadShot {
			damage = dice.Certain(mostTabled)
		} else if struck == part {
			damage = s.damageOdds(hit.outcome, calc)
		}
		rows = append(rows, damage.Scaled(hit.chance)...)
	}
	return dice.Collect(rows)
}

// Figures is every number that an attack's expected damage depends on, apart
// from the rules tables. Many attacks have equal Figures, so they serve as a
// cache key.
type Figures [2]struct {
	kind                  Kind
	mode                  rules.Mode
	damage                string
	splash                *dice.Expr
	nearScatters          int
	attack, defense, gate Test
	armor                 int

	atHead, canJam, evaded, sheltered       bool
	isAimedThere, isBlocked, isBlockedThere bool
}

// Figures returns the numbers that decide an attack's expected damage to a body
// part. The attack must have a single defender.
func (p Plan) Figures(part rules.Part) (all Figures) {
	for i := range p {
		s := &p[i]
		g := &s.guards[0]
		f := &all[i]
		f.kind = s.Kind
		f.mode = s.mode
		f.damage = s.damage[0].String()
		f.splash = s.splash
		f.nearScatters = s.nearScatters()
		f.attack = s.toHit.withoutTerms()
		f.defense = g.test.withoutTerms()
		if s.gate != nil {
			f.gate = s.gate.test.withoutTerms()
		}
		f.armor = g.armor
		f.atHead = s.Target == rules.Head
		f.canJam = s.canJam
		f.evaded = s.evaded
		f.sheltered = g.sheltered
		f.isAimedThere = s.Target == part
		f.isBlocked = g.block != nil
		f.isBlockedThere = g.block != nil && *g.block == part
	}
	return all
}

func (t Test) withoutTerms() Test {
	t.terms = nil
	return t
}

// Explodes reports whether an attack is explosive, and so destroys a body part
// that it brings to 0 condition points.
func (p Plan) Explodes() bool { return p[0].Explosive }

// Effect returns the status effect, such as burning, that a hit inflicts, or
// nil.
func (p Plan) Effect() *rules.Effect { return p[0].Effect }
