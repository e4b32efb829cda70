package roll

import (
	"jasci/roll/dice"
	"jasci/sheet/rules"
)

// Harm is what an attack does to the part that it is aimed at, whatever wounds its one defender has.
type Harm struct {
	Any  float64 // the chance of any damage
	Mean float64
	// attacks has how many it takes, on average, to deal each amount of damage.
	attacks [mostTabled + 1]float64
}

// mostTabled is the most damage that a Harm tells apart. A head shot counts as that much.
const mostTabled = 64

// AttacksFor returns how many it takes, on average, to deal some damage.
func (h *Harm) AttacksFor(damage int) float64 {
	if damage > mostTabled {
		return h.attacks[mostTabled] * float64(damage) / mostTabled
	}
	return h.attacks[damage]
}

// Harm returns the plan's. It is zero if that can do none, or if its dice have no exact odds
// that are quickly found.
func (p Plan) Harm() *Harm {
	const mostSteps = 1_000_000
	calc := dice.NewCalc(mostSteps)
	damage := dice.Certain(0)
	for i := range p {
		damage = calc.Add(damage, p[i].damageToTarget(calc))
	}
	h := &Harm{}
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

// damageToTarget returns the distribution of a strike's damage to the part that it is aimed at.
func (s *Strike) damageToTarget(calc *dice.Calc) dice.Dist {
	miss, hits := s.outcomes()
	rows := dice.Certain(0).Scaled(miss)
	for _, hit := range hits {
		switch {
		case hit.verdict == HeadShot:
			rows = append(rows, dice.Outcome{Value: mostTabled, Probability: hit.chance})
		case hit.verdict == LimbHit && *s.guards[0].block != s.Target:
			rows = append(rows, dice.Outcome{Value: 0, Probability: hit.chance})
		default:
			rows = append(rows, s.damageOdds(hit.outcome, calc).Scaled(hit.chance)...)
		}
	}
	return dice.Collect(rows)
}

// Figures is all that a plan's Harm depends on, under one set of tables. Many plans share them.
type Figures [2]struct {
	kind                  Kind
	mode                  rules.Mode
	damage                string
	attack, defense, gate Test
	armor                 int

	atHead, canJam, evaded, sheltered bool
	isBlocked, isBlockedThere         bool
}

// Figures returns those of a blow or a shot at one defender.
func (p Plan) Figures() (all Figures) {
	for i := range p {
		s := &p[i]
		g := &s.guards[0]
		f := &all[i]
		f.kind = s.Kind
		f.mode = s.mode
		f.damage = s.damage[0].String()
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
		f.isBlocked = g.block != nil
		f.isBlockedThere = g.block != nil && *g.block == s.Target
	}
	return all
}

func (t Test) withoutTerms() Test {
	t.terms = nil
	return t
}

// Explodes reports whether a part that the plan brings to 0 is destroyed.
func (p Plan) Explodes() bool { return p[0].Explosive }
