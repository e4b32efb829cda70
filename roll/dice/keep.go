package dice

// keep returns the chance of each total from 0 up, when only the best k of n
// dice count. The faces must be listed best first, each with a score from 0 to
// the given spread.
//
// It works through the faces, counting the dice that show each one. The dice
// not yet counted all show the current face or a worse one, so each count has a
// binomial distribution.
func (c *Calc) keep(faces []Outcome, spread, n, k int) []float64 {
	totals := k*spread + 1
	if !c.Afford(len(faces)*k*(k*(totals/12+1)+8*n), k*totals/20) {
		return []float64{1}
	}
	// open holds the chances of partial rolls, in which only some of the kept
	// dice have a face so far. It is indexed by the number of those dice, then
	// by their sum.
	open := make([][]float64, k)
	for placed := range open {
		open[placed] = make([]float64, placed*spread+1)
	}
	open[0][0] = 1
	done := make([]float64, totals)
	showing := make([]float64, n+1)
	worse := chancesOfWorse(faces)
	dealt := span{faces[0].Value, faces[0].Value} // the range of face values handled so far, which bounds the totals
	for i, face := range faces {
		for placed := k - 1; placed >= 0; placed-- {
			least := placed * dealt.low
			states := open[placed][least : placed*dealt.high+1]
			needed := k - placed
			binomial(showing[:n-placed+1], face.Probability, worse[i])
			addScaled(done[least+needed*face.Value:], states, sum(showing[needed:n-placed+1]))
			for j := 1; j < needed; j++ {
				addScaled(open[placed+j][least+j*face.Value:], states, showing[j])
			}
			scale(states, showing[0])
		}
		dealt = span{min(dealt.low, face.Value), max(dealt.high, face.Value)}
	}
	return done
}

// chancesOfWorse takes a die's faces, best first, and returns for each the
// chance of rolling a worse one.
func chancesOfWorse(faces []Outcome) []float64 {
	worse := make([]float64, len(faces))
	for i := len(faces) - 2; i >= 0; i-- {
		worse[i] = worse[i+1] + faces[i+1].Probability
	}
	return worse
}

// binomial sets p[i] to the chance that exactly i of len(p)-1 dice show a face,
// given the odds for and against that face. It works outward from the likeliest
// count, so that only negligible chances underflow.
func binomial(p []float64, odds, against float64) {
	clear(p)
	n := len(p) - 1
	if against == 0 {
		p[n] = 1
		return
	}
	ratio := odds / against
	likeliest := min(n, int(float64(n+1)*odds/(odds+against)))
	p[likeliest] = 1
	for j := likeliest + 1; j <= n; j++ {
		p[j] = p[j-1] * ratio * float64(n-j+1) / float64(j)
	}
	for j := likeliest - 1; j >= 0; j-- {
		p[j] = p[j+1] / ratio * float64(j+1) / float64(n-j)
	}
	scale(p, 1/sum(p))
}

func addScaled(to, from []float64, factor float64) {
	for i, p := range from {
		to[i] += p * factor
	}
}

func scale(p []float64, factor float64) {
	for i := range p {
		p[i] *= factor
	}
}

func sum(p []float64) float64 {
	total := 0.0
	for _, chance := range p {
		total += chance
	}
	return total
}
