package dice

import (
	"cmp"
	"slices"
	"strconv"
)

// span is the whole numbers from low to high. It is empty if high is less than low.
type span struct{ low, high int }

var (
	fateFaces = span{-1, 1}
	anyValue  = span{-MaxTotal, MaxTotal}
)

func (s span) size() int { return max(0, s.high-s.low+1) }

// has reports whether a number is in the span. It tests both ends with one
// comparison, to avoid an unpredictable branch.
func (s span) has(n int) bool { return uint(n-s.low) < uint(s.size()) }

func (s span) within(outer span) span { return span{max(s.low, outer.low), min(s.high, outer.high)} }

func (s span) clamp(n int) int { return max(s.low, min(n, s.high)) }

// showsTopAsZero reports whether a die is a d10 or a d100, whose highest faces
// are marked 0 and 00.
func (s span) showsTopAsZero() bool { return s == span{1, 10} || s == span{1, 100} }

// name returns what follows the d in a die's name: its number of sides, or F
// for a Fate die.
func (s span) name() string {
	if s == fateFaces {
		return "F"
	}
	return strconv.Itoa(s.high)
}

// faceSet is the die faces that a reroll or explode rule applies to, as ranges
// that may overlap.
type faceSet []span

func (set faceSet) has(face int) bool {
	for _, s := range set {
		if s.has(face) {
			return true
		}
	}
	return false
}

// countOn returns how many of a die's faces are in the set.
func (set faceSet) countOn(faces span) int {
	count := 0
	for _, s := range slices.SortedFunc(slices.Values(set), func(a, b span) int { return cmp.Compare(a.low, b.low) }) {
		count += s.within(faces).size()
		faces.low = max(faces.low, s.high+1) // the ranges may overlap, so skip the faces just counted
	}
	return count
}
