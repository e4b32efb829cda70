package dice

import "slices"

// keep returns the distribution of the sum of the highest, or lowest, k of n
// dice. It deals the faces from the highest down: of the dice not yet placed,
// all known to be at most f, the number that show f is binomial.
func (c *Calc) keep(n, sides, k int, high bool) Dist {
	span := k*sides + 1
	if !c.Afford(sides*k*(k*(span/12+1)+8*n), k*span/20) {
		return Certain(0)
	}
	// open[placed][sum] is the chance of that state while fewer than k are placed.
	open := make([][]float64, k)
	for placed := range open {
		open[placed] = make([]float64, placed*sides+1)
	}
	open[0][0] = 1
	done, showing := make([]float64, span), make([]float64, n+1)
	for face := sides; face >= 1; face-- {
		for placed := k - 1; placed >= 0; placed-- {
			least := min(placed*(face+1), len(open[placed]))
			sums, need := open[placed][least:], k-placed
			binomial(showing[:n-placed+1], face)
			enough := 0.0
			for _, p := range showing[need : n-placed+1] {
				enough += p
			}
			addScaled(done, least+need*face, sums, enough)
			for j := 1; j < need; j++ {
				addScaled(open[placed+j], least+j*face, sums, showing[j])
			}
			for i := range sums {
				sums[i] *= showing[0]
			}
		}
	}
	if !high { // the lowest dice mirror the highest
		slices.Reverse(done[k:])
	}
	return dense(0, done)
}

func addScaled(to []float64, offset int, from []float64, scale float64) {
	for i, p := range from {
		to[offset+i] += p * scale
	}
}

// binomial fills p with the chance that 0, 1 … of len(p)-1 dice show a given
// face. It works outward from the likeliest count, so only tails underflow.
func binomial(p []float64, sides int) {
	clear(p)
	n := len(p) - 1
	if sides == 1 {
		p[n] = 1
		return
	}
	mode, against, total := n/sides, float64(sides-1), 1.0
	p[mode] = 1
	for j := mode + 1; j <= n; j++ {
		p[j] = p[j-1] * float64(n-j+1) / (float64(j) * against)
		total += p[j]
	}
	for j := mode - 1; j >= 0; j-- {
		p[j] = p[j+1] * float64(j+1) * against / float64(n-j)
		total += p[j]
	}
	for j := range p {
		p[j] /= total
	}
}
