package fight

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/roll/dice/dicetest"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// trial describes a fight for a test to simulate.
type trial struct {
	Rules           *rules.Tables
	Entrants        []Entrant
	Terms           Terms
	Play            sheet.Play
	Seed            uint64
	Fights, Workers int
}

func (tr trial) setup(t *testing.T) *Setup {
	t.Helper()
	edition := cmp.Or(tr.Rules, tables)
	start, err := NewSimulated(edition, tr.Entrants, tr.Terms)
	must(t, err)
	return &Setup{Rules: edition, Start: start, Seed: tr.Seed}
}

func simulate(t *testing.T, tr trial) *Forecast {
	t.Helper()
	s := Simulation{Setups: []*Setup{tr.setup(t)}, Plays: []sheet.Play{tr.Play}, Fights: tr.Fights, Workers: tr.Workers}
	forecasts, err := s.Run(context.Background())
	must(t, err)
	return forecasts[0][0]
}

// anyEntrant generates a random combatant, varying everything that could make a
// cached attack plan go stale.
func anyEntrant(t *testing.T, rt *rapid.T, name string, side Side) Entrant {
	weapons := []string{"M79", "flamethrower", "knife", "Uzi", "molotov", "tear gas", "dynamite", "derringer"}
	gear := rapid.SliceOfN(rapid.SampledFrom(weapons), 0, 3).Draw(rt, "gear")
	c := npc(t, rapid.SampledFrom(rules.StockNames()).Draw(rt, "stock"), name, gear...)
	if len(gear) > 0 && rapid.Bool().Draw(rt, "in the off hand") {
		c.Move(c.Inventory[len(c.Inventory)-1], sheet.Place{Hand: sheet.OffHand})
	}
	c.Nature = sheet.Nature(rapid.IntRange(0, 2).Draw(rt, "nature"))
	c.Tactics.Fearless = rapid.Bool().Draw(rt, "fearless")
	c.Tactics.Flees = rapid.Bool().Draw(rt, "flees")
	c.Tactics.At = rapid.SampledFrom([]rules.PartSet{0, 0, 1 << rules.Head, 1 << rules.RightArm}).Draw(rt, "at")
	c.Tactics.Defense = rapid.SampledFrom([]rules.Defense{rules.Undeclared, rules.Block}).Draw(rt, "defense")
	c.Tactics.Play = sheet.Play(rapid.IntRange(0, 2).Draw(rt, "play"))
	c.Tactics.Line = rapid.SampledFrom([]sheet.BattleLine{sheet.AnyLine, sheet.AnyLine, sheet.Back, sheet.Front}).Draw(rt, "line")
	if effect := rapid.SampledFrom([]string{"", "", "blinded", "stunned", "acid"}).Draw(rt, "effect"); effect != "" {
		afflict(c, effect)
	}
	entrant := Entrant{Character: c, Side: side, Cover: rules.Cover(rapid.IntRange(0, 5).Draw(rt, "cover"))}
	entrant.Surprised = rapid.Bool().Draw(rt, "surprised")
	if side == SecondSide {
		entrant.Range = new(rules.AtFeet(rapid.IntRange(0, 120).Draw(rt, "feet")))
	}
	return entrant
}

func anySetup(t *testing.T, rt *rapid.T) trial {
	setup := trial{Rules: tables, Seed: rapid.Uint64Range(0, 1000).Draw(rt, "seed")}
	setup.Terms.Surprised = Side(rapid.IntRange(0, 2).Draw(rt, "surprised"))
	setup.Terms.Terrain = rules.Cover(rapid.IntRange(0, 5).Draw(rt, "terrain"))
	for side := FirstSide; side <= SecondSide; side++ {
		for i := range rapid.IntRange(1, 4).Draw(rt, "size") {
			setup.Entrants = append(setup.Entrants, anyEntrant(t, rt, fmt.Sprint("s", side, "n", i), side))
		}
	}
	if rapid.Bool().Draw(rt, "2026 edition") {
		setup.Rules = tables.Of(rules.Revised)
		for i := range setup.Entrants {
			setup.Entrants[i].Character = converted(t, setup.Entrants[i].Character)
		}
	}
	if rapid.Bool().Draw(rt, "twins") {
		twin := setup.Entrants[len(setup.Entrants)-1]
		twin.Character = twin.Character.Clone()
		twin.Character.Name = "twin"
		twin.Character.Origin = sheet.Origin{Path: "twin", File: "/twin.json"}
		setup.Entrants = append(setup.Entrants, twin)
	}
	setup.Play = sheet.Play(rapid.IntRange(1, 2).Draw(rt, "play"))
	if holder := setup.Entrants[len(setup.Entrants)-1].Character; rapid.Bool().Draw(rt, "held") {
		setup.Entrants[0].Character.SetHolder(holder.Name, holder.Origin)
	}
	return setup
}

