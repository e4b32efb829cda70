package dice

import (
	"cmp"
	"slices"
)

// Outcome is one possible value of a roll, and its probability.
type Outcome struct {
	Value       int     `json:"value"`
	Probability float64 `json:"probability"`
}

// Dist is a distribution in ascending order of value. It is never changed once
// made. Its probabilities sum to less than 1 when it covers only some cases.
type Dist []Outcome

// Certain returns the distribution in which one value has probability 1.
func Certain(value int) Dist { return Dist{{value, 1}} }

// Chance returns the sum of a distribution's probabilities, which is less than
// 1 if it covers only some cases.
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

// Map returns a distribution with a function applied to every value.
func (d Dist) Map(f func(int) int) Dist {
	rows := make([]Outcome, len(d))
	for i, o := range d {
		rows[i] = Outcome{f(o.Value), o.Probability}
	}
	return Collect(rows)
}

// Scaled returns a distribution's rows with each probability multiplied by a
// factor.
func (d Dist) Scaled(p float64) []Outcome {
	rows := make([]Outcome, len(d))
	for i, o := range d {
		rows[i] = Outcome{o.Value, o.Probability * p}
	}
	return rows
}

// normalized rescales a distribution so that its probabilities sum to 1.
func (d Dist) normalized() Dist { return d.Scaled(1 / d.Chance()) }

// Collect turns rows into a distribution: it sorts them in place, and merges
// rows of equal value.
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

// dense builds a distribution of consecutive values, given the lowest value and
// the probability of each.
func dense(first int, probabilities []float64) Dist {
	d := make(Dist, 0, len(probabilities))
	for i, p := range probabilities {
		if p > 0 {
			d = append(d, Outcome{first + i, p})
		}
	}
	return d
}
