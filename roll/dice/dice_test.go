package dice_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"jasci/roll/dice"
	"jasci/roll/dice/dicetest"
	"jasci/sheet/fault"
)

func TestNotation(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		want  int
	}{
		{"3d6+2", []int{1, 2, 3}, 8},
		{"D20", []int{17}, 17},
		{"d%", []int{100}, 100},
		{"0d6", nil, 0},
		{"d1+d4", []int{1, 3}, 4},
		{"4d6kh3", []int{1, 5, 3, 6}, 14},
		{"4d6k", []int{1, 5, 3, 6}, 6},
		{"4d6KL2", []int{1, 5, 3, 6}, 4},
		{"4d6dh", []int{1, 5, 3, 6}, 9},
		{"4d6dl2", []int{1, 5, 3, 6}, 11},
		{"3d100kl1", []int{70, 9, 33}, 9},
		{"2d6kh5", []int{2, 3}, 5},
		{"2d6dl5", []int{2, 3}, 0},
		{"2d6!", []int{6, 6, 1, 2}, 15},
		{"2d6!kh2", []int{6, 5, 1}, 11},
		{"2 + 3 * 4", nil, 14},
		{"(2 + 3) x 4 × 2", nil, 40},
		{"10-3-2", nil, 5},
		{"7/2", nil, 3},
		{"-7/2", nil, -4},
		{"7/-2", nil, -4},
		{"--d4", []int{3}, 3},
		{"010", nil, 10},
	} {
		source := dice.NewSource(1, c.faces...)
		source.Record = true
		if got := dice.Must("%s", c.text).Roll(source); got != c.want || source.Err() != nil {
			t.Errorf("%s with %v = %d, %v; want %d", c.text, c.faces, got, source.Err(), c.want)
		}
		if got := dice.Faces(source.Log); !slices.Equal(got, c.faces) {
			t.Errorf("%s used %v, want %v", c.text, got, c.faces)
		}
	}
}

