package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"jasci/cmd/shell"
	"jasci/sheet/rules"
)

// oddMatch is a fight between ready-made NPCs, armed at random from the gear
// catalog.
type oddMatch struct {
	setup []string // the command lines that create the fighters' sheets
	line  string   // the command line that simulates the match
}

// drawOddMatch generates a random fight, always the same for a given seed and
// number. Successive numbers alternate between the editions of the rules.
func drawOddMatch(seed, number uint64) (match oddMatch) {
	random := rand.New(rand.NewPCG(seed, number))
	edition := rules.Edition(number % rules.NumEditions)
	tables := edition.Tables()
	weapons := slices.Concat(tables.Search("melee"), tables.Search("gun"), tables.Search("explosive"))
	weapons = slices.DeleteFunc(weapons, func(gear *rules.Gear) bool { return gear.Damage == nil })
	var sides [2][]string
	for side := range sides {
		for kind := range 1 + random.IntN(2) {
			name := fmt.Sprintf("side%d-kind%d", side+1, kind+1)
			stock := pick(random, []string{"survivor", "raider", "militia", "soldier", "medic", "dog", "zombie"})
			match.setup = append(match.setup, fmt.Sprintf("new %s --from npc:%s --edition %s", name, stock, edition))
			for range random.IntN(3) {
				match.setup = append(match.setup, gift(name, pick(random, weapons), pick(random, []string{"", "main", "off"})))
			}
			sides[side] = append(sides[side], fmt.Sprint(name, ":", 1+random.IntN(3)))
		}
	}
	match.line = fmt.Sprintf("simulate %s --vs %s --range %s --terrain %s",
		strings.Join(sides[0], " "), strings.Join(sides[1], " "),
		pick(random, []string{"close", "medium", "long"}), pick(random, []string{"none", "none", "half"}))
	return match
}

func gift(name string, weapon *rules.Gear, hand string) string {
	words := []string{"give", name, weapon.Name, "--force"}
	if hand != "" {
		words = append(words, "--hand", hand)
	}
	return shell.Join(words...)
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }
