package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// The tests are outside this package, because rolltest imports it. This file
// exposes the internals that they need.

var UncaredFor = uncaredFor

func (t Test) Bonus() int            { return t.bonus }
func (t Test) HasDisadvantage() bool { return t.disadvantage }
func (p Plan) FirstStyle() Style     { return p[0].guards[0].style }

func (r *Resolver) DodgeTest(c *sheet.Character) Test { return r.defendBy(c, Dodging).test }

func (r *Resolver) PlainTest(c *sheet.Character, sort rules.Scope, trait rules.Trait) Test {
	return r.newTest(c, sort, trait)
}