func TestErrorsNameTheColumn(t *testing.T) {
	for text, want := range map[string]string{
		"":                      "column 1",
		"2d":                    "column 3",
		"d0":                    "column 2",
		"2d6+":                  "column 5",
		"2×d6 q":                "column 6",
		"(d6":                   "column 4",
		"1 2":                   "column 3",
		"4d6q1":                 "column 4",
		"d1!":                   "explode for ever",
		"d6/0":                  "division by zero",
		"10001d6":               "10000 dice",
		"6000d6+6000d6":         "column 8",
		"d1000001":              "1000000 sides",
		"99999999999999999999":  "past the limit",
		"99999999999*999999999": "could pass the limit",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestFaultsWhileRolling(t *testing.T) {
	for text, face := range map[string]int{"d6": 7, "d4": 0, "6/(d2-1)": 1} {
		source := dice.NewSource(1, face)
		dice.Must("%s", text).Roll(source)
		if !fault.Is(source.Err(), fault.BadDice) {
			t.Errorf("%s with %d: got %v", text, face, source.Err())
		}
	}
}

func TestDroppedDiceAreMarked(t *testing.T) {
	source := dice.NewSource(1, 2, 5, 2, 6)
	source.Record = true
	dice.Must("4d6kh3").Roll(source)
	for i, die := range source.Log {
		if die.Dropped != (i == 2) {
			t.Errorf("die %d: %+v", i, die)
		}
	}
}

// The dice must pass a chi-squared test at the 99.9th percentile: for single
// rolls from one seed, for consecutive pairs, and for the first die of
// neighbouring seeds.
func TestFairness(t *testing.T) {
	one := dice.NewSource(42)
	seed := uint64(0)
	for name, c := range map[string]struct {
		cells int
		limit float64
		draw  func() int
	}{
		"d6":    {6, 20.52, func() int { return one.Roll(6) }},
		"d20":   {20, 43.82, func() int { return one.Roll(20) }},
		"pairs": {36, 66.62, func() int { return one.Roll(6)*6 + one.Roll(6) - 6 }},
		"seeds": {20, 43.82, func() int { seed++; return dice.NewSource(seed).Roll(20) }},
	} {
		one.Reseed(42, 0)
		const each = 5000
		counts := make([]float64, c.cells)
		for range c.cells * each {
			counts[c.draw()-1]++
		}
		chi := 0.0
		for _, n := range counts {
			chi += (n - each) * (n - each) / each
		}
		if chi > c.limit {
			t.Errorf("%s: chi-squared %.1f is over %.1f", name, chi, c.limit)
		}
	}
}

func TestDistributionsMatchEnumeration(t *testing.T) {
	for _, text := range []string{
		"3d6+2", "4d6kh3", "5d4kl2", "5d3dh2", "6d2dl3", "3d25kh2", "3d1kh2", "2d4kh0", "0d6!",
		"d4*d6-d8", "d20/d3", "-d6/2", "d6*1000000+d4", "2d20kl1", "5d6kh2",
	} {
		e := dice.Must("%s", text)
		want := map[int]float64{}
		dicetest.Enumerate(func(s *dice.Source) func(float64) {
			total := e.Roll(s)
			return func(p float64) { want[total] += p }
		})
		var calc dice.Calc
		got := calc.Of(e)
		if calc.Err() != nil || len(got) != len(want) {
			t.Fatalf("%s: %d rows, want %d (%v)", text, len(got), len(want), calc.Err())
		}
		for i, o := range got {
			if math.Abs(o.Probability-want[o.Value]) > 1e-13 || i > 0 && got[i-1].Value >= o.Value {
				t.Errorf("%s: row %v, want %v", text, o, want[o.Value])
			}
		}
	}
}

func TestKnownMeans(t *testing.T) {
	// The mean of 4d6kh3 was computed with icepool, a Python dice library.
	for text, want := range map[string]float64{"4d6kh3": 15869.0 / 1296, "100d6": 350, "20d20kh10+20d20kl10": 210} {
		var calc dice.Calc
		if got := calc.Of(dice.Must("%s", text)).Mean(); math.Abs(got/want-1) > 1e-13 {
			t.Errorf("%s: mean %v, want %v", text, got, want)
		}
	}
}

func TestOddsRefusals(t *testing.T) {
	for text, want := range map[string]fault.Code{
		"d6!": fault.BadDice, "6/(d2-1)": fault.BadDice,
		"10000d1000": fault.Limit, "1000d90kh900": fault.Limit, "d90000*d90000": fault.Limit,
	} {
		var calc dice.Calc
		calc.Of(dice.Must("%s", text))
		if !fault.Is(calc.Err(), want) {
			t.Errorf("%s: got %v, want %v", text, calc.Err(), want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"3d6+2", "(d%-1)/2d4!", "-2d20dl x 3", "6#4d6r1kh3", "1d20 −2 adv", "2 5d10ro<3cs>=8[hits]",
		"4dFmi0+@guns", "2d6!>=5kh2ma5", "2d6x",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		requests, _ := dice.ParseTyped(strings.Fields(line), dice.Edge{}, guns)
		for _, request := range requests {
			e := request.Expr
			source := dice.NewSource(1)
			total := e.Roll(source)
			if total > e.Bound() || total < -e.Bound() || e.Bound() > dice.MaxTotal {
				t.Fatalf("total %d, bound %d", total, e.Bound())
			}
			var calc dice.Calc
			calc.Afford(dice.MaxWork-1_000_000, 0)
			d := calc.Of(e)
			isPossible := slices.ContainsFunc(d, func(o dice.Outcome) bool { return o.Value == total })
			if calc.Err() == nil && (!isPossible || math.Abs(d.Chance()-1) > 1e-9) {
				t.Fatalf("rolled %d, and the odds are %v", total, d)
			}
		}
	})
}

func BenchmarkRoll(b *testing.B) {
	for _, text := range []string{"3d6+2", "4d6kh3", "10d10kl5", "3d6!"} {
		b.Run(text, func(b *testing.B) {
			e := dice.Must("%s", text)
			source := dice.NewSource(1)
			for b.Loop() {
				e.Roll(source)
			}
		})
	}
}
