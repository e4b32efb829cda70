package roll_test

import (
	"testing"

	. "jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/dice/dicetest"
	. "jasci/roll/rolltest"
	"jasci/sheet/rules"
)

func TestRule12_1_AnActorMustBeatTheBestOpponent(t *testing.T) {
	for face, wins := range map[int]bool{13: false, 14: true} {
		r := With(t, face, 5, 13)
		OK(t, r.Oppose(Contest{Actors: Party(Who(t, "A")), Opponents: Party(Who(t, "B"), Who(t, "C"))}))
		Is(t, *r.Success, wins)
	}
	r := With(t, 20, 19)
	OK(
		t,
		r.Oppose(
			Contest{Actors: Party(Who(t, "A")), Opponents: Party(Who(t, "B", "per=2")), Against: rules.Perception}),
	)
	Is(t, *r.Success, false)
}

func TestOpposedOddsMatchEnumeration(t *testing.T) {
	contest := Contest{
		Actors:    Party(Who(t, "A", "str=10"), Who(t, "B", "str=4")),
		Opponents: Party(Who(t, "C", "str=6"), Who(t, "D")),
	}
	var want sum
	dicetest.Enumerate(func(source *dice.Source) func(float64) {
		r := New(Classic, source)
		OK(t, r.Oppose(contest))
		return func(chance float64) {
			if *r.Success {
				want.add(chance)
			}
		}
	})
	odds, err := With(t).OpposeOdds(contest)
	OK(t, err)
	near(t, "success", odds.Success, want.total)
}
