package roll

import (
	"cmp"

	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Incoming is an attack that was rolled elsewhere.
type Incoming struct {
	Kind      Kind
	By        string
	Total     int
	Natural20 bool
	Damage    []*dice.Expr // of each bullet, before armor
	Target    rules.Part
	Spread    Spread
	Explosive bool
	Escape    bool // the attacker is breaking out of the defender's hold
	Cause     string
}

// PlanDefense is Plan for the defender's half of an attack.
func (r *Resolver) PlanDefense(defender Fighter, in *Incoming, g Guarding) (Plan, error) {
	s := Strike{
		Kind: in.Kind, Target: in.Target, Cause: in.Cause, Explosive: in.Explosive || in.Kind == Grenade,
		by: cmp.Or(in.By, "Someone"), given: score{total: in.Total}, damage: in.Damage, escape: in.Escape,
	}
	if in.Natural20 {
		s.given.natural = 20
	}
	if s.Kind == Thrown && s.Explosive {
		s.Kind = Grenade
	}
	switch {
	case in.Escape && s.Kind != Grapple, s.Kind == Grapple && (len(in.Damage) > 0 || s.Explosive):
		return nil, fault.New(fault.Usage, "--escape is only for grapples, and --damage and --explosive never are").Try("check --kind")
	case (s.Kind == Melee || s.Kind == Thrown) && g.Defense == Undeclared && g.BlockWith == nil:
		return nil, fault.New(fault.Usage, "the defender must choose how to meet a %s attack", s.Kind).Try("add --defense dodge, block or none")
	case s.Kind != Grapple && defender.Status.GrappledBy != "":
		r.Warn("%s is grappled: the attack should have been rolled with --adv", defender.Name)
	}
	if s.Kind != Grapple && len(in.Damage) == 0 {
		r.Warn("no --damage was given, so a hit does none")
	}
	// The defender is the one acting here, so both adjustments are theirs.
	a, b := g.Adjust, r.Adjust
	g.Adjust = Adjust{a.Bonus + b.Bonus, a.Advantage || b.Advantage, a.Disadvantage || b.Disadvantage}
	err := r.oppose(&s, []Fighter{defender}, in.Spread, &g)
	return Plan{s}, err
}
