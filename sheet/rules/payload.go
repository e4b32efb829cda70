package rules

import (
	"jasci/roll/dice"
	"jasci/sheet/doc"
)

// MaxFeet is the limit on a position, a speed or a radius.
const MaxFeet = 1_000_000

// Payload is what a weapon does apart from its usual damage, such as exploding
// or setting its target on fire.
type Payload struct {
	Effect   *Effect    // the effect, such as burning, put on everyone the weapon hits
	Splash   *dice.Expr // damage at the edge of the explosion
	Radius   int        // the explosion's radius, in feet
	Buckshot *dice.Expr // a shotgun's damage when firing buckshot
}

// PayloadKeys are the JSON keys for a weapon's special properties, such as its
// blast radius.
var PayloadKeys = []string{"effect", "splash", "radius", "buckshot"}

// ReadField reads one of a weapon's special properties, such as its blast
// radius, from JSON. It ignores keys that are not in PayloadKeys.
func (p *Payload) ReadField(t *Tables, r *doc.Reader, key string, n *doc.Node) {
	switch key {
	case "effect":
		p.Effect = new(t.ReadEffect(r, n))
	case "splash":
		p.Splash = readDice(r, n)
	case "radius":
		p.Radius = r.Int(n, 0, MaxFeet)
	case "buckshot":
		p.Buckshot = readDice(r, n)
	}
}

func (p *Payload) setFields(n *doc.Node, base *Payload) {
	if p.Effect != nil {
		n.Set("effect", p.Effect.Node(&Effect{Turns: 1}))
	}
	if p.Splash != nil {
		n.Set("splash", doc.String(p.Splash.String()))
	}
	if p.Radius > 0 || base.Radius > 0 {
		n.Set("radius", doc.Int(p.Radius))
	}
	if p.Buckshot != nil {
		n.Set("buckshot", doc.String(p.Buckshot.String()))
	}
}

// Text returns a weapon's special properties as one line of text, so that two
// weapons' properties can be compared.
func (p *Payload) Text() string {
	if *p == (Payload{}) {
		return ""
	}
	n := doc.Object()
	p.setFields(n, &Payload{})
	return string(n.File())
}
