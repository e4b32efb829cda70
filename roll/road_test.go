package roll_test

import (
	"testing"

	. "jasci/roll"
	"jasci/roll/camp"
	"jasci/roll/dice"
	"jasci/roll/dice/dicetest"
	"jasci/sheet/rules"
)

func TestRule12_1_AnActorMustBeatTheBestOpponent(t *testing.T) {
	for face, wins := range map[int]bool{13: false, 14: true} {
		r := with(t, face, 5, 13)
		ok(t, r.Oppose(Contest{Actors: party(who(t, "A")), Opponents: party(who(t, "B"), who(t, "C"))}))
		is(t, *r.Success, wins)
	}
	r := with(t, 20, 19)
	ok(
		t,
		r.Oppose(
			Contest{Actors: party(who(t, "A")), Opponents: party(who(t, "B", "per=2")), Against: rules.Perception}),
	)
	is(t, *r.Success, false)
}

func TestOpposedOddsMatchEnumeration(t *testing.T) {
	contest := Contest{
		Actors:    party(who(t, "A", "str=10"), who(t, "B", "str=4")),
		Opponents: party(who(t, "C", "str=6"), who(t, "D")),
	}
	var want sum
	dicetest.Enumerate(func(source *dice.Source) func(float64) {
		r := New(tables, source)
		ok(t, r.Oppose(contest))
		return func(chance float64) {
			if *r.Success {
				want.add(chance)
			}
		}
	})
	odds, err := with(t).OpposeOdds(contest)
	ok(t, err)
	near(t, "success", odds.Success, want.total)
}

func TestRule12_2_Foraging(t *testing.T) {
	const stocked = `{"name": "backpack", "worn": true}, {"name": "ration", "count": 2, "in": "backpack"},
		{"name": "soda", "count": 2, "in": "backpack"}`
	for face, meals := range map[int]int{9: 0, 10: 1, 14: 1, 15: 2, 20: 3} {
		c := who(t, "A", carrying(stocked))
		_, err := camp.Downtime(with(t, face), party(c), camp.Schedule{Days: 1, Foragers: party(c)})
		ok(t, err)
		is(t, c.Total(rules.Food), meals)
		is(t, c.Total(rules.Drink), meals)
	}
}

func TestRule12_2_WhatDoesNotFitIsEatenFirstAndThenLeft(t *testing.T) {
	c := who(t, "A", carrying(`{"name": "ration"}`))
	stay, err := camp.Downtime(with(t, 20), party(c), camp.Schedule{Days: 1, Foragers: party(c)})
	ok(t, err)
	shows(t, "[1 ration (loose)] 2 2", stock(c), stay.Party[0].Ate, stay.Party[0].Drank)
}
