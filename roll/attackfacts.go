package roll

import (
	"jasci/roll/dice"
	"jasci/sheet"
)

// This file answers the questions that a fight and its tactics ask about an
// attack's plan.

// Defense scores the first defender's defense roll, for comparing plans. A
// better defense scores higher.
func (p Plan) Defense() int {
	// Advantage is worth 3.325 on average, so it never ties with a bonus.
	const perPoint, perAdvantage = 1000, 3325
	t := &p[0].guards[0].test
	switch {
	case !t.twoDice():
		return t.bonus * perPoint
	case t.advantage:
		return t.bonus*perPoint + perAdvantage
	}
	return t.bonus*perPoint - perAdvantage
}

// MeanBullets returns the average number of a shot's bullets that hit its
// single defender. Every bullet does the same damage, so this ranks a gun's
// fire modes.
func (p Plan) MeanBullets() float64 {
	var calc dice.Calc
	mean := 0.0
	for i := range p {
		_, hits := p[i].outcomes()
		for _, hit := range hits {
			landed := calc.Of(p[i].bullets).Map(func(count int) int { return min(count, hit.bullets) })
			mean += hit.chance * landed.Mean()
		}
	}
	return mean
}

// Chance returns the probability that at least one of a plan's strikes hits its
// single defender.
func (p Plan) Chance() float64 {
	allMiss := 1.0
	for i := range p {
		miss, _ := p[i].outcomes()
		allMiss *= miss
	}
	return 1 - allMiss
}

// LoadedRounds returns how many rounds are loaded in the plan's guns.
func (p Plan) LoadedRounds() int {
	rounds := 0
	for i := range p {
		if p[i].Kind == Ranged && p[i].item != nil {
			rounds += p[i].item.Loaded
		}
	}
	return rounds
}

// Dodges returns how many of a plan's strikes a character tried to dodge when
// the plan was last rolled.
func (p Plan) Dodges(c *sheet.Character) (count int) {
	for i := range p {
		for j := range p[i].guards {
			if g := &p[i].guards[j]; g.defender == c && g.style == Dodging && g.verdict != Unresolved {
				count++
			}
		}
	}
	return count
}
