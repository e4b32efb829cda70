// Package dicetest lets tests try every way that the dice can fall.
package dicetest

import (
	"slices"

	"jasci/roll/dice"
)

// longest is the most dice in a sequence that Enumerate tries. Only chains of
// rerolls or exploding dice run longer, and their chance by then is negligible.
const longest = 32

// Enumerate calls a function that rolls dice, once for every way that those
// dice can fall. The function returns a callback, which receives the chance of
// the faces just rolled. Neither may keep the dice source's log, whose memory
// is reused.
func Enumerate(play func(*dice.Source) func(chance float64)) {
	// Dice beyond the faces chosen so far are made to show 1, which is usually
	// their lowest face.
	ones := slices.Repeat([]int{1}, longest)
	var faces, padded []int
	var log []dice.Die
	for {
		padded = append(padded[:0], faces...)
		padded = append(padded, ones...)
		source := dice.NewSource(0, padded...)
		source.Record = true
		source.Log = log[:0]
		tally := play(source)
		log = source.Log[:min(longest, len(source.Log))]
		if i := firstStartedLate(log, len(faces)); i >= 0 {
			faces = append(dice.Faces(log[:i]), log[i].Lowest)
			continue
		}
		if len(source.Log) <= longest {
			tally(chanceOf(log))
		}
		faces = nextSequence(log)
		if faces == nil {
			return
		}
	}
}

// firstStartedLate returns the index of the first die that did not start at its
// lowest face, or -1. Enumerate starts each new die at 1, but a Fate die has
// lower faces.
func firstStartedLate(log []dice.Die, chosen int) int {
	for i := chosen; i < len(log); i++ {
		if log[i].Face != log[i].Lowest {
			return i
		}
	}
	return -1
}

func chanceOf(log []dice.Die) float64 {
	chance := 1.0
	for _, die := range log {
		chance /= float64(die.Highest - die.Lowest + 1)
	}
	return chance
}

// nextSequence returns the next sequence of die faces to try, by raising the
// last die that can go higher. It returns nil after the final sequence.
func nextSequence(log []dice.Die) []int {
	for i, die := range slices.Backward(log) {
		if die.Face < die.Highest {
			return append(dice.Faces(log[:i]), die.Face+1)
		}
	}
	return nil
}
