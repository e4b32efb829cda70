package roll_test

import (
	"runtime/debug"
	"testing"

	. "jasci/roll"
	"jasci/roll/dice"
	. "jasci/roll/rolltest"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func TestMain(m *testing.M) {
	// Trying every sequence of dice makes much garbage in a small heap, so by
	// default the garbage collector would run constantly.
	debug.SetGCPercent(800)
	m.Run()
}

// draft is an attack request that a test builds with chained calls.
type draft struct{ *Request }

func request(kind Kind, attacker *sheet.Character, defenders ...*sheet.Character) draft {
	req := draft{&Request{Kind: kind, Attacker: Fighter{Character: attacker}}}
	for _, d := range defenders {
		req.Defenders = append(req.Defenders, Fighter{Character: d})
	}
	return req
}

func (req draft) But(change func(*Request)) draft {
	change(req.Request)
	return req
}

func (req draft) AimedAt(part rules.Part) draft {
	req.Target = part
	return req
}

func (req draft) WithBothHands() draft {
	req.Dual = true
	return req
}

func (req draft) InMode(mode rules.Mode) draft {
	req.Mode = &mode
	return req
}

func (req draft) MetBy(defense rules.Defense) draft {
	req.Guarding.Defense = defense
	return req
}

func (req draft) Doing(damage string) draft {
	req.Damage = dice.Must("%s", damage)
	return req
}

func (req draft) SpreadOver(spread Spread) draft {
	req.Spread = spread
	return req
}

func (req draft) Launched() draft {
	req.Class = new(rules.Launcher)
	return req
}

func (req draft) Exploding() draft {
	req.Explosive = true
	return req
}

func spread(t *testing.T, text string) Spread {
	s, err := ParseSpread(text)
	OK(t, err)
	return s
}

func fight(t *testing.T, r *Resolver, req draft) []*Attack {
	t.Helper()
	plan, err := r.Plan(req.Request)
	OK(t, err)
	r.Attack(plan)
	return r.Log.Attacks()
}

// resolverFor returns a resolver for the attacker's edition of the rules, which
// fails the test unless it rolls exactly these die faces.
func resolverFor(t *testing.T, req draft, faces ...int) *Resolver {
	t.Helper()
	r := With(t, faces...)
	r.Rules = req.Attacker.Rules()
	return r
}

// attack makes an attack with exactly these die faces, and returns the first
// attack record in the log.
func attack(t *testing.T, req draft, faces ...int) *Attack {
	t.Helper()
	return fight(t, resolverFor(t, req, faces...), req)[0]
}

func refusedPlan(t *testing.T, req draft, code fault.Code) {
	t.Helper()
	_, err := resolverFor(t, req).Plan(req.Request)
	Refused(t, err, code)
}
