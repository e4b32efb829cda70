package roll

import (
	"math"
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Contest describes an opposed check to be rolled.
type Contest struct {
	Actors    []*sheet.Character
	Trait     rules.Trait
	Opponents []*sheet.Character
	Against   rules.Trait // the stat or skill that the opponents roll
}

// living validates an opposed check, and returns it without its dead
// characters.
func (r *Resolver) living(contest Contest) (Contest, error) {
	if err := r.Rules.CheckTraits(contest.Trait, contest.Against); err != nil {
		return contest, err
	}
	for _, c := range contest.Actors {
		if slices.Contains(contest.Opponents, c) {
			return contest, fault.New(fault.Usage, "%s is on both sides", c.Name).Try("name them once")
		}
	}
	actors, err := r.Living(contest.Actors)
	if err != nil {
		return contest, err
	}
	opponents, err := r.Living(contest.Opponents)
	contest.Actors = actors
	contest.Opponents = opponents
	return contest, err
}

// Oppose rolls an opposed check: first for the characters who start it, then
// for their opponents. It succeeds if each of the former beats the best
// opponent's total.
func (r *Resolver) Oppose(contest Contest) error {
	contest, err := r.living(contest)
	if err != nil {
		return err
	}
	first := len(r.Log)
	bestActor := math.MinInt
	for _, c := range contest.Actors {
		test := r.Test(c, contest.Trait)
		bestActor = max(bestActor, r.RollCheck(c, &test, contest.Trait, nil, ForCheck))
	}
	bestOpponent := math.MinInt
	for _, c := range contest.Opponents {
		test := r.newTest(c, rules.Checks, contest.Against)
		bestOpponent = max(bestOpponent, r.RollCheck(c, &test, contest.Against, nil, ForOpposing))
	}
	for _, check := range r.Log[first:].Checks() {
		if check.Purpose == ForOpposing {
			check.Success = check.Total >= bestActor
			continue
		}
		check.Against = &bestOpponent
		check.Success = check.Total > bestOpponent
		if !check.Success {
			r.Fail()
		}
	}
	return nil
}

// OpposeOdds returns the odds of winning an opposed check.
func (r *Resolver) OpposeOdds(contest Contest) (*Odds, error) {
	contest, err := r.living(contest)
	if err != nil {
		return nil, err
	}
	var opponents []Test
	var theirs []Chance
	for _, c := range contest.Opponents {
		test := r.newTest(c, rules.Checks, contest.Against)
		opponents = append(opponents, test)
		theirs = append(theirs, test.chance(c, contest.Against.String()))
	}
	best := highestOf(opponents)
	odds := &Odds{}
	allWin := best.Scaled(1)
	for _, c := range contest.Actors {
		test := r.Test(c, contest.Trait)
		wins := 0.0
		for i, total := range best {
			beats := test.passing(new(total.Value + 1))
			wins += total.Probability * beats
			allWin[i].Probability *= beats
		}
		chance := test.chance(c, contest.Trait.String())
		chance.Success = &wins
		odds.Rolls = append(odds.Rolls, chance)
	}
	odds.Success = dice.Dist(allWin).Chance()
	odds.Rolls = append(odds.Rolls, theirs...)
	return odds, nil
}

// highestOf returns the distribution of the highest total among several d20
// tests.
func highestOf(tests []Test) dice.Dist {
	strongest := slices.MaxFunc(tests, func(a, b Test) int { return a.bonus - b.bonus })
	var highest dice.Dist
	allUnder := 0.0
	for natural := 1; natural <= 20; natural++ {
		total := strongest.score(natural).total
		noneOver := 1.0
		for i := range tests {
			noneOver *= 1 - tests[i].passing(new(total+1))
		}
		highest = append(highest, dice.Outcome{Value: total, Probability: noneOver - allUnder})
		allUnder = noneOver
	}
	return highest
}
