package cmd

import (
	"strconv"

	"jasci/roll"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// handOver writes the defend line for each strike of half an attack.
func (o *attackOptions) handOver(c *call, plan roll.Plan) {
	c.report.Intro = "The defender runs, with their own sheet:"
	for i, a := range c.r.Result.Attacks {
		s, line := &plan[i], []string{"jasci", "defend", "SHEET", "--vs", strconv.Itoa(a.Attack.Total)}
		add := func(applies bool, words ...string) {
			if applies {
				line = append(line, words...)
			}
		}
		add(a.Attack.Natural == 20, "--natural-20")
		add(true, "--kind", s.Kind.String())
		add(a.Escape, "--escape")
		add(s.Explosive && s.Kind != roll.Grenade, "--explosive")
		add(s.Target != rules.Torso, "--at", s.Target.String())
		add(o.request.Spread.String() != "", "--spread", o.request.Spread.String())
		add(len(a.Soaked) > 0, "--damage", joinInts(a.Soaked))
		add(s.Cause != s.Kind.Cause(s.Explosive), "--cause", s.Cause)
		add(true, "--by", a.Attacker)
		for _, name := range []string{"defense", "block-with", "cover", "armor", "defender-moving", "defense-bonus", "defense-adv", "defense-dis"} {
			if flag := o.flags.set.Lookup(name); o.flags.given(name) {
				add(true, "--"+name+"="+flag.Value.String())
			}
		}
		c.report.Next = append(c.report.Next, names.Shell(line...))
	}
	if kind := plan[0].Kind; (kind == roll.Melee || kind == roll.Thrown) && !o.flags.given("defense") && !o.flags.given("block-with") {
		c.report.Intro = "The defender adds --defense dodge, block or none, and runs with their own sheet:"
	}
}
