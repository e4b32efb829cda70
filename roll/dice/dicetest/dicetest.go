// Package dicetest lets tests try every way that the dice can fall.
package dicetest

import (
	"slices"

	"jasci/roll/dice"
)

// longest is the most dice in a sequence. Only endless rerolls and explosions go
// on, and by then their chance is negligible.
const longest = 32

// Enumerate calls play once for every sequence of faces that it can ask for.
// play returns a function that is then given the chance of that sequence.
// Neither may keep the source's log, whose memory serves the next sequence.
func Enumerate(play func(*dice.Source) func(chance float64)) {
	// Ones pad the sequence, so that dice past its end start at their first face.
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

// firstStartedLate finds a die past the chosen ones whose lowest face is not 1.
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

// nextSequence turns the last die that has a higher face. It is nil after the last.
func nextSequence(log []dice.Die) []int {
	for i, die := range slices.Backward(log) {
		if die.Face < die.Highest {
			return append(dice.Faces(log[:i]), die.Face+1)
		}
	}
	return nil
}
