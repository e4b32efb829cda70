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

// The tables of the two editions.
var (
	Classic = rules.Default()
	Revised = Classic.Of(rules.Revised)
)

// The JSON of items to pass to Carrying.
const (
	Bat  = `{"name": "baseball bat", "hand": "main"}`
	Vest = `{"name": "Vest (Medium)", "worn": true, "covers": ["torso"]}`
)

// Who makes a character from JSON members, with every other modifier 0. A
// member such as "str=6" sets a stat.
func Who(t testing.TB, name string, members ...string) *sheet.Character {
	t.Helper()
	return character(t, Classic, "0", name, members)
}

// WhoRevised makes a character as Who does, but in the 2026 edition, where a stat
// of 2 has a modifier of 0.
func WhoRevised(t testing.TB, name string, members ...string) *sheet.Character {
	t.Helper()
	return character(t, Revised, "2", name, append([]string{`"edition": "2026"`}, members...))
}

// character builds a sheet from JSON members, giving the usual score to every
// stat that they leave out.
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

// These functions build the JSON members of a sheet.

func Carrying(items ...string) string { return `"inventory": [` + strings.Join(items, ",") + `]` }
func Body(parts string) string        { return `"body": {` + parts + `}` }
func Status(fields string) string     { return `"status": {` + fields + `}` }
func Skills(scores string) string     { return `"skills": {` + scores + `}` }

func Party(characters ...*sheet.Character) []*sheet.Character { return characters }

// With returns a resolver that fails the test unless it rolls exactly these
// faces.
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

// WithRevised returns a resolver of the 2026 edition that must roll exactly these
// faces.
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
