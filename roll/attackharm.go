package roll

import (
	"jasci/roll/dice"
	"jasci/sheet/rules"
)

// Harm is what an attack does to one part, whatever wounds its one defender has.
type Harm struct {
	Hits float64 // the chance that it hits, there or anywhere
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

// PartsHurt returns the one that the plan is aimed at, and any limb that blocks it.
func (p Plan) PartsHurt() rules.PartSet {
	if limb := p[0].guards[0].block; limb != nil {
		return rules.SetOf(p[0].Target, *limb)
	}
	return rules.SetOf(p[0].Target)
}

// Harm returns the plan's, to one of the parts that it can hurt. That has no damage if the dice
// have no exact odds that are quickly found.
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

// damageTo returns the distribution of a strike's damage to one part.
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

// Figures is all that a plan's Harm depends on, under one set of tables. Many plans share them.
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

// Figures returns those of a blow or a shot at one defender, for its harm to a part.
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

// Explodes reports whether a part that the plan brings to 0 is destroyed.
func (p Plan) Explodes() bool { return p[0].Explosive }

// Effect returns what a hit brings, or nil.
func (p Plan) Effect() *rules.Effect { return p[0].Effect }
