package fight

import (
	"testing"

	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func TestRule10_1and2_AShotGoesByTheFeetBetweenPlaces(t *testing.T) {
	for feet, want := range map[int]string{
		0: "[{guns 4} {close_range 5}]", 22: "[{guns 4} {close_range 5}]", 23: "[{guns 4}]",
		65: "[{guns 4}]", 66: "[{guns 4} {long_range -5} {rifle 2}]",
	} {
		a := npc(t, "soldier", "a")
		b := npc(t, "blank", "b")
		r := resolver(1, 20)
		must(t, attack(lineUp(t, Terms{}, friend(a), foe(b, feet)), r, roll.Ranged, a, b))
		is(t, modifiers(&r.Log.Attacks()[0].Attack), want)
	}
	for band, want := range map[rules.Band]int{
		rules.Close: 15, rules.Medium: 30, rules.Long: 100, rules.VeryLong: 300, rules.Extreme: 600,
	} {
		feet, err := tables.Feet(rules.AtBand(band))
		must(t, err)
		is(t, feet, want)
	}
	_, err := tables.Feet(rules.AtBand(rules.PointBlank))
	is(t, fault.Is(err, fault.Usage), true)
}

func TestRule10_3_AMovementCoversUpToTheSpeed(t *testing.T) {
	for _, c := range []struct {
		gap  int
		move Move
		want int // the mover's final position, or -1 if the move is refused
	}{
		{100, Move{Feet: new(30)}, 30},
		{100, Move{Feet: new(31)}, -1},
		{20, Move{Feet: new(30)}, 15},
		{20, Move{Away: true}, -30},
		{45, Move{Range: new(rules.AtBand(rules.Close))}, 30},
		{46, Move{Range: new(rules.AtBand(rules.Close))}, -1},
	} {
		a := npc(t, "blank", "a")
		f := lineUp(t, Terms{}, friend(a), foe(npc(t, "blank", "b"), c.gap))
		err := f.Do(resolver(), f.Member(a), c.move)
		if c.want == -1 {
			refused(t, err, fault.MoveLess)
			continue
		}
		must(t, err)
		is(t, f.Current().Position, c.want)
	}
}

func TestRule10_4_MeleeClosesInWithTheUnspentMovement(t *testing.T) {
	for gap, want := range map[int]string{5: "[{unarmed 0}]", 35: "[{unarmed 0} {moving -2}]"} {
		a := npc(t, "blank", "a")
		b := npc(t, "blank", "b")
		f := lineUp(t, Terms{}, friend(a), foe(b, gap))
		r := resolver(1, 20)
		must(t, attack(f, r, roll.Melee, a, b))
		is(t, modifiers(&r.Log.Attacks()[0].Attack), want)
		is(t, f.Current().Position, gap-5)
	}
	a := npc(t, "blank", "a")
	b := npc(t, "blank", "b")
	c := npc(t, "blank", "c")
	f := lineUp(t, Terms{}, friend(a), foe(b, 36), foe(c, 10))
	refused(t, attack(f, resolver(), roll.Grapple, a, b), fault.MoveCloser)
	refused(t, f.Ready(resolver(), f.Member(a), Treat{Patient: f.Member(b)}), fault.MoveCloser)
	must(t, f.Do(resolver(), f.Member(a), Move{Cover: rules.HalfCover}))
	refused(t, attack(f, resolver(), roll.Melee, a, c), fault.MoveCloser)
}

func TestRule10_5_TwoInAHold(t *testing.T) {
	a := npc(t, "soldier", "a")
	b := npc(t, "blank", "b")
	f := lineUp(t, Terms{}, friend(a), foe(b, 30))
	f.At("b").Moving = true
	f.At("b").Cover = rules.HalfCover
	must(t, attack(f, resolver(20, 1), roll.Grapple, a, b))
	refused(t, f.Do(resolver(), f.Member(b), Move{}), fault.BreakHold)
	refused(t, f.Do(resolver(), f.Member(a), Flee{}), fault.LetGo)
	r := resolver(1, 1, 20)
	must(t, attack(f, r, roll.Ranged, a, b))
	is(t, modifiers(&r.Log.Attacks()[0].Attack), "[{guns 4} {point_blank_range 15}]")
	is(t, modifiers(r.Log.Attacks()[0].Defense), "[]")
}
