package fight

import (
	"slices"
	"testing"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func TestNoTurnIsSkippedOrRepeated(t *testing.T) {
	remove := func(names ...sheet.Path) func(*Encounter) {
		return func(e *Encounter) {
			var leaving []*Member
			for _, name := range names {
				leaving = append(leaving, e.Member(name))
			}
			must(t, e.Remove(resolver(), leaving))
		}
	}
	arrive := func(face int) func(*Encounter) {
		return func(e *Encounter) { must(t, e.Add(resolver(face), blanks(t, "x"))) }
	}
	set := func(name sheet.Path, initiative int) func(*Encounter) {
		return func(e *Encounter) {
			must(t, e.Set(resolver(), e.Member(name).character, Ruling{Initiative: &initiative}))
		}
	}
	delay := func(name, after sheet.Path) func(*Encounter) {
		return func(e *Encounter) {
			must(t, e.Delay(resolver(), e.Member(name).character, e.Member(after).character))
		}
	}
	// Each happens during b's first turn.
	for _, c := range []struct {
		happen func(*Encounter)
		want   string
	}{
		{func(*Encounter) {}, "b1 c1 a2 b2 c2"},
		{func(e *Encounter) { e.Member("b").character.Body.Dead = true }, "b1 c1 a2 c2 a3"},
		{func(e *Encounter) { e.Member("c").character.Body.Dead = true }, "b1 a2 b2 a3 b3"},
		{func(e *Encounter) { must(t, e.Flee(resolver(), e.Member("b").character)) }, "b1 c1 a2 c2 a3"},
		{arrive(12), "b1 c1 a2 x2 b2"},
		{arrive(7), "b1 x1 c1 a2 b2"},
		{remove("a"), "b1 c1 b2 c2 b3"},
		{remove("b"), "c1 a2 c2 a3 c3"},
		{remove("c", "b"), "a2 a3 a4 a5 a6"},
		{remove("b", "a", "b"), "c1 c2 c3 c4 c5"},
		{set("a", 1), "b1 c1 b2 c2 a2"},
		{set("c", 30), "b1 c1 c2 a2 b2"},
		{set("b", 1), "b1 c1 a2 c2 b2"},
		{delay("b", "c"), "c1 b1 a2 c2 b2"},
		{delay("a", "c"), "b1 c1 b2 c2 a2"},
	} {
		e := start(t)
		turns(t, e, 1)
		c.happen(e)
		is(t, turns(t, reopened(t, e), 4), c.want)
	}
}

// reopened returns a fight as the next command finds it.
func reopened(t testing.TB, e *Encounter) *Encounter {
	saved, err := Read("fight", e.Bytes())
	must(t, err)
	return saved.Open(func(path sheet.Path) (*sheet.Character, error) { return e.Character(e.Member(path)) })
}

func TestADelayNeitherCountsDownNorGivesASecondAction(t *testing.T) {
	e := start(t)
	a := inCrisis(e.Member("a").character)
	e.Act(resolver(), a, OtherAction)
	must(t, e.Delay(resolver(), a, e.Member("b").character))
	is(t, turns(t, e, 1), "b1 a1")
	is(t, a.Body.Parts[rules.Head].Crisis, 3)
	is(t, e.Current().Acted, true)
	refused(t, e.Delay(resolver(), a, e.Member("b").character), fault.SetInitiative)
}

func TestACrisisCountsDownOnItsVictimsTurns(t *testing.T) {
	e := start(t)
	inCrisis(e.Member("b").character)
	is(t, turns(t, e, 10), "a1 b1 c1 a2 b2 c2 a3 b3 c3 a4 c4")
}

func TestRule7_1_OneActionAndOneMovement(t *testing.T) {
	for _, c := range []struct {
		who      sheet.Path
		actions  []Action
		warnings int
	}{
		{"a", []Action{MainHandAttack, OffHandAttack}, 0},
		{"a", []Action{MainHandAttack, MainHandAttack}, 1},
		{"a", []Action{OtherAction, OffHandAttack}, 1},
		{"a", []Action{MainHandAttack, OffHandAttack, OffHandAttack}, 1},
		{"b", []Action{OtherAction}, 1},
	} {
		e := start(t)
		r := resolver()
		must(t, e.Move(r, e.Member("a").character, Movement{}))
		for _, action := range c.actions {
			e.Act(r, e.Member(c.who).character, action)
		}
		is(t, len(r.Warnings), c.warnings)
	}
}

func TestRule7_2_TiesAreSettledFairly(t *testing.T) {
	orders := map[sheet.Path]int{}
	for seed := range uint64(1200) {
		e, err := Start(roll.New(tables, dice.NewSource(seed, 9, 9, 9)), blanks(t, "a b c"), Terms{})
		must(t, err)
		orders[e.Order[0].Sheet+e.Order[1].Sheet]++
	}
	for order, n := range orders {
		if len(orders) != 6 || n < 155 || n > 245 {
			t.Errorf("%s: %d of 1200", order, n)
		}
	}
}

func TestRule7_3_MovingLastsUntilTheNextTurn(t *testing.T) {
	e := start(t)
	a := e.Member("a")
	must(t, e.Move(resolver(), a.character, Movement{Cover: rules.HalfCover}))
	var got []roll.Stance
	for _, n := range []int{2, 1} {
		turns(t, e, n)
		got = append(got, a.Stance)
	}
	must(t, e.Move(resolver(), a.character, Movement{}))
	want := []roll.Stance{{Moving: true, Cover: rules.HalfCover}, {Cover: rules.HalfCover}, {Moving: true}}
	got = append(got, a.Stance)
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestRule10_6_ASideLosesWhenAllOfItIsDeadOrFled(t *testing.T) {
	a := npc(t, "blank", "a")
	b := npc(t, "blank", "b")
	c := npc(t, "blank", "c")
	e := lineUp(t, Terms{}, friend(a), foe(b, 30), foe(c, 30))
	b.Body.Dead = true
	is(t, e.Winner(), NoSide)
	must(t, e.Flee(resolver(), c))
	is(t, e.Winner(), FirstSide)
	refused(t, attack(e, resolver(), roll.Melee, a, c), fault.Rejoin)
}

func TestRule10_7_TheSurprisedLoseRoundOne(t *testing.T) {
	a := npc(t, "dog", "a")
	b := npc(t, "dog", "b")
	e := lineUp(t, Terms{Surprised: FirstSide}, friend(a), foe(b, 5))
	r := resolver(1, 20, 1, 20)
	must(t, attack(e, r, roll.Melee, b, a))
	is(t, turns(t, e, 2), "b1 a2 b2")
	must(t, attack(e, r, roll.Melee, b, a))
	is(t, r.Log.Attacks()[0].Style, roll.Passive)
	is(t, r.Log.Attacks()[1].Style, roll.Dodging)
}

func TestRule11_NobodyIsStunnedTwoTurnsRunning(t *testing.T) {
	a := npc(t, "blank", "a", "stun gun")
	b := npc(t, "blank", "b")
	a.Move(a.Inventory[0], sheet.Place{Hand: sheet.MainHand})
	e := lineUp(t, Terms{}, friend(a), foe(b, 5))
	for _, isStunned := range []bool{true, false, true} {
		must(t, attack(e, resolver(20, 1), roll.Melee, a, b))
		turns(t, e, 1)
		is(t, e.CanAct(resolver(), b) != nil, isStunned)
		turns(t, e, 1)
	}
}

func TestOutsideAFightAStunOnlyWarns(t *testing.T) {
	c := npc(t, "blank", "a")
	afflict(c, rules.Stunned)
	r := resolver()
	must(t, (*Encounter)(nil).CanAct(r, c))
	is(t, len(r.Warnings), 1)
}
