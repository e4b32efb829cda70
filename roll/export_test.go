package roll

import (
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// The tests follow the rulebook across this package and those built on it, so they are
// outside it. This is what they see of its insides, and how they word a request.

var UncaredFor = uncaredFor

func (t Test) Bonus() int            { return t.bonus }
func (t Test) HasDisadvantage() bool { return t.disadvantage }
func (p Plan) FirstStyle() Style     { return p[0].guards[0].style }

func (r *Resolver) DodgeTest(c *sheet.Character) Test { return r.defendBy(c, Dodging).test }

func (r *Resolver) PlainTest(c *sheet.Character, sort rules.Scope, trait rules.Trait) Test {
	return r.newTest(c, sort, trait)
}

func (req *Request) But(change func(*Request)) *Request {
	change(req)
	return req
}

func (req *Request) AimedAt(part rules.Part) *Request {
	req.Target = part
	return req
}

func (req *Request) WithBothHands() *Request {
	req.Dual = true
	return req
}

func (req *Request) InMode(mode rules.Mode) *Request {
	req.Mode = &mode
	return req
}

func (req *Request) MetBy(defense rules.Defense) *Request {
	req.Guarding.Defense = defense
	return req
}

func (req *Request) Doing(damage string) *Request {
	req.Damage = dice.Must("%s", damage)
	return req
}

func (req *Request) SpreadOver(spread Spread) *Request {
	req.Spread = spread
	return req
}

func (req *Request) Launched() *Request {
	req.Class = new(rules.Launcher)
	return req
}

func (req *Request) Exploding() *Request {
	req.Explosive = true
	return req
}
