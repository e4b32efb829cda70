package roll_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	. "jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

var tables = rules.Default()

// who makes a character whose modifiers are 0 but for what the JSON members
// say. "str=6" and the like set stats.
func who(t testing.TB, name string, members ...string) *sheet.Character {
	t.Helper()
	return character(t, tables, "0", name, members)
}

// character gives every stat that the members leave out the usual score.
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
	c, err := sheet.Read(tables, name, []byte("{"+strings.Join(fields, ",")+"}"))
	ok(t, err)
	return c
}

func carrying(items ...string) string { return `"inventory": [` + strings.Join(items, ",") + `]` }
func body(parts string) string        { return `"body": {` + parts + `}` }
func status(fields string) string     { return `"status": {` + fields + `}` }
func skills(scores string) string     { return `"skills": {` + scores + `}` }

func party(characters ...*sheet.Character) []*sheet.Character { return characters }

// with returns a resolver that must use exactly these faces.
func with(t *testing.T, faces ...int) *Resolver {
	t.Helper()
	r := New(tables, dice.NewSource(1, faces...))
	t.Cleanup(func() {
		t.Helper()
		if got := dice.Faces(r.Dice.Log); !slices.Equal(got, faces) || r.Dice.Err() != nil {
			t.Errorf("rolled %v, want exactly %v (%v)", got, faces, r.Dice.Err())
		}
	})
	return r
}

func forced(r *Resolver) *Resolver {
	r.Force = true
	return r
}

func request(kind Kind, attacker *sheet.Character, defenders ...*sheet.Character) *Request {
	req := &Request{Kind: kind, Attacker: Fighter{Character: attacker}}
	for _, d := range defenders {
		req.Defenders = append(req.Defenders, Fighter{Character: d})
	}
	return req
}

func spread(t *testing.T, text string) Spread {
	s, err := ParseSpread(text)
	ok(t, err)
	return s
}

func fight(t *testing.T, r *Resolver, req *Request) []*Attack {
	t.Helper()
	plan, err := r.Plan(req)
	ok(t, err)
	r.Attack(plan)
	return r.Log.Attacks()
}

// resolverFor is with, in the edition of a request's attacker.
func resolverFor(t *testing.T, req *Request, faces ...int) *Resolver {
	t.Helper()
	r := with(t, faces...)
	r.Rules = req.Attacker.Rules()
	return r
}

// attack resolves a request with exactly these faces, and returns its first entry.
func attack(t *testing.T, req *Request, faces ...int) *Attack {
	t.Helper()
	return fight(t, resolverFor(t, req, faces...), req)[0]
}

func refusedPlan(t *testing.T, req *Request, code fault.Code) {
	t.Helper()
	_, err := resolverFor(t, req).Plan(req)
	refused(t, err, code)
}

func ok(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, code fault.Code) {
	t.Helper()
	if !fault.Is(err, code) {
		t.Errorf("got %v, want %s", err, code)
	}
}

func is[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// shows compares values by how they print.
func shows(t *testing.T, want string, got ...any) {
	t.Helper()
	is(t, strings.TrimSpace(fmt.Sprintln(got...)), want)
}

func cp(c *sheet.Character, parts ...rules.Part) (points []int) {
	for _, part := range parts {
		points = append(points, c.Body.Parts[part].CP)
	}
	return points
}

func torso(c *sheet.Character) sheet.Part { return c.Body.Parts[rules.Torso] }

func stock(c *sheet.Character) (list []string) {
	for _, item := range c.Inventory {
		list = append(list, fmt.Sprintf("%d %s (%s)", item.Count, item.Name, item.Place))
	}
	return list
}
