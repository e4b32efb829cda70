package camp_test

import (
	"testing"

	"jasci/roll"
	"jasci/roll/camp"
	. "jasci/roll/rolltest"
	"jasci/sheet/rules"
)

const (
	ration = `{"name": "ration"}`
	water  = `{"name": "water bottle"}`
	meat   = `{"name": "rotten meat"}`
	dirty  = `{"name": "dirty water"}`
)

func TestRule8_1_Hunger(t *testing.T) {
	for items, want := range map[string]string{
		ration + "," + water: "8 true",
		ration:               "7 false",
		water:                "7 false",
		Vest:                 "6 false",
	} {
		r := With(t)
		c := Who(t, "A", Carrying(items))
		OK(t, camp.Eat(r, Party(c), camp.Menu{}))
		Shows(t, want, Torso(c).CP, *r.Success)
	}
	last := Who(t, "A", Body(`"torso": {"cp": 1}`))
	OK(t, camp.Eat(With(t), Party(last), camp.Menu{}))
	Shows(t, "3 false", Torso(last).Crisis, last.Body.Dead)
}

func TestRule8_2_OrderOfSuppliesAndPoisoning(t *testing.T) {
	c := Who(t, "A", Carrying(meat, `{"name": "apple"}`, ration, `{"name": "soda", "count": 9}`))
	pantry := Who(t, "P", Carrying(`{"name": "moldy bread"}`, `{"name": "rice"}`))
	r := With(t, 20, 20)
	var eaten []string
	for range 5 {
		OK(t, camp.Eat(r, Party(c), camp.Menu{Pantry: pantry}))
	}
	for _, e := range r.Log.Changes() {
		if e.Type == roll.Ate {
			eaten = append(eaten, e.Item)
		}
	}
	Shows(t, "[apple ration rice rotten meat moldy bread]", eaten)

	for face, want := range map[int]bool{11: false, 10: true} {
		for _, skip := range []bool{false, true} {
			c := Who(t, "A", "con=4", Carrying(meat, dirty))
			OK(t, camp.Eat(With(t, face), Party(c), camp.Menu{}))
			Is(t, c.Status.FoodPoisoning, want)
			OK(t, camp.Sleep(With(t), Party(c), camp.Menu{}, skip))
			Is(t, c.Status.FoodPoisoning, false)
		}
	}
	picky := Who(t, "A", Carrying(meat, water))
	OK(t, camp.Eat(With(t), Party(picky), camp.Menu{Food: "meat", NoSpoiled: true}))
	Shows(t, "7 [1 rotten meat (loose)]", Torso(picky).CP, Inventory(picky))
}

func TestSharingFeedsTheWeakestFirst(t *testing.T) {
	strong := Who(t, "A", Carrying(ration, water))
	weak := Who(t, "B", Body(`"torso": {"cp": 3}`))
	OK(t, camp.Eat(With(t), Party(strong, weak), camp.Menu{Share: true}))
	Shows(t, "6 3", Torso(strong).CP, Torso(weak).CP)
}

const (
	goodFood    = `{"name": "canned beans", "count": 9}`
	spoiledFood = `{"name": "canned beans", "spoiled": true}`
	goodDrink   = `{"name": "water bottle", "count": 9}`
)

func Test2026_8_1_MealsTire(t *testing.T) {
	for _, c := range []struct {
		supplies []string
		faces    []int
		want     int
	}{
		{[]string{goodFood, goodDrink}, nil, 0},
		{[]string{goodFood}, nil, 1},
		{nil, nil, 2},
		{[]string{spoiledFood, goodDrink}, []int{13}, 0},
		{[]string{spoiledFood, goodDrink}, []int{12}, 2},
		{[]string{spoiledFood}, []int{12}, 3},
	} {
		eater := WhoRevised(t, "A", Carrying(c.supplies...))
		OK(t, camp.Eat(WithRevised(t, c.faces...), Party(eater), camp.Menu{}))
		Is(t, eater.Status.Exhaustion, c.want)
		Shows(t, "8 false", Torso(eater).CP, eater.Status.FoodPoisoning)
	}
}

func Test2026_8_1_ThereIsOneMealADay(t *testing.T) {
	for _, c := range []struct {
		supplies   []string
		faces      []int
		food, want int
	}{
		{[]string{goodFood, goodDrink}, nil, 8, 0},
		{[]string{goodFood}, nil, 8, 1},
		{nil, nil, 0, 2},
		{[]string{spoiledFood, spoiledFood, goodDrink}, []int{12}, 1, 2},
	} {
		early := WhoRevised(t, "A", Carrying(c.supplies...))
		OK(t, camp.Eat(WithRevised(t, c.faces...), Party(early), camp.Menu{}))
		fed := early.Snapshot()
		again := WithRevised(t)
		OK(t, camp.Eat(again, Party(early), camp.Menu{}))
		Shows(t, "false false true", early.Snapshot() != fed, again.HasFailed(), again.Log.Has(roll.AlreadyAte))
		Is(t, liveADay(t, early), c.want)
		Is(t, early.Total(rules.Food), c.food)

		late := WhoRevised(t, "B", Carrying(c.supplies...))
		Is(t, liveADay(t, late, c.faces...), c.want)
		Is(t, late.Total(rules.Food), c.food)
	}
}

func Test2026_8_1_EverybodyEatsBeforeTheNight(t *testing.T) {
	a := WhoRevised(t, "A", Carrying(spoiledFood, goodDrink), Status(`"nights_awake": 1`))
	b := WhoRevised(t, "B", Carrying(spoiledFood, goodDrink))
	r := WithRevised(t, 13, 12, 15)
	OK(t, camp.Sleep(r, Party(a, b), camp.Menu{}, true))
	Is(t, r.Log.Checks()[2].Purpose, roll.ForStayAwake)
	Shows(t, "1 3 false", a.Status.Exhaustion, b.Status.Exhaustion, r.HasFailed())
}
