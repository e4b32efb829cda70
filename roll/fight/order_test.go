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
	remove := func(names ...sheet.Path) func(*Fight) {
		return func(f *Fight) {
			var leaving []*Member
			for _, name := range names {
				leaving = append(leaving, f.At(name))
			}
			must(t, f.Remove(resolver(), leaving))
		}
	}
	arrive := func(face int) func(*Fight) {
		return func(f *Fight) { must(t, f.Add(resolver(face), blanks(t, "x"))) }
	}
	set := func(name sheet.Path, initiative int) func(*Fight) {
		return func(f *Fight) {
			must(t, f.Set(resolver(), f.At(name), MemberEdit{Initiative: &initiative}))
		}
	}
	delay := func(name, after sheet.Path) func(*Fight) {
		return func(f *Fight) {
			must(t, f.Delay(resolver(), f.At(name), f.At(after)))
		}
	}
	// Each case changes the fight during the first turn of character b, and
	// lists the turns that follow.
	for _, c := range []struct {
		happen func(*Fight)
		want   string
	}{
		{func(*Fight) {}, "b1 c1 a2 b2 c2"},
		{func(f *Fight) { f.At("b").Character.Body.Dead = true }, "b1 c1 a2 c2 a3"},
		{func(f *Fight) { f.At("c").Character.Body.Dead = true }, "b1 a2 b2 a3 b3"},
		{func(f *Fight) { must(t, f.Do(resolver(), f.At("b"), Flee{})) }, "b1 c1 a2 c2 a3"},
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
		f := start(t)
		turns(t, f, 1)
		c.happen(f)
		is(t, turns(t, reopened(t, f), 4), c.want)
	}
}

// reopened saves and reloads a fight, as happens between two commands.
func reopened(t testing.TB, f *Fight) *Fight {
	saved, err := Read("fight", f.File().Bytes())
	must(t, err)
	load := func(path sheet.Path) (*sheet.Character, error) {
		return memberAt(slices.Concat(f.Order, f.Removed), path).Character, nil
	}
	return saved.Open(f.Order[0].Rules(), load)
}

func TestADelayNeitherCountsDownNorGivesASecondAction(t *testing.T) {
	f := start(t)
	a := inCrisis(f.At("a").Character)
	must(t, f.Do(resolver(), f.At("a"), Interact{}))
	must(t, f.Delay(resolver(), f.At("a"), f.At("b")))
	is(t, turns(t, f, 1), "b1 a1")
	is(t, a.Body.Parts[rules.Head].Crisis, 3)
	is(t, f.Current().Acted, true)
	refused(t, f.Delay(resolver(), f.At("a"), f.At("b")), fault.SetInitiative)
}

func TestACrisisCountsDownOnItsVictimsTurns(t *testing.T) {
	f := start(t)
	inCrisis(f.At("b").Character)
	is(t, turns(t, f, 10), "a1 b1 c1 a2 b2 c2 a3 b3 c3 a4 c4")
}

func TestRule7_1_OneActionAndOneMovement(t *testing.T) {
	for _, c := range []struct {
		who      sheet.Path
		actions  []cost
		warnings int
	}{
		{"a", []cost{action}, 0},
		{"a", []cost{action, action}, 1},
		{"a", []cost{movement}, 1},
		{"b", []cost{action}, 1},
	} {
		f := start(t)
		r := resolver()
		must(t, f.Do(r, f.At("a"), Move{}))
		for _, spent := range c.actions {
			f.spend(r, f.At(c.who), spent)
		}
		is(t, len(r.Warnings), c.warnings)
	}
}

func TestRule7_2_TiesAreSettledFairly(t *testing.T) {
	orders := map[sheet.Path]int{}
	for seed := range uint64(1200) {
		f := &Fight{}
		must(t, f.Start(roll.New(tables, dice.NewSource(seed, 9, 9, 9)), blanks(t, "a b c"), Terms{}))
		orders[f.Order[0].Origin.Path+f.Order[1].Origin.Path]++
	}
	for order, n := range orders {
		if len(orders) != 6 || n < 155 || n > 245 {
			t.Errorf("%s: %d of 1200", order, n)
		}
	}
}

func TestRule7_3_MovingLastsUntilTheNextTurn(t *testing.T) {
	f := start(t)
	a := f.At("a")
	must(t, f.Do(resolver(), a, Move{Cover: rules.HalfCover}))
	var got []roll.Stance
	for _, n := range []int{2, 1} {
		turns(t, f, n)
		got = append(got, roll.Stance{Moving: a.Moving, Cover: a.Cover})
	}
	must(t, f.Do(resolver(), a, Move{}))
	want := []roll.Stance{{Moving: true, Cover: rules.HalfCover}, {Cover: rules.HalfCover}, {Moving: true}}
	got = append(got, roll.Stance{Moving: a.Moving, Cover: a.Cover})
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestRule10_6_ASideLosesWhenAllOfItIsDeadOrFled(t *testing.T) {
	a := npc(t, "blank", "a")
	b := npc(t, "blank", "b")
	c := npc(t, "blank", "c")
	f := lineUp(t, Terms{}, friend(a), foe(b, 30), foe(c, 30))
	b.Body.Dead = true
	is(t, f.Winner(), NoSide)
	must(t, f.Do(resolver(), f.Member(c), Flee{}))
	is(t, f.Winner(), FirstSide)
	refused(t, attack(f, resolver(), roll.Melee, a, c), fault.Rejoin)
}

func TestRule10_7_TheSurprisedLoseRoundOne(t *testing.T) {
	a := npc(t, "dog", "a")
	b := npc(t, "dog", "b")
	f := lineUp(t, Terms{Surprised: FirstSide}, friend(a), foe(b, 5))
	r := resolver(1, 20, 1, 20)
	must(t, attack(f, r, roll.Melee, b, a))
	is(t, turns(t, f, 2), "b1 a2 b2")
	must(t, attack(f, r, roll.Melee, b, a))
	is(t, r.Log.Attacks()[0].Style, roll.Passive)
	is(t, r.Log.Attacks()[1].Style, roll.Dodging)
}

func TestRule11_NobodyIsStunnedTwoTurnsRunning(t *testing.T) {
	a := npc(t, "blank", "a", "stun gun")
	b := npc(t, "blank", "b")
	a.Move(a.Inventory[0], sheet.Place{Hand: sheet.MainHand})
	f := lineUp(t, Terms{}, friend(a), foe(b, 5))
	for _, isStunned := range []bool{true, false, true} {
		must(t, attack(f, resolver(20, 1), roll.Melee, a, b))
		turns(t, f, 1)
		is(t, f.Ready(resolver(), f.Member(b), Aim{}) != nil, isStunned)
		turns(t, f, 1)
	}
}

func TestOutsideAFightAStunOnlyWarns(t *testing.T) {
	c := npc(t, "blank", "a")
	afflict(c, rules.Stunned)
	r := resolver()
	var none Fight
	must(t, none.Ready(r, none.Member(c), Aim{}))
	is(t, len(r.Warnings), 1)
}