// playByHand replays one simulated fight as a real one, with logging on. It
// saves and reloads the fight before each turn, so that no cache survives
// between turns.
func playByHand(t *testing.T, setup trial, number int) *Fight {
	entrants := make([]Entrant, len(setup.Entrants))
	for i, entrant := range setup.Entrants {
		entrants[i] = entrant
		entrants[i].Character = entrant.Character.Clone()
	}
	r := roll.New(setup.Rules, dice.NewSource(0))
	r.Dice.Reseed(setup.Seed, uint64(number))
	f := &Fight{}
	must(t, f.Start(r, entrants, setup.Terms))
	r.Dice.Reseed(setup.Seed+1, uint64(number))
	for f.Round <= UsualRounds && !f.IsOver() {
		f = reopened(t, f)
		f.OurPlay = setup.Play
		must(t, f.runAutomaticTurns(r, func() error {
			_, err := f.playTurn(r, false)
			return err
		}))
	}
	must(t, f.runAutomaticTurns(r, func() error { return f.playAftermath(r) }))
	return f
}

func TestASimulatedFightIsOneThatCouldHaveBeenPlayed(t *testing.T) {
	dicetest.SeedRapid(t, 120)
	rapid.Check(t, func(rt *rapid.T) {
		setup := anySetup(t, rt)
		a := newArena(setup.setup(t))
		for number := range 4 { // simulated fights after the first reuse cached attack plans
			must(t, a.play(number, setup.Play, newForecast(a.setup.Start.Order, setup.Play)))
			played := playByHand(t, setup, number)
			if got, want := string(a.fight.File().Bytes()), string(played.File().Bytes()); got != want {
				rt.Fatalf("fight %d:\n%s\nand by hand\n%s", number, got, want)
			}
			for i, m := range played.Order {
				got := a.fight.Order[i].Full()
				if !got.Equal(m.Full()) {
					rt.Fatalf("fight %d:\n%s\nand by hand\n%s", number, got.File(), m.Full().File())
				}
			}
		}
	})
}

func TestASeedGivesOneAnswerOnAnyNumberOfCores(t *testing.T) {
	setup := trial{Fights: 2000, Seed: 7, Workers: 1, Play: sheet.Sharp, Entrants: []Entrant{
		friend(npc(t, "militia", "a", "molotov")), friend(npc(t, "soldier", "b")),
		foe(npc(t, "soldier", "c"), 40), foe(npc(t, "dog", "d"), 40),
	}}
	one := simulate(t, setup)
	setup.Workers = 5
	if many := simulate(t, setup); !reflect.DeepEqual(one, many) {
		t.Errorf("%+v\n%+v", one, many)
	}
	if one.Fights != 2000 || one.Wins == 0 || one.Losses == 0 {
		t.Errorf("%+v", one)
	}
}

func TestTwinsAreEvenlyMatched(t *testing.T) {
	a := npc(t, "raider", "a")
	before := a.Snapshot()
	twins := []Entrant{friend(a), foe(npc(t, "raider", "b"), 30)}
	f := simulate(t, trial{Fights: 10_000, Workers: 2, Entrants: twins, Terms: Terms{NoMorale: true}})
	if math.Abs(f.WinRate-0.5) > 0.02 || f.Characters[0].Deaths < f.Losses || a.Snapshot() != before {
		t.Errorf("%+v", f)
	}
}

func TestDistanceHelpsTheOneWithTheGun(t *testing.T) {
	winRate := func(feet int) float64 {
		entrants := []Entrant{friend(npc(t, "militia", "a")), foe(npc(t, "raider", "b"), feet)}
		return simulate(t, trial{Fights: 3000, Workers: 2, Entrants: entrants}).WinRate
	}
	if near, far := winRate(5), winRate(200); far < near+0.03 {
		t.Errorf("%v near, and %v far", near, far)
	}
}

func TestWilsonInterval(t *testing.T) {
	interval := wilsonInterval(50, 100)
	if math.Abs(interval[0]-0.40383) > 1e-5 || math.Abs(interval[1]-0.59617) > 1e-5 {
		t.Error(interval)
	}
}

