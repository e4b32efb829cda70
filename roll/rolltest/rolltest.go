// Package rolltest makes characters and resolvers for the tests of the rules,
// which dot-import it. Those tests are numbered after the rules in
// docs/rules.md and docs/rules-2026.md.
package rolltest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// The rules tables of the game's two editions.
var (
	Classic = rules.Default()
	Revised = Classic.Of(rules.Revised)
)

// Sample inventory items, as JSON to pass to Carrying.
const (
	Bat  = `{"name": "baseball bat", "hand": "main"}`
	Vest = `{"name": "Vest (Medium)", "worn": true, "covers": ["torso"]}`
)

// Who makes a test character from fragments of a sheet's JSON. A fragment such
// as "str=6" sets a stat, and any stat left out has a modifier of 0.
func Who(t testing.TB, name string, members ...string) *sheet.Character {
	t.Helper()
	return character(t, Classic, "0", name, members)
}

// WhoRevised makes a test character as Who does, but for the 2026 edition. Any
// stat left out is 2, which there gives a modifier of 0.
func WhoRevised(t testing.TB, name string, members ...string) *sheet.Character {
	t.Helper()
	return character(t, Revised, "2", name, append([]string{`"edition": "2026"`}, members...))
}

// character builds a sheet from fragments of JSON. Every stat that the
// fragments leave out gets the given default score.
func character(t testing.TB, edition *rules.Tables, usualScore, name string, members []string) *sheet.Character {
	t.Helper()
	scores := map[string]string{}
	var fields []string
	for _, member := range members {
		if stat, score, isScore := strings.Cut(member, "="); isScore {
			scores[stat] = score
		} else {
			fields = append(fields, member)
		}
	}
	var stats []string
	for _, stat := range edition.Stats() {
		stats = append(stats, fmt.Sprintf("%q: %s", stat, cmp.Or(scores[stat.String()[:3]], usualScore)))
	}
	fields = append(fields, `"stats": {`+strings.Join(stats, ",")+`}`)
	c, err := sheet.Read(Classic, name, []byte("{"+strings.Join(fields, ",")+"}"))
	OK(t, err)
	return c
}

// These functions build fragments of a character sheet's JSON, to pass to Who.

func Carrying(items ...string) string { return `"inventory": [` + strings.Join(items, ",") + `]` }
func Body(parts string) string        { return `"body": {` + parts + `}` }
func Status(fields string) string     { return `"status": {` + fields + `}` }
func Skills(scores string) string     { return `"skills": {` + scores + `}` }

func Party(characters ...*sheet.Character) []*sheet.Character { return characters }

// With returns a rules resolver whose dice show the given faces. The test fails
// unless exactly those dice are rolled.
func With(t *testing.T, faces ...int) *roll.Resolver {
	t.Helper()
	r := roll.New(Classic, dice.NewSource(1, faces...))
	t.Cleanup(func() {
		t.Helper()
		if got := dice.Faces(r.Dice.Log); !slices.Equal(got, faces) || r.Dice.Err() != nil {
			t.Errorf("rolled %v, want exactly %v (%v)", got, faces, r.Dice.Err())
		}
	})
	return r
}

// WithRevised returns a rules resolver for the 2026 edition whose dice show the
// given faces. The test fails unless exactly those dice are rolled.
func WithRevised(t *testing.T, faces ...int) *roll.Resolver {
	t.Helper()
	r := With(t, faces...)
	r.Rules = Revised
	return r
}

// Forced turns on a resolver's Force, as --force does, and returns the
// resolver.
func Forced(r *roll.Resolver) *roll.Resolver {
	r.Force = true
	return r
}
