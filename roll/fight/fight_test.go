package fight

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

var tables = rules.Default()

func npc(t *testing.T, stock, name string) *sheet.Character {
	t.Helper()
	data, _ := rules.Stock(stock)
	c, err := sheet.Read(tables, stock, data)
	if err != nil {
		t.Fatal(err)
	}
	c.Name = name
	c.Checkpoint()
	return c
}

func members(t *testing.T, names string) (list []*Member) {
	for _, name := range strings.Fields(names) {
		c := npc(t, "blank", name)
		c.Origin.Path = sheet.Path(name)
		list = append(list, NewMember(c))
	}
	return list
}

func resolver(faces ...int) *roll.Resolver { return roll.New(tables, dice.NewSource(1, faces...)) }

func start(t *testing.T) *Encounter {
	f, err := Start(resolver(5, 15, 10), members(t, "c a b"), rules.Distance{})
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// play returns whose turn it is now and after each of n ends of turn.
func play(t *testing.T, f *Encounter, n int) string {
	var turns []string
	for i := 0; ; i++ {
		if turns = append(turns, fmt.Sprintf("%s%d", f.Current().Sheet, f.Round)); i == n {
			return strings.Join(turns, " ")
		}
		if err := f.Next(resolver()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestNoTurnIsSkippedOrRepeated(t *testing.T) {
	remove := func(names ...string) func(*Encounter) {
		return func(f *Encounter) {
			var leaving []*Member
			for _, name := range names {
				leaving = append(leaving, f.Member(sheet.Path(name)))
			}
			must(t, f.Remove(resolver(), leaving))
		}
	}
	arrive := func(face int) func(*Encounter) {
		return func(f *Encounter) {
			if err := f.Add(resolver(face), members(t, "x")); err != nil {
				t.Fatal(err)
			}
		}
	}
	// Each happens during b's first turn.
	for want, happen := range map[string]func(*Encounter){
		"b1 c1 a2 b2 c2": func(*Encounter) {},
		"b1 c1 a2 c2 a3": func(f *Encounter) { f.Member("b").character.Body.Dead = true },
		"b1 a2 b2 a3 b3": func(f *Encounter) { f.Member("c").character.Body.Dead = true },
		"b1 c1 a2 x2 b2": arrive(12),
		"b1 x1 c1 a2 b2": arrive(7),
		"b1 c1 b2 c2 b3": remove("a"),
		"c1 a2 c2 a3 c3": remove("b"),
		"a2 a3 a4 a5 a6": remove("c", "b"),
		"c1 c2 c3 c4 c5": remove("b", "a", "b"),
	} {
		f := start(t)
		play(t, f, 1)
		if happen(f); play(t, f, 4) != want {
			t.Errorf("want %s", want)
		}
	}
}

func TestACrisisCountsDownOnItsVictimsTurns(t *testing.T) {
	f := start(t)
	f.Member("b").character.Body.Parts[rules.Head] = sheet.Part{Max: 5, Crisis: 3}
	if got := play(t, f, 10); got != "a1 b1 c1 a2 b2 c2 a3 b3 c3 a4 c4" {
		t.Error(got)
	}
}

func TestRule7_1_OneActionAndOneMovement(t *testing.T) {
	for _, c := range []struct {
		who      sheet.Path
		actions  []Action
		warnings int
	}{
		{"a", []Action{MainHandAttack, OffHandAttack}, 0}, {"a", []Action{MainHandAttack, MainHandAttack}, 1},
		{"a", []Action{OtherAction, OffHandAttack}, 1}, {"a", []Action{MainHandAttack, OffHandAttack, OffHandAttack}, 1}, {"b", []Action{OtherAction}, 1},
	} {
		f, r := start(t), resolver()
		must(t, f.Move(r, f.Member("a").character, rules.NoCover, nil))
		for _, action := range c.actions {
			f.Act(r, f.Member(c.who).character, action)
		}
		if len(r.Result.Warnings) != c.warnings {
			t.Errorf("%+v: got %q", c, r.Result.Warnings)
		}
	}
}

func TestRule7_2_TiesAreSettledFairly(t *testing.T) {
	orders := map[sheet.Path]int{}
	for seed := range uint64(1200) {
		f, _ := Start(roll.New(tables, dice.NewSource(seed, 9, 9, 9)), members(t, "a b c"), rules.Distance{})
		orders[f.Order[0].Sheet+f.Order[1].Sheet]++
	}
	for order, n := range orders {
		if len(orders) != 6 || n < 155 || n > 245 {
			t.Errorf("%s: %d of 1200", order, n)
		}
	}
}

func TestRule7_3_MovingLastsUntilTheNextTurn(t *testing.T) {
	f := start(t)
	a := f.Member("a")
	must(t, f.Move(resolver(), a.character, rules.HalfCover, nil))
	var got []roll.Stance
	for _, turns := range []int{2, 1} {
		play(t, f, turns)
		got = append(got, a.Stance)
	}
	must(t, f.Move(resolver(), a.character, rules.NoCover, nil))
	if want := []roll.Stance{{Moving: true, Cover: rules.HalfCover}, {Cover: rules.HalfCover}, {Moving: true}}; !slices.Equal(append(got, a.Stance), want) {
		t.Errorf("got %v", got)
	}
}

func simulate(t *testing.T, first, second string, workers int) *Forecast {
	t.Helper()
	setup := &Setup{Rules: tables, Fights: 3000, Seed: 7, Workers: workers}
	for side, stocks := range []string{first, second} {
		for _, stock := range strings.Fields(stocks) {
			c := npc(t, strings.TrimSuffix(stock, "+"), stock)
			if gun := c.Held(sheet.MainHand); strings.HasSuffix(stock, "+") {
				gun.Class, gun.Loaded = rules.Launcher, 1
			}
			setup.Sides[side] = append(setup.Sides[side], c)
		}
	}
	setup.Sides[0][0].Status.GrappledBy = "dog"
	forecast, err := Simulate(context.Background(), setup)
	if err != nil {
		t.Fatal(err)
	}
	return forecast
}

func TestASeedGivesOneAnswerOnAnyNumberOfCores(t *testing.T) {
	one := simulate(t, "militia+ medic survivor", "soldier dog zombie", 1)
	if many := simulate(t, "militia+ medic survivor", "soldier dog zombie", 5); !reflect.DeepEqual(one, many) {
		t.Errorf("%+v\n%+v", one, many)
	}
	if one.Fights != 3000 || one.Wins == 0 || one.Losses == 0 || one.Interval[0] >= one.WinRate || one.Interval[1] <= one.WinRate {
		t.Errorf("%+v", one)
	}
}

func TestTwinsAreEvenlyMatched(t *testing.T) {
	setup := &Setup{Rules: tables, Fights: 10_000, Seed: 1, Workers: 2, Sides: [2][]*sheet.Character{{npc(t, "raider", "a")}, {npc(t, "raider", "b")}}}
	f, err := Simulate(context.Background(), setup)
	if err != nil || math.Abs(f.WinRate-0.5) > 0.02 || f.Characters[0].Deaths != f.Losses || setup.Sides[0][0].Changed() {
		t.Errorf("%+v, %v", f, err)
	}
}

func TestWilsonInterval(t *testing.T) {
	f := &Forecast{Wins: 50, Losses: 50}
	if f.finish(); math.Abs(f.Interval[0]-0.40383) > 1e-5 || math.Abs(f.Interval[1]-0.59617) > 1e-5 {
		t.Error(f.Interval)
	}
}

func TestTheHarmlessDraw(t *testing.T) {
	tank := func() []*sheet.Character {
		c := npc(t, "blank", "tank")
		for i := range c.Body.Parts {
			c.Body.Parts[i] = sheet.Part{CP: 500, Max: 500}
		}
		return []*sheet.Character{c}
	}
	f, _ := Simulate(context.Background(), &Setup{Rules: tables, Fights: 10, Workers: 1, Sides: [2][]*sheet.Character{tank(), tank()}})
	if f.Draws != 10 || f.MeanRounds != MaxRounds {
		t.Errorf("%+v", f)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
