package dice

import (
	"cmp"
	"slices"

	"jasci/sheet/fault"
)

// Limits on the work behind one answer: arithmetic steps in all, and rows in
// any one table.
const (
	MaxWork     = 300_000_000
	MaxOutcomes = 100_000
)

// Outcome is one row of a distribution.
type Outcome struct {
	Value       int     `json:"value"`
	Probability float64 `json:"probability"`
}

// Dist is a distribution in ascending order of value. It is never changed once
// made. Its probabilities sum to less than 1 when it covers only some cases.
type Dist []Outcome

// Certain returns the distribution of a constant.
func Certain(value int) Dist { return Dist{{value, 1}} }

// Chance returns the sum of the probabilities.
func (d Dist) Chance() (chance float64) {
	for _, o := range d {
		chance += o.Probability
	}
	return chance
}

// Mean returns the expected value.
func (d Dist) Mean() float64 {
	mean := 0.0
	for _, o := range d {
		mean += float64(o.Value) * o.Probability
	}
	return mean
}

// Map returns the distribution of f(value).
func (d Dist) Map(f func(int) int) Dist {
	rows := make([]Outcome, len(d))
	for i, o := range d {
		rows[i] = Outcome{f(o.Value), o.Probability}
	}
	return Collect(rows)
}

// Scaled returns d's rows as they weigh when d applies with probability p.
func (d Dist) Scaled(p float64) []Outcome {
	rows := make([]Outcome, len(d))
	for i, o := range d {
		rows[i] = Outcome{o.Value, o.Probability * p}
	}
	return rows
}

// Collect sorts rows in place, and sums those of equal value.
func Collect(rows []Outcome) Dist {
	slices.SortFunc(rows, func(a, b Outcome) int { return cmp.Compare(a.Value, b.Value) })
	d := Dist(rows[:0])
	for _, o := range rows {
		if n := len(d); n > 0 && d[n-1].Value == o.Value {
			d[n-1].Probability += o.Probability
		} else if o.Probability > 0 {
			d = append(d, o)
		}
	}
	return d
}

// dense turns probabilities of first, first+1 … into a distribution.
func dense(first int, probabilities []float64) Dist {
	d := make(Dist, 0, len(probabilities))
	for i, p := range probabilities {
		if p > 0 {
			d = append(d, Outcome{first + i, p})
		}
	}
	return d
}

// Calc works out distributions within the limits. Once past them it returns
// placeholders: check Err before using any result.
type Calc struct {
	work int
	err  error
}

// Err returns the first fault met.
func (c *Calc) Err() error { return c.err }

// Afford charges for a job before it starts, and reports whether it may.
func (c *Calc) Afford(steps, rows int) bool {
	if c.work += min(steps, MaxWork+1); c.err == nil && (c.work > MaxWork || rows > MaxOutcomes) {
		c.err = fault.New(fault.Limit, "exact odds of these dice are past the work limit").Suggest(fault.SampleDice)
	}
	return c.err == nil
}

// Of returns the distribution of an expression.
func (c *Calc) Of(e *Expr) Dist { return c.term(e.root) }

func (c *Calc) term(t *term) Dist {
	switch {
	case t.op == opNumber:
		return Certain(t.value)
	case t.op != opDice:
		return c.combine(t.op, c.term(t.left), c.term(t.right))
	case t.kept(t.count) == 0 && !(t.explode && t.drop && t.count > 0):
		return Certain(0)
	case t.explode:
		if c.err == nil {
			c.err = fault.New(fault.BadDice, "exploding dice have no finite table of odds").Suggest(fault.SampleExploding)
		}
		return Certain(0)
	case !c.Afford(t.sides, t.kept(t.count)*(t.sides-1)+1):
		return Certain(0)
	case t.kept(t.count) < t.count:
		return c.keep(t.count, t.sides, t.kept(t.count), t.high)
	}
	return c.Repeat(dense(1, slices.Repeat([]float64{1 / float64(t.sides)}, t.sides)), t.count)
}

// Repeat returns the distribution of the sum of n independent rolls of d.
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

// Add returns the distribution of the sum of independent rolls of a and b.
func (c *Calc) Add(a, b Dist) Dist { return c.combine(opAdd, a, b) }

func (c *Calc) combine(o op, a, b Dist) Dist {
	if len(a) == 0 || len(b) == 0 {
		return nil
	}
	if o == opSubtract {
		o, b = opAdd, b.Map(func(v int) int { return -v })
	}
	first, last := a[0].Value+b[0].Value, a[len(a)-1].Value+b[len(b)-1].Value
	if o != opAdd || last-first >= MaxOutcomes {
		return c.pairs(o, a, b)
	}
	if !c.Afford(len(a)*len(b)+last-first, 0) {
		return Certain(0)
	}
	sums := make([]float64, last-first+1)
	for _, x := range a {
		for _, y := range b {
			sums[x.Value+y.Value-first] += x.Probability * y.Probability
		}
	}
	return dense(first, sums)
}

// pairs combines values that may lie far apart.
func (c *Calc) pairs(o op, a, b Dist) Dist {
	const stepsPerPair = 40 // a map costs about this much more than an array
	if !c.Afford(len(a)*len(b)*stepsPerPair, 0) {
		return Certain(0)
	}
	sums := map[int]float64{}
	for _, x := range a {
		for _, y := range b {
			value, ok := o.apply(x.Value, y.Value)
			if !ok {
				c.err = divisionByZero()
			}
			sums[value] += x.Probability * y.Probability
		}
		if !c.Afford(0, len(sums)) {
			return Certain(0)
		}
	}
	rows := make([]Outcome, 0, len(sums))
	for value, p := range sums {
		rows = append(rows, Outcome{value, p})
	}
	return Collect(rows)
}
