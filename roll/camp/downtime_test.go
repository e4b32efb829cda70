package camp_test

import (
	"testing"

	"jasci/roll"
	"jasci/roll/camp"
	. "jasci/roll/rolltest"
	"jasci/sheet/rules"
)

func TestDowntimeStops(t *testing.T) {
	for _, c := range []struct {
		torso, items string
		stopOn       []camp.Stop
		faces        []int
		want         string
	}{
		{"8", `{"name": "ration", "count": 6}, {"name": "soda", "count": 6}`, nil, nil, "3 <nil> false true"},
		{"8", "", nil, nil, "2 crisis false false"},
		{"6", "", nil, nil, "1 crisis true false"},
		{"6", `{"name": "soda", "count": 6}`, nil, nil, "3 crisis false true"},
		{"8", ration + "," + water, []camp.Stop{camp.StopShort}, nil, "1 short false false"},
		{"8", meat + "," + water, []camp.Stop{camp.StopPoisoned}, []int{12}, "0 poisoned true false"},
	} {
		r := With(t, c.faces...)
		stay, err := camp.Downtime(r, Party(Who(t, "A", Body(`"torso": {"cp": `+c.torso+`}`), Carrying(c.items))),
			camp.Schedule{Days: 3, StopOn: c.stopOn})
		OK(t, err)
		Shows(t, c.want, stay.Days, stay.Stopped, stay.MidDay, *r.Success)
	}
}

func TestDowntimeMedicTreatsBeforeEachNight(t *testing.T) {
	p := Who(t, "P", Body(`"head": {"cp": 1}`),
		Carrying(`{"name": "ration", "count": 6}, {"name": "soda", "count": 6}, {"name": "bandage"}`))
	stay, err := camp.Downtime(With(t, 12, 15), Party(p),
		camp.Schedule{Days: 3, Care: roll.Treatment{Medic: Who(t, "M"), Quality: rules.Standard, Supplies: "bandage"}})
	OK(t, err)
	Shows(t, "[5] 6 4 []", CP(p, rules.Head), stay.Party[0].Ate, stay.Party[0].Healed, Inventory(p))
}

func TestRule12_2_Foraging(t *testing.T) {
	const stocked = `{"name": "backpack", "worn": true}, {"name": "ration", "count": 2, "in": "backpack"},
		{"name": "soda", "count": 2, "in": "backpack"}`
	for face, meals := range map[int]int{9: 0, 10: 1, 14: 1, 15: 2, 20: 3} {
		c := Who(t, "A", Carrying(stocked))
		_, err := camp.Downtime(With(t, face), Party(c), camp.Schedule{Days: 1, Foragers: Party(c)})
		OK(t, err)
		Is(t, c.Total(rules.Food), meals)
		Is(t, c.Total(rules.Drink), meals)
	}
}

func TestRule12_2_WhatDoesNotFitIsEatenFirstAndThenLeft(t *testing.T) {
	c := Who(t, "A", Carrying(`{"name": "ration"}`))
	stay, err := camp.Downtime(With(t, 20), Party(c), camp.Schedule{Days: 1, Foragers: Party(c)})
	OK(t, err)
	Shows(t, "[1 ration (loose)] 2 2", Inventory(c), stay.Party[0].Ate, stay.Party[0].Drank)
}

func Test2026_8_6_ADayIsCareAMealAndANight(t *testing.T) {
	c := WhoRevised(t, "A", Body(`"torso": {"cp": 1}`), Carrying(goodFood, `{"name": "water bottle"}`))
	r := WithRevised(t, 10)
	plan := camp.Schedule{
		Days:   5,
		Care:   roll.Treatment{Medic: c, Quality: rules.Standard},
		StopOn: []camp.Stop{camp.StopShort},
	}
	stay, err := camp.Downtime(r, Party(c), plan)
	OK(t, err)
	Shows(t, "2 short false", stay.Days, stay.Stopped, stay.MidDay)
	Shows(t, "tended ate drank slept", r.Log.Changes()[0].Type, r.Log.Changes()[1].Type, r.Log.Changes()[2].Type,
		r.Log.Changes()[3].Type)
	Shows(t, "7 7", Torso(c).CP, c.DaysOf(rules.Food))
}
