package dice

import (
	"slices"

	"jasci/sheet/fault"
)

func (p *pool) odds(c *Calc) Dist {
	// Explosions add dice, so some may be kept even if a rule drops as many
	// dice as were first rolled.
	mayKeepMore := p.explode != nil && p.selection != nil && p.selection.drops
	if p.count == 0 || p.selection.kept(p.count) == 0 && !mayKeepMore {
		return Certain(0)
	}
	if !c.Afford(p.faces.size()*(1+len(p.reroll)+len(p.explode)), 0) {
		return Certain(0)
	}
	die := p.faceOdds()
	if p.explode != nil {
		return p.explodingOdds(c, die)
	}
	return p.keptOdds(c, die, p.count, p.selection.kept(p.count))
}

// faceOdds returns the distribution of one die's face, after any rerolls.
func (p *pool) faceOdds() Dist {
	sides := float64(p.faces.size())
	rerolled := float64(p.reroll.countOn(p.faces))
	chances := make([]float64, p.faces.size())
	for i := range chances {
		stands := !p.reroll.has(p.faces.low + i)
		switch {
		case p.rerollOnce && stands:
			chances[i] = (1 + rerolled/sides) / sides
		case p.rerollOnce:
			chances[i] = rerolled / sides / sides
		case stands:
			chances[i] = 1 / (sides - rerolled)
		}
	}
	return dense(p.faces.low, chances)
}

// keptOdds returns the distribution of a dice pool's total, given how many dice
// are rolled and how many are kept.
func (p *pool) keptOdds(c *Calc, faces Dist, count, kept int) Dist {
	values := faces.Map(p.limits.clamp)
	scores := values.Map(p.score)
	spread := scores[len(scores)-1].Value - scores[0].Value
	if kept == 0 || !c.Afford(0, kept*spread+1) {
		return Certain(0)
	}
	if kept == count {
		return c.Repeat(scores, count)
	}
	bestFirst := slices.Clone([]Outcome(values))
	if p.selection.highest {
		slices.Reverse(bestFirst)
	}
	for i, face := range bestFirst {
		bestFirst[i].Value = p.score(face.Value) - scores[0].Value
	}
	return dense(kept*scores[0].Value, c.keep(bestFirst, spread, count, kept))
}

// explodingOdds returns the odds of exploding dice. It fails unless their
// possible totals are finite: a fixed number of dice is kept, and the exploding
// faces are the highest.
//
// Each die's run of explosions ends in one "calm" (non-exploding) face, so the
// roll is one calm face per original die, plus a variable number of higher
// faces.
func (p *pool) explodingOdds(c *Calc, die Dist) Dist {
	firstExploding := slices.IndexFunc(die, func(face Outcome) bool { return p.explode.has(face.Value) })
	if firstExploding < 0 {
		return p.keptOdds(c, die, p.count, p.selection.kept(p.count))
	}
	calm := die[:firstExploding]
	exploding := die[firstExploding:]
	isCalm := func(face Outcome) bool { return !p.explode.has(face.Value) }
	if p.selection == nil || p.selection.drops || slices.ContainsFunc(exploding, isCalm) {
		c.fail(fault.New(fault.BadDice, "these exploding dice have no finite table of odds").
			Suggest(fault.SampleExploding))
		return Certain(0)
	}
	var rows []Outcome
	for extra, chance := range c.explosions(p.count, exploding.Chance()) {
		keptCalm, keptExtra := p.selection.share(p.count, extra)
		fromCalm := p.keptOdds(c, calm.normalized(), p.count, keptCalm)
		fromExtra := p.keptOdds(c, exploding.normalized(), extra, keptExtra)
		rows = append(rows, c.Add(fromCalm, fromExtra).Scaled(chance)...)
		if !c.Afford(len(rows), 0) {
			return Certain(0)
		}
	}
	return Collect(rows)
}

// share splits the dice that a keep-highest or keep-lowest rule keeps between
// two groups, where every die of one group is lower than every die of the
// other.
func (sel *selection) share(lower, higher int) (fromLower, fromHigher int) {
	if sel.highest {
		fromHigher = sel.kept(higher)
		return sel.kept(lower+higher) - fromHigher, fromHigher
	}
	fromLower = sel.kept(lower)
	return fromLower, sel.kept(lower+higher) - fromLower
}

// explosions returns the chance that exploding dice add 0, 1, 2 … extra dice,
// up to where the remaining chance is negligible.
func (c *Calc) explosions(dice int, chance float64) []float64 {
	const negligible = 1e-14
	chain := make([]float64, maxExplosions+1)
	reach := 1.0
	for length := range maxExplosions {
		chain[length] = reach * (1 - chance)
		reach *= chance
	}
	chain[maxExplosions] = reach
	all := c.Repeat(dense(0, chain), dice)
	tail := 0.0
	for len(all) > 1 && tail+all[len(all)-1].Probability < negligible {
		tail += all[len(all)-1].Probability
		all = all[:len(all)-1]
	}
	chances := make([]float64, all[len(all)-1].Value+1)
	for _, outcome := range all {
		chances[outcome.Value] = outcome.Probability
	}
	return chances
}