func TestThoseWhoCannotReachEachOtherDraw(t *testing.T) {
	rooted := func(name string) *sheet.Character {
		c := npc(t, "blank", name)
		c.Pace.Given = true
		return c
	}
	f := simulate(t, trial{Fights: 10, Workers: 1, Entrants: []Entrant{friend(rooted("a")), foe(rooted("b"), 10)}})
	is(t, f.Draws, 10)
	is(t, f.MeanRounds, UsualRounds)
}

func TestAVerdictGoesByTheChanceOfADeath(t *testing.T) {
	for chance, want := range map[float64]Danger{
		0: Safe, 0.0499: Safe, 0.05: Risky, 0.1999: Risky, 0.2: Dangerous, 0.4999: Dangerous, 0.5: Deadly, 1: Deadly,
	} {
		is(t, dangerOf(chance), want)
	}
}

func TestTheSpreadOfRounds(t *testing.T) {
	f := &Forecast{}
	for rounds := 1; rounds <= 20; rounds++ {
		f.countResult(FirstSide, rounds)
	}
	f.finish()
	is(t, f.Rounds, Lengths{P10: 2, Median: 10, P90: 18})
	is(t, f.MeanRounds, 10.5)
}

func TestDeathsAndRoundsFiredAreCountedFromTheStart(t *testing.T) {
	standing := func(side Side, fired int, isDead bool) *Member {
		m := &Member{Character: npc(t, "blank", "a"), Standing: Standing{Side: side, Fired: fired}}
		m.Body.Dead = isDead
		return m
	}
	before := []*Member{
		standing(FirstSide, 9, true), standing(FirstSide, 5, false), standing(FirstSide, 0, false),
		standing(SecondSide, 0, false),
	}
	f := newForecast(before, sheet.Plain)
	for dead := range 4 {
		f.countResult(FirstSide, 1)
		f.countFates(before, []*Member{
			before[0], standing(FirstSide, 8, dead > 1), standing(FirstSide, 1, dead > 2),
			standing(SecondSide, 7, dead > 0),
		})
	}
	f.finish()
	is(t, len(f.Characters), 3)
	is(t, [3]float64{f.AnyDeath, f.AllDead, f.MeanFired}, [3]float64{0.5, 0.25, 4})
}

func TestRememberedPlansStopGrowing(t *testing.T) {
	for _, weapon := range []string{"Uzi", "machete", "dynamite"} {
		for _, play := range []sheet.Play{sheet.Plain, sheet.Sharp} {
			entrants := []Entrant{
				friend(npc(t, "blank", "a", weapon, weapon)), foe(npc(t, "zombie", "b"), 50), foe(npc(t, "zombie", "c"), 50),
			}
			a := newArena(trial{Entrants: entrants}.setup(t))
			plansAfter := func(fights int) int {
				for number := range fights {
					must(t, a.play(number, play, newForecast(a.setup.Start.Order, play)))
				}
				return len(a.fight.attacks) + len(a.fight.prospects)
			}
			first := plansAfter(100)
			if again := plansAfter(100); again != first {
				t.Errorf("%s, %s: %d plans grew to %d in the same fights", weapon, play, first, again)
			}
			isWithWeapon := func(key attackKey) bool { return key.main != nil && key.main.Name == weapon }
			if !slices.ContainsFunc(slices.Collect(maps.Keys(a.fight.attacks)), isWithWeapon) {
				t.Errorf("%s, %s: no plan is remembered", weapon, play)
			}
		}
	}
}

func TestACellStopsOnceItIsSureEnough(t *testing.T) {
	fightsOf := func(workers int, ours, theirs string) int {
		entrants := []Entrant{friend(npc(t, ours, "a")), foe(npc(t, theirs, "b"), 30)}
		setup := trial{Entrants: entrants, Terms: Terms{NoMorale: true}}.setup(t)
		s := Simulation{Setups: []*Setup{setup}, Plays: []sheet.Play{sheet.Plain}, Fights: 2000, Workers: workers, StopsEarly: true}
		forecasts, err := s.Run(context.Background())
		must(t, err)
		is(t, forecasts[0][0].IsCutShort, false)
		is(t, int(s.Done.Load()), s.Total())
		return forecasts[0][0].Fights
	}
	is(t, fightsOf(1, "soldier", "blank"), 400)
	is(t, fightsOf(1, "raider", "raider"), 2000)
	between := fightsOf(1, "raider", "dog")
	is(t, between > 400 && between < 2000, true)
	is(t, fightsOf(3, "raider", "dog"), between)
}
