package fight

import (
	"fmt"
	"strings"
	"testing"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

var tables = rules.Default()

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func is[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func refused(t *testing.T, err error, remedy fault.Remedy) {
	t.Helper()
	if err == nil || fault.First(err).Remedy != remedy || fault.First(err).Code.Kind() != fault.Refusal {
		t.Errorf("got %v, want a refusal with remedy %d", err, remedy)
	}
}

// npc returns one of the game's ready-made NPCs, with extra gear. The name is
// used for both the character and their sheet.
func npc(t testing.TB, stock, name string, gear ...string) *sheet.Character {
	t.Helper()
	data, err := rules.Stock(stock)
	must(t, err)
	c, err := sheet.Read(tables, stock, data)
	must(t, err)
	c.Name = name
	c.Origin = sheet.Origin{Path: sheet.Path(name), File: "/" + name + ".json"}
	items, err := sheet.MakeItems(tables, gear)
	must(t, err)
	for _, item := range items {
		c.Put(item, sheet.Place{})
	}
	return c
}

func resolver(faces ...int) *roll.Resolver { return roll.New(tables, dice.NewSource(1, faces...)) }

// blanks returns, for each space-separated name, a featureless character ready
// to join a fight on no side.
func blanks(t *testing.T, names string) (list []Entrant) {
	for _, name := range strings.Fields(names) {
		list = append(list, Entrant{Character: npc(t, "blank", name)})
	}
	return list
}

// start begins a fight without sides, between characters a, b and c in that
// turn order.
func start(t *testing.T) *Fight {
	f := &Fight{}
	must(t, f.Start(resolver(5, 15, 10), blanks(t, "c a b"), Terms{}))
	return f
}

func friend(c *sheet.Character) Entrant { return Entrant{Character: c, Side: FirstSide} }

func foe(c *sheet.Character, feet int) Entrant {
	return Entrant{Character: c, Side: SecondSide, Range: new(rules.AtFeet(feet))}
}

// lineUp begins a fight in which the characters take turns in the order given.
func lineUp(t *testing.T, terms Terms, entrants ...Entrant) *Fight {
	t.Helper()
	for i := range entrants {
		entrants[i].Initiative = new(100 - i)
	}
	f := &Fight{}
	must(t, f.Start(resolver(), entrants, terms))
	return f
}

// turns ends n turns, and lists whose turn it is at the start and after each,
// with the round number, as in "a1 b1 a2".
func turns(t *testing.T, f *Fight, n int) string {
	t.Helper()
	describe := func() string { return fmt.Sprintf("%s%d", f.Current().Origin.Path, f.Round) }
	list := []string{describe()}
	for range n {
		must(t, f.Next(resolver()))
		list = append(list, describe())
	}
	return strings.Join(list, " ")
}

func attack(f *Fight, r *roll.Resolver, kind roll.Kind, attacker, defender *sheet.Character) error {
	return f.Do(r, f.Member(attacker), &Attack{Request: roll.Request{Kind: kind}, Targets: []*Member{f.Member(defender)}})
}

func modifiers(rolled *roll.Roll) string {
	return fmt.Sprint(names.By(rolled.Modifiers, func(m roll.Modifier) string { return fmt.Sprintf("{%s %d}", m.Name, m.Value) }))
}

func afflict(c *sheet.Character, name string) {
	effect, _ := tables.Effect(name)
	c.Status.Effects = c.Status.Effects.With(effect)
}

func inCrisis(c *sheet.Character) *sheet.Character {
	c.Body.Parts[rules.Head] = sheet.Part{Max: 5, Crisis: 3}
	return c
}
