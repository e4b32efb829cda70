// Package dicetest lets tests try every way that the dice can fall.
package dicetest

import "jasci/roll/dice"

// Enumerate calls play once for every sequence of faces that it can ask for.
// play returns a function that is then given the chance of that sequence.
func Enumerate(play func(*dice.Source) func(chance float64)) {
	var faces []int
	for {
		// Ones pad the sequence, so that dice past its end start at their first face.
		padded := append([]int{}, faces...)
		for range 32 {
			padded = append(padded, 1)
		}
		source := dice.NewSource(0, padded...)
		source.Record = true
		tally := play(source)
		chance := 1.0
		for _, die := range source.Log {
			chance /= float64(die.Sides)
		}
		tally(chance)

		log := source.Log
		for len(log) > 0 && log[len(log)-1].Face == log[len(log)-1].Sides {
			log = log[:len(log)-1]
		}
		if len(log) == 0 {
			return
		}
		faces = dice.Faces(log)
		faces[len(faces)-1]++
	}
}
