package dice_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"jasci/roll/dice"
	"jasci/roll/dice/dicetest"
	"jasci/sheet/fault"
)

func TestRulesForAPool(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces []int
		want  int
	}{
		{"1d20 − 2 — 1 ‐ 1", []int{9}, 5},
		{"1d8[slash]+1d6 [fire, hot]+2[x]", []int{5, 3}, 10},
		{"2d6r1", []int{1, 1, 4, 2}, 6},
		{"2d6rr1", []int{1, 1, 4, 2}, 6},
		{"2d6r", []int{1, 4, 2}, 6},
		{"2d6ro1", []int{1, 1, 4}, 5},
		{"d6r<3", []int{1, 2, 3}, 3},
		{"d6r<=3", []int{1, 3, 4}, 4},
		{"d6r>4", []int{5, 6, 4}, 4},
		{"d6r>=4", []int{4, 3}, 3},
		{"d6r1r6", []int{6, 1, 2}, 2},
		{"4d6r1kh3", []int{1, 2, 5, 3, 6}, 14},
		{"4d6kh3r1", []int{1, 2, 5, 3, 6}, 14},
		{"4d6d1", []int{1, 5, 3, 6}, 14},
		{"2d6mi2", []int{1, 3}, 5},
		{"2d6min2", []int{1, 2}, 4},
		{"2d6ma5", []int{6, 4}, 9},
		{"2d6max5mi3", []int{6, 1}, 8},
		{"3d10>=8", []int{7, 8, 10}, 2},
		{"3d10cs>=8", []int{7, 8, 10}, 2},
		{"3d10 > 8", []int{7, 8, 10}, 1},
		{"3d10<8", []int{7, 8, 10}, 1},
		{"3d10=8+1", []int{7, 8, 10}, 2},
		{"2d10!cs≥8", []int{10, 8, 3}, 2},
		{"4dF", []int{-1, 0, 1, 1}, 1},
		{"2d6x", []int{6, 1, 2}, 9},
		{"2d6x+1", []int{6, 1, 2}, 10},
		{"2d6xkh1", []int{6, 1, 2}, 6},
		{"2d6x2", []int{6, 1}, 14},
		{"2d6xd4", []int{6, 1, 2}, 14},
		{"2d6!>=5", []int{5, 6, 1, 4}, 16},
		{"d6e6", []int{6, 1}, 7},
	} {
		source := dice.NewSource(1, c.faces...)
		source.Record = true
		got := dice.Must("%s", c.text).Roll(source)
		if got != c.want || source.Err() != nil || !slices.Equal(dice.Faces(source.Log), c.faces) {
			t.Errorf("%s: got %d from %v, %v; want %d", c.text, got, dice.Faces(source.Log), source.Err(), c.want)
		}
	}
}

func TestZeroIsTheTopOfAD10AndAD100(t *testing.T) {
	source := dice.NewSource(1, 0, 0, 0)
	if got := dice.Must("d10+d100").Roll(source); got != 110 || source.Err() != nil {
		t.Errorf("got %d, %v", got, source.Err())
	}
	source.Roll(20)
	if source.Err() == nil {
		t.Error("a d20 showed 0")
	}
}

