package roll

import (
	"cmp"
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Odds is the exact chances of a command's results. The command decides which
// fields are set.
type Odds struct {
	Success      float64   `json:"success"`
	MeanDamage   *float64  `json:"mean_damage,omitzero"`
	Crisis       *float64  `json:"crisis,omitzero"`
	Death        *float64  `json:"death,omitzero"`
	Mean         *float64  `json:"mean,omitzero"`
	Distribution dice.Dist `json:"distribution,omitzero"`
	Rolls        []Chance  `json:"rolls,omitzero"`
	Splashed     []Subject `json:"splashed,omitzero"` // the bystanders that an explosion would catch
	Expression   string    `json:"expression,omitzero"`
	HasGoal      bool      `json:"-"` // the dice notation ends in a goal for its total, such as >=15
	IsCount      bool      `json:"-"` // the dice notation counts successful dice instead of summing them
}

// Chance describes one of the d20 rolls that a command's odds depend on.
type Chance struct {
	Subject
	For string `json:"for"`
	Terms
	DC      *int     `json:"dc,omitzero"`
	Success *float64 `json:"success,omitzero"`
}

func (t *Test) chance(c *sheet.Character, purpose string) Chance {
	return Chance{Subject: SubjectOf(c), For: purpose, Terms: t.describe()}
}

// totals returns the probability distribution of a d20 roll's total.
func (t *Test) totals() dice.Dist {
	var d dice.Dist
	for natural, ways := range t.ways() {
		if ways > 0 {
			d = append(d, dice.Outcome{Value: t.score(natural).total, Probability: float64(ways) / pairsOfDice})
		}
	}
	return d
}

// passing returns the chance that a d20 roll meets a DC.
func (t *Test) passing(dc *int) float64 {
	return t.chanceOf(func(s score) bool { return Meets(s.total, dc) })
}

func (t *Test) chanceOf(fits func(score) bool) float64 {
	count := 0
	for natural, ways := range t.ways() {
		if fits(t.score(natural)) {
			count += ways
		}
	}
	return float64(count) / pairsOfDice
}

// require adds one more check that must pass for a command to succeed, and
// multiplies the overall chance of success by that check's.
func (o *Odds) require(check Chance, dc *int, success float64) {
	check.DC = dc
	check.Success = &success
	o.Rolls = append(o.Rolls, check)
	o.Success *= success
}

// DiceOdds returns the odds of dice notation.
func DiceOdds(e *dice.Expr, calc *dice.Calc) *Odds {
	d := calc.Of(e)
	odds := &Odds{Success: 1, Mean: new(d.Mean()), Distribution: d, Expression: e.String()}
	odds.HasGoal = e.HasGoal()
	odds.IsCount = e.IsCount()
	if odds.HasGoal {
		misses := func(o dice.Outcome) bool { return !e.Meets(o.Value) }
		odds.Success = min(1, slices.DeleteFunc(slices.Clone(d), misses).Chance())
	}
	return odds
}

// CheckOdds returns the odds that every character of a party passes a stat or
// skill check.
func (r *Resolver) CheckOdds(party []*sheet.Character, trait rules.Trait, dc *int) (*Odds, error) {
	party, err := r.Living(party)
	if err := cmp.Or(err, r.Rules.CheckTraits(trait)); err != nil {
		return nil, err
	}
	odds := &Odds{Success: 1}
	for _, c := range party {
		test := r.Test(c, trait)
		odds.require(test.chance(c, trait.String()), dc, test.passing(dc))
		if len(party) == 1 {
			odds.Distribution = test.totals()
			odds.Mean = new(odds.Distribution.Mean())
		}
	}
	return odds, nil
}

// ChanceToStabilize returns the probability that a medic's standard treatment
// stops a mortal wound's crisis countdown, given a bonus from medical supplies.
func (r *Resolver) ChanceToStabilize(medic *sheet.Character, supplies int) float64 {
	test := r.newTest(medic, rules.Checks, rules.Medicine)
	test.add("supplies", supplies)
	return test.passing(&r.Rules.Treatment[rules.Standard].DC)
}

// TreatOdds returns the odds that a medical treatment succeeds. Like Treat, it
// uses up the medical supplies.
func (r *Resolver) TreatOdds(t Treatment) (*Odds, error) {
	parts, err := t.prepare(r.Rules, nil)
	if err != nil {
		return nil, err
	}
	dc := &r.Rules.Treatment[t.Quality].DC
	odds := &Odds{Success: 1}
	for _, part := range parts {
		test := r.attempt(&t)
		switch {
		case t.Patient == nil:
			odds.require(test.chance(t.Medic, rules.Medicine.String()), dc, test.passing(dc))
		case t.tend(new(t.Patient.Body), part):
			odds.require(test.chance(t.Medic, part.String()), dc, test.passing(dc))
		default: // even if the Medicine check passed, the part would still be mortally wounded or bleeding
			odds.require(test.chance(t.Medic, part.String()), dc, 0)
		}
	}
	return odds, nil
}
