package dice

import "slices"

// pool is a number of identical dice, and the rules that they are rolled under.
// The rules apply in the order of the fields, whatever order they were written
// in.
type pool struct {
	count int
	faces span

	reroll     faceSet
	rerollOnce bool
	explode    faceSet
	limits     span       // each die's value is clamped to this range
	selection  *selection // which dice to keep or drop; nil keeps every die
	success    *span      // if set, the roll's total is a count of the dice whose values are in this range
}

// selection is a rule that keeps or drops some of the dice, such as kh3 (keep
// the highest 3).
type selection struct {
	n       int
	drops   bool // n is the number of dice to drop, not to keep
	highest bool // the highest dice are the ones that are kept
}

// kept returns how many of the given number of dice count toward the total. A
// nil selection keeps them all.
func (sel *selection) kept(dice int) int {
	switch {
	case sel == nil:
		return dice
	case sel.drops:
		return max(0, dice-sel.n)
	}
	return min(dice, sel.n)
}

// score returns what a kept die with the given value adds to the total.
func (p *pool) score(value int) int {
	if p.success == nil {
		return value
	}
	if p.success.has(value) {
		return 1
	}
	return 0
}

func (p *pool) bound() int {
	each := max(1, p.limits.clamp(p.faces.high), -p.limits.clamp(p.faces.low))
	if p.explode != nil {
		each *= maxExplosions + 1
	}
	return p.count * each
}

// simplest returns a dice pool in the form that is fastest to roll: a plainPool
// if it has no special rules.
func (p *pool) simplest() term {
	if p.reroll == nil && p.explode == nil && p.limits == anyValue && p.selection == nil && p.success == nil {
		return plainPool{p}
	}
	return p
}

// plainPool is dice that are simply summed, such as 3d6, with no rerolls or
// other rules.
type plainPool struct{ *pool }

func (p plainPool) roll(s *Source) int {
	if !s.isPlain() {
		return p.pool.roll(s)
	}
	total := p.count * p.faces.low
	sides := uint64(p.faces.size())
	for range p.count {
		total += s.below(sides)
	}
	return total
}

func (p *pool) roll(s *Source) int {
	logged := len(s.Log)
	values := p.rollFaces(s)
	if p.limits != anyValue {
		p.applyLimits(values, s.Log[logged:])
	}
	if p.selection != nil {
		var dropped []int
		values, dropped = p.selection.split(values, p.limits.clamp(p.faces.high))
		if s.Record {
			markDropped(s.Log[logged:], dropped)
		}
	}
	total := 0
	for _, value := range values {
		total += p.score(value)
	}
	return total
}

// rollFaces rolls a dice pool and returns the faces that stand after rerolls. A
// die's rerolls and explosions are rolled before the next die.
func (p *pool) rollFaces(s *Source) []int {
	faces := s.scratch[:0]
	if p.reroll == nil && p.explode == nil {
		s.scratch = s.rollMany(faces, p.count, p.faces)
		return s.scratch
	}
	for range p.count {
		face := p.rollOne(s)
		faces = append(faces, face)
		for chain := 0; chain < maxExplosions && p.explode.has(face); chain++ {
			face = p.rollOne(s)
			faces = append(faces, face)
		}
	}
	s.scratch = faces
	return faces
}

func (p *pool) rollOne(s *Source) int {
	face := s.roll(p.faces)
	for p.reroll.has(face) {
		if s.Record {
			s.Log[len(s.Log)-1].Dropped = true
		}
		face = s.roll(p.faces)
		if p.rerollOnce {
			break
		}
	}
	return face
}

func (p *pool) applyLimits(values []int, log []Die) {
	for i, face := range values {
		values[i] = p.limits.clamp(face)
	}
	for i, die := range log {
		if !die.Dropped {
			log[i].Value = p.limits.clamp(die.Face)
		}
	}
}

// split reorders die values in place, and divides them into kept and dropped.
// No value may exceed highest.
func (sel *selection) split(all []int, highest int) (kept, dropped []int) {
	n := len(all) - sel.kept(len(all))
	if n == 1 { // dropping one die, the usual case, needs no sorting
		sel.moveWorstToFront(all)
	} else {
		sortSmall(all, highest)
		if !sel.highest {
			slices.Reverse(all)
		}
	}
	return all[n:], all[:n]
}

// moveWorstToFront moves the die to be dropped to index 0. It uses min and max
// because branching on random values defeats branch prediction, and costs more
// than rolling them.
func (sel *selection) moveWorstToFront(values []int) {
	worst := values[0]
	for i := 1; i < len(values); i++ {
		lower := min(worst, values[i])
		higher := max(worst, values[i])
		if sel.highest {
			worst = lower
			values[i] = higher
		} else {
			worst = higher
			values[i] = lower
		}
	}
	values[0] = worst
}

// sortSmall sorts die values. For small dice it uses a counting sort, which
// avoids unpredictable branches.
func sortSmall(values []int, highest int) {
	const small = 20
	if len(values) == 0 || highest > small || slices.Min(values) < 1 {
		slices.Sort(values)
		return
	}
	var start [small + 2]int // first a count of each die value, then the index at which each value starts once sorted
	for _, value := range values {
		start[value+1]++
	}
	clear(values)
	for value := 1; value <= highest; value++ {
		start[value] += start[value-1]
		if start[value] < len(values) {
			values[start[value]] = value // if no die shows this value, a higher value overwrites the slot later
		}
	}
	for i := 1; i < len(values); i++ {
		values[i] = max(values[i], values[i-1])
	}
}

// markDropped marks dice in the roll log as dropped: for each given value, the
// last die of that value that is not dropped yet.
func markDropped(log []Die, values []int) {
	left := map[int]int{}
	for _, value := range values {
		left[value]++
	}
	for i, die := range slices.Backward(log) {
		if !die.Dropped && left[die.Value] > 0 {
			left[die.Value]--
			log[i].Dropped = true
		}
	}
}