func TestRulesThatCannotBeRolled(t *testing.T) {
	for text, want := range map[string]string{
		"d6r<7":       "never end",
		"d1r1":        "never end",
		"d2r1r2":      "never end",
		"d1000r>1":    "1 face in 100",
		"d6!>=1":      "explode for ever",
		"d2r1!":       "explode for ever",
		"d6mi5ma2":    "more than the maximum",
		"d6mi":        "column 5",
		"d6r1ro2":     "either once",
		"4d6kh3dl1":   "one rule to keep",
		"d6[fire":     "no ]",
		"d20+5>=15":   "column 6",
		"d6>3>4":      "one rule for success",
		"d6mi9999999": "the limit is",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestEachRulesOddsMatchEnumeration(t *testing.T) {
	for _, text := range []string{
		"2d4r1", "d6r<3", "2d6ro1", "2d4ro>=3", "3d4r1kh2", "3d4ro1kl2", "d6r1r6",
		"3d6mi2", "3d6ma4", "4d4mi2ma3dl1", "2d6mi9", "4d6>=5", "4d6<3", "4d4kh2=3", "4d4kl3>=2", "3d4ro1cs>=3",
		"4dF", "4dFkh2", "3dFr0", "3dFmi0", "2d4!kh1", "2d4!kh3", "2d4!kl1", "2d4!kl3", "d6!>=5kh2ma5", "2d4!9",
	} {
		e := dice.Must("%s", text)
		want := map[int]float64{}
		if known, ok := workedOut[text]; ok {
			want = known
		} else {
			dicetest.Enumerate(func(s *dice.Source) func(float64) {
				total := e.Roll(s)
				return func(chance float64) { want[total] += chance }
			})
		}
		var calc dice.Calc
		got := calc.Of(e)
		if calc.Err() != nil || len(got) != len(want) {
			t.Fatalf("%s: got %v, want %v (%v)", text, got, want, calc.Err())
		}
		for _, o := range got {
			if math.Abs(o.Probability-want[o.Value]) > 1e-11 {
				t.Errorf("%s: row %v, want %v", text, o, want[o.Value])
			}
		}
	}
}

// workedOut holds precomputed odds for rerolled and exploding dice, which can
// fall in too many ways for the test to try them all.
var workedOut = map[string]map[int]float64{
	"d6r<3":  {3: 0.25, 4: 0.25, 5: 0.25, 6: 0.25},
	"d6r1r6": {2: 0.25, 3: 0.25, 4: 0.25, 5: 0.25},
	"d6!>=5kh2ma5": {
		1: 1.0 / 6, 2: 1.0 / 6, 3: 1.0 / 6, 4: 1.0 / 6,
		6: 1.0 / 18, 7: 1.0 / 18, 8: 1.0 / 18, 9: 1.0 / 18, 10: 1.0 / 9,
	},
}

// Rolling takes a faster path when the individual dice are not logged. For the
// same seed, both paths must give the same totals.
func TestRecordingChangesNoRoll(t *testing.T) {
	for _, text := range []string{"3d6+2", "4d6r1kh3", "5d20kl2", "4dF", "6dFkh3", "10d10>=8", "3d6!mi2dh1"} {
		e := dice.Must("%s", text)
		plain := dice.NewSource(3)
		recorded := dice.NewSource(3)
		recorded.Record = true
		for range 200 {
			if a, b := e.Roll(plain), e.Roll(recorded); a != b {
				t.Fatalf("%s: %d and %d", text, a, b)
			}
		}
	}
}

func guns(name string) (int, error) {
	if name != "guns" && name != "melee-weapons" {
		return 0, fault.New(fault.UnknownName, "no %s", name)
	}
	return 3, nil
}

func TestWhatPlayersType(t *testing.T) {
	for line, want := range map[string]string{
		"1d20 -2":            "1×1d20 -2",
		"1d20 −2":            "1×1d20 −2",
		"1d20 – 2":           "1×1d20 – 2",
		"1d20 +5 d6":         "1×1d20 +5; 1×d6",
		"+3":                 "1×d20+3",
		"-1":                 "1×d20-1",
		"-d4":                "1×-d4",
		"1d20+2 adv":         "1×2d20kh1+2",
		"d6+d20ro1+d20 dis":  "1×d6+2d20kl1ro1+d20",
		"3d20 adv":           "1×(2d20kh1+2d20)",
		"d20 adv dis":        "1×d20",
		"adv":                "1×2d20kh1",
		"6#4d6kh3":           "6×4d6kh3",
		"6 4d6kh3":           "6×4d6kh3",
		"2 # +3 adv":         "2×2d20kh1+3",
		"6 + d4":             "1×6 + d4",
		"6 7":                "1×6; 1×7",
		"2d6x 1d4":           "1×2d6x; 1×1d4",
		"2d6 x 1d4":          "1×2d6 x 1d4",
		"5d10 >= 8":          "1×5d10 >= 8",
		"d8[cold iron] d4":   "1×d8[cold iron]; 1×d4",
		"d20+@guns-d4":       "1×d20+3[guns]-d4",
		"d20+@melee-weapons": "1×d20+3[melee-weapons]",
		"d4[@home]":          "1×d4[@home]",
		"6x4d6":              "1×6x4d6 6x4d6 multiplies one roll; for 6 rolls, write 6#4d6",
		"d6 adv":             `"d6" has no d20 to roll twice`,
		"2d20kh1 adv":        `"2d20kh1" already keeps or drops some of its d20s`,
		"d20+@luck":          "no luck",
		"0#d6":               "0 is less than 1",
	} {
		requests, err := dice.ParseTyped(strings.Fields(line), dice.Edge{}, guns)
		var got []string
		for _, r := range requests {
			got = append(got, strings.TrimSpace(fmt.Sprintf("%d×%s %s", r.Times, r.Expr, r.Remark)))
		}
		if err != nil {
			got = []string{err.Error()}
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %s", line, got, want)
		}
	}
}
