package camp_test

import (
	"fmt"
	"testing"

	"jasci/roll"
	"jasci/roll/camp"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func TestRule5_3_EachPartHealsByItsRow(t *testing.T) {
	wounds := Body(
		`"torso": {"cp": 0, "tended": "well"}, "left_leg": {"cp": 1, "tended": "standard"},
		"right_leg": {"cp": 1, "tended": "poor"},
		"left_arm": {"cp": 1}, "right_arm": {"cp": 6, "tended": "standard"}`,
	)
	parts := []rules.Part{rules.Torso, rules.LeftLeg, rules.RightLeg, rules.LeftArm, rules.RightArm}
	short := Who(t, "A", wounds)
	long := Who(t, "B", wounds)
	OK(t, camp.Rest(With(t), Party(short)))
	OK(t, camp.Sleep(With(t), Party(long), camp.Menu{}, false))
	Shows(t, "[2 2 1 1 7] [8 4 2 1 7]", CP(short, parts...), CP(long, parts...))
}

func TestRule5_4_NobodyRestsInCrisis(t *testing.T) {
	for name, rest := range map[string]func(*roll.Resolver, []*sheet.Character) error{
		"rest":  camp.Rest,
		"sleep": func(r *roll.Resolver, p []*sheet.Character) error { return camp.Sleep(r, p, camp.Menu{}, false) },
		"skip":  func(r *roll.Resolver, p []*sheet.Character) error { return camp.Sleep(r, p, camp.Menu{}, true) },
		"downtime": func(r *roll.Resolver, p []*sheet.Character) error {
			_, err := camp.Downtime(r, p, camp.Schedule{Days: 1})
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			well := Who(t, "A", Body(`"head": {"cp": 1, "tended": "well"}`))
			dying := Who(t, "B", Body(`"head": {"crisis": 3}`), Status(`"nights_awake": 1`),
				Carrying(`{"name": "rotten meat"}`))
			Refused(t, rest(With(t), Party(well, dying)), fault.InCrisis)
			Shows(t, "[1]", CP(well, rules.Head))
			OK(t, rest(Forced(With(t)), Party(well, dying)))
			Shows(t, "false true 1", well.Body.Dead, dying.Body.Dead, len(dying.Inventory))
		})
	}
}

func TestRule8_3_SleepClearsTiredness(t *testing.T) {
	c := Who(t, "A", Status(`"nights_awake": 3`), Body(`"torso": {"cp": 1, "tended": "standard"}`))
	OK(t, camp.Sleep(With(t), Party(c), camp.Menu{}, false))
	Shows(t, "0 4", c.Status.NightsAwake, Torso(c).CP)
}

func TestRule8_5_StayingAwake(t *testing.T) {
	for _, c := range []struct {
		status string
		faces  []int
		want   string
	}{
		{`"nights_awake": 1`, []int{13}, "true 2 1"},
		{`"nights_awake": 1`, []int{12}, "false 0 8"},
		{`"nights_awake": 2`, []int{20, 12}, "false 0 8"},
		{`"nights_awake": 1, "food_poisoning": true`, []int{13, 13}, "true 2 1"},
	} {
		r := With(t, c.faces...)
		a := Who(t, "A", "wil=4", Status(c.status), Body(`"torso": {"cp": 1, "tended": "well"}`))
		OK(t, camp.Sleep(r, Party(a), camp.Menu{}, true))
		Shows(t, c.want, *r.Success, a.Status.NightsAwake, Torso(a).CP)
	}
}

func Test2026_5_4_NobodyRestsWhileBleeding(t *testing.T) {
	c := WhoRevised(t, "A", Status(`"bleeding": 1`))
	Refused(t, camp.Rest(WithRevised(t), Party(c)), fault.InCrisis)
	Refused(t, camp.Sleep(WithRevised(t), Party(c), camp.Menu{}, false), fault.InCrisis)
	OK(t, camp.Rest(Forced(WithRevised(t)), Party(c)))
	Is(t, c.Body.Dead, true)
}

// liveADay passes a meal and a night, and returns the character's exhaustion
// afterwards.
func liveADay(t *testing.T, c *sheet.Character, faces ...int) int {
	t.Helper()
	OK(t, camp.Sleep(WithRevised(t, faces...), Party(c), camp.Menu{}, false))
	return c.Status.Exhaustion
}

func Test2026_8_2_WhatSleepTakesOff(t *testing.T) {
	fed := WhoRevised(t, "A", Carrying(goodFood, goodDrink), Status(`"exhaustion": 3`))
	Is(t, liveADay(t, fed), 2)
	Is(t, liveADay(t, fed), 1)
	Is(t, liveADay(t, WhoRevised(t, "B", Carrying(goodFood), Status(`"exhaustion": 1`))), 2)

	supplies := Carrying(`{"name": "canned beans", "spoiled": true, "count": 2}`,
		`{"name": "water bottle", "count": 3}`)
	sick := WhoRevised(t, "C", supplies, Status(`"exhaustion": 2`))
	Is(t, liveADay(t, sick, 12), 4)
	Is(t, liveADay(t, sick, 13, 13), 3) // the character eats and drinks, but the meal is spoiled
	Is(t, liveADay(t, sick), 2)         // the food has run out, so nothing spoiled is eaten
}

func Test2026_8_2_SleepTakesOffOnlyWhatSpoiledSuppliesAdded(t *testing.T) {
	for _, c := range []struct {
		before       int
		faces        []int
		added, after int
	}{
		{2, []int{1}, 2, 1},
		{3, []int{1}, 1, 2},
		{4, []int{1, 1}, 0, 3},
	} {
		sick := WhoRevised(t, "A", Carrying(spoiledFood, goodDrink), Status(fmt.Sprint(`"exhaustion": `, c.before)))
		Is(t, liveADay(t, sick, c.faces...), 4)
		Is(t, sick.Status.Sickness, c.added)
		ration, err := sheet.MakeItem(sick.Rules(), "ration", 1, nil)
		OK(t, err)
		sick.Put(ration, sheet.Place{})
		Is(t, liveADay(t, sick), c.after)
	}
}

func Test2026_8_3_SkippedNights(t *testing.T) {
	c := WhoRevised(t, "A", Carrying(goodFood, goodDrink))
	OK(t, camp.Sleep(WithRevised(t), Party(c), camp.Menu{}, true))
	r := WithRevised(t, 10)
	OK(t, r.Check(Party(c), rules.Dexterity, nil))
	Shows(t, "[]", r.Log.Checks()[0].Disadvantage)
	OK(t, camp.Sleep(WithRevised(t, 15), Party(c), camp.Menu{}, true))
	Is(t, c.Status.Exhaustion, 2)
	OK(t, camp.Sleep(WithRevised(t, 14), Party(c), camp.Menu{}, true))
	Shows(t, "1 0", c.Status.Exhaustion, c.Status.NightsAwake)
}
