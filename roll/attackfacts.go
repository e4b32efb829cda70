package roll

import (
	"jasci/roll/dice"
	"jasci/sheet"
)

// This file has the figures about a planned attack, such as its chance to hit,
// that package fight needs to track a fight and to choose attacks
// automatically.

// Defense returns a score for the defense roll that a planned attack's first
// defender would make, so that dodging and blocking can be compared. A better
// defense scores higher.
func (p Plan) Defense() int {
	// Advantage adds 3.325 to a d20 on average, so it never ties with a
	// whole-number bonus.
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

// Chance returns the probability that a planned attack hits its single defender
// at least once.
func (p Plan) Chance() float64 {
	allMiss := 1.0
	for i := range p {
		miss, _ := p[i].outcomes()
		allMiss *= miss
	}
	return 1 - allMiss
}

// LoadedRounds returns how much ammunition is loaded in the guns of a planned
// attack.
func (p Plan) LoadedRounds() int {
	rounds := 0
	for i := range p {
		if p[i].Kind == Ranged && p[i].item != nil {
			rounds += p[i].item.Loaded
		}
	}
	return rounds
}

// Dodges returns how many times a character tried to dodge when the attack was
// last rolled.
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
