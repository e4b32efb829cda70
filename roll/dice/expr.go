package dice

import (
	"slices"

	"jasci/sheet/fault"
)

// Expr is parsed dice notation. It is immutable.
type Expr struct {
	text string
	root *term
	dice int
}

type op uint8

const (
	opNumber op = iota
	opDice
	opAdd
	opSubtract
	opMultiply
	opDivide
)

type term struct {
	op          op
	left, right *term
	value       int // of a number
	bound       int // the largest size that the value can reach

	count, sides int
	explode      bool
	selects      bool // a keep or drop rule applies
	drop         bool // it names the dice to drop, not those to keep
	high         bool // the highest dice are the ones kept
	n            int  // the number in the rule
}

// String returns the notation as it was written.
func (e *Expr) String() string { return e.text }

func (e *Expr) MarshalText() ([]byte, error) { return []byte(e.text), nil }

// Dice returns how many dice a roll takes, before any explode.
func (e *Expr) Dice() int { return e.dice }

// Bound returns a size that no total, positive or negative, can pass.
func (e *Expr) Bound() int { return e.root.bound }

// Roll rolls the expression and returns its total.
func (e *Expr) Roll(s *Source) int { return e.root.roll(s) }

func (t *term) roll(s *Source) int {
	switch {
	case t.op == opNumber:
		return t.value
	case t.op != opDice:
		value, ok := t.op.apply(t.left.roll(s), t.right.roll(s))
		if !ok {
			s.fail(divisionByZero())
		}
		return value
	case t.selects || t.explode:
		return t.rollPool(s)
	}
	total := 0
	for range t.count {
		total += s.Roll(t.sides)
	}
	return total
}

func divisionByZero() *fault.Error {
	return fault.New(fault.BadDice, "the dice divide by zero").Try("use a divisor that cannot be 0")
}

func (o op) apply(a, b int) (value int, ok bool) {
	switch {
	case o == opAdd:
		return a + b, true
	case o == opSubtract:
		return a - b, true
	case o == opMultiply:
		return a * b, true
	case b == 0:
		return 0, false
	case a%b != 0 && (a < 0) != (b < 0):
		return a/b - 1, true
	}
	return a / b, true
}

// kept returns how many of a pool of dice count.
func (t *term) kept(pool int) int {
	switch {
	case !t.selects:
		return pool
	case t.drop:
		return max(0, pool-t.n)
	}
	return min(pool, t.n)
}

// rollPool rolls dice that explode or are selected from. An explosion adds a
// die to the pool, which is rolled at once.
func (t *term) rollPool(s *Source) int {
	pool, total := s.pool[:0], 0
	for range t.count {
		for chain := 0; ; chain++ {
			face := s.Roll(t.sides)
			pool, total = append(pool, face), total+face
			if !t.explode || face < t.sides || chain == maxExplosions {
				break
			}
		}
	}
	s.pool = pool
	dropped := t.dropped(pool)
	for _, face := range dropped {
		total -= face
	}
	if s.Record {
		markDropped(s.Log[len(s.Log)-len(pool):], dropped)
	}
	return total
}

// dropped returns the faces that do not count, in order. It may reorder pool.
func (t *term) dropped(pool []int) []int {
	n := len(pool) - t.kept(len(pool))
	switch {
	case n == 0:
		return nil
	case n == 1 && t.high: // the usual cases need no sorting
		pool[0] = slices.Min(pool)
		return pool[:1]
	case n == 1:
		pool[0] = slices.Max(pool)
		return pool[:1]
	}
	sortFaces(pool, t.sides)
	if t.high {
		return pool[:n]
	}
	return pool[len(pool)-n:]
}

// sortFaces counts the faces of small dice: comparing random values defeats
// the processor's branch prediction, and costs more than rolling them.
func sortFaces(pool []int, sides int) {
	const small = 20
	if sides > small {
		slices.Sort(pool)
		return
	}
	var next [small + 2]int
	for _, face := range pool {
		next[face+1]++
	}
	clear(pool)
	for face := 1; face <= sides; face++ {
		if next[face] += next[face-1]; next[face] < len(pool) {
			pool[next[face]] = face // where this face starts, unless a higher one does
		}
	}
	for i := 1; i < len(pool); i++ {
		pool[i] = max(pool[i], pool[i-1])
	}
}

func markDropped(log []Die, faces []int) {
	left := map[int]int{}
	for _, face := range faces {
		left[face]++
	}
	for i := len(log) - 1; i >= 0; i-- {
		if left[log[i].Face] > 0 {
			left[log[i].Face]--
			log[i].Dropped = true
		}
	}
}
