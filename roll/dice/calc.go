package dice

import "jasci/sheet/fault"

// Limits on computing the exact odds of a roll: the total arithmetic steps, and
// the outcomes in any one distribution.
const (
	MaxWork     = 300_000_000
	MaxOutcomes = 100_000
)

// Calc computes the probability distributions of dice, within limits on time
// and memory. Past the limits it returns placeholders: check Err before using
// any result.
type Calc struct {
	work int
	err  error
}

// NewCalc returns an odds calculator that gives up after the given number of
// arithmetic steps, instead of after MaxWork.
func NewCalc(steps int) *Calc { return &Calc{work: MaxWork - steps} }

// Err returns the first error met while computing odds, such as passing the
// work limit.
func (c *Calc) Err() error { return c.err }

func (c *Calc) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// Afford reports whether a computation of odds fits within the limits on work
// and on the number of outcomes. It adds the estimated steps to the total work.
// Call it before computing.
func (c *Calc) Afford(steps, rows int) bool {
	c.work += min(steps, MaxWork+1)
	if c.err == nil && (c.work > MaxWork || rows > MaxOutcomes) {
		c.fail(fault.New(fault.Limit, "exact odds of these dice are past the work limit").Suggest(fault.SampleDice))
	}
	return c.err == nil
}

// Of returns the probability distribution of a dice expression's total.
func (c *Calc) Of(e *Expr) Dist { return e.root.odds(c) }

// Repeat returns the distribution of the sum of several independent rolls that
// each have the given distribution.
func (c *Calc) Repeat(d Dist, n int) Dist {
	switch {
	case n == 0:
		return Certain(0)
	case n == 1:
		return d
	case n%2 == 1:
		return c.Add(c.Repeat(d, n-1), d)
	}
	half := c.Repeat(d, n/2)
	return c.Add(half, half)
}

// Add returns the distribution of the sum of two independent rolls.
func (c *Calc) Add(a, b Dist) Dist { return c.combine(add, a, b) }

func (c *Calc) combine(o operator, a, b Dist) Dist {
	if len(a) == 0 || len(b) == 0 {
		return nil
	}
	if o == subtract {
		return c.Add(a, b.Map(func(value int) int { return -value }))
	}
	sums := span{a[0].Value + b[0].Value, a[len(a)-1].Value + b[len(b)-1].Value}
	if o != add || sums.size() > MaxOutcomes {
		return c.combineSparse(o, a, b)
	}
	if !c.Afford(len(a)*len(b)+sums.size(), 0) {
		return Certain(0)
	}
	chances := make([]float64, sums.size())
	for _, x := range a {
		for _, y := range b {
			chances[x.Value+y.Value-sums.low] += x.Probability * y.Probability
		}
	}
	return dense(sums.low, chances)
}

// combineSparse applies an operator to two distributions using a map, for
// results that may lie far apart.
func (c *Calc) combineSparse(o operator, a, b Dist) Dist {
	const stepsPerPair = 40 // summing into a map is about this many times slower than into an array
	if !c.Afford(len(a)*len(b)*stepsPerPair, 0) {
		return Certain(0)
	}
	chances := map[int]float64{}
	for _, x := range a {
		for _, y := range b {
			value, ok := o.apply(x.Value, y.Value)
			if !ok {
				c.fail(divisionByZero())
			}
			chances[value] += x.Probability * y.Probability
		}
		if !c.Afford(0, len(chances)) {
			return Certain(0)
		}
	}
	rows := make([]Outcome, 0, len(chances))
	for value, chance := range chances {
		rows = append(rows, Outcome{value, chance})
	}
	return Collect(rows)
}
