package roll

import (
	"cmp"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Incoming is an attack whose attack and damage rolls were made on another
// machine, and whose defense is still to be rolled.
type Incoming struct {
	Kind      Kind
	By        string
	Origin    sheet.Origin // where the attacker's sheet is stored, if it is on this machine too
	Total     int
	Natural20 bool
	Damage    []*dice.Expr // each bullet's damage, before armor
	Target    rules.Part
	Spread    Spread
	Explosive bool
	Escape    bool // the attacker is trying to break out of the defender's grapple
	OffHand   bool
	Scattered bool // a grenade landed off target, but near enough to do damage
	Cause     string
	Effect    *rules.Effect

	Class rules.Class
	Mode  rules.Mode
	// The distance that the attacker assumed when rolling, and the true
	// distance to the defender. Each is nil if unknown.
	Assumed, Actual *rules.Distance
	// Moving is whether the attack total already includes the penalty for
	// attacking on the move (nil if unknown). IsMoving is whether the attacker
	// really is moving.
	Moving   *bool
	IsMoving bool
}

// PlanDefense prepares a defender's roll against an attack that was rolled on
// another machine.
func (r *Resolver) PlanDefense(defender Fighter, in *Incoming, guarding Guarding) (Plan, error) {
	plan, err := r.planDefense(defender, in, guarding)
	if in.Kind != Grapple && len(in.Damage) == 0 {
		r.Warn("no damage was given, so a hit does none")
	}
	return plan, err
}

func (r *Resolver) planDefense(defender Fighter, in *Incoming, guarding Guarding) (Plan, error) {
	s := in.strike()
	s.Pair = s.pair()
	s.perBullet = r.Rules.Mode[in.Mode].Margin
	if err := s.checkIncoming(guarding.Declared() || r.usualDefense(defender, s.Kind) != rules.Undeclared); err != nil {
		return nil, err
	}
	r.correctRange(&s, in)
	if in.IsMoving && in.Moving != nil && !*in.Moving {
		s.given.total += r.Rules.AttackerMoving
		r.Warn("%s is moving, so the total of %d is now %d", s.attackerName, in.Total, s.given.total)
	}
	if s.Kind != Grapple && defender.Status.IsGrappled() {
		r.Warn("%s is grappled: the attack should have been rolled with advantage", defender.Name)
	}
	// This command rolls for the defender, so any bonus or advantage given with
	// it applies to the defense roll.
	guarding.Adjust = guarding.Adjust.plus(r.Adjust)
	if err := r.oppose(&s, []Fighter{defender}, in.Spread, &guarding); err != nil {
		return nil, err
	}
	return Plan{s}, nil
}

// Defend rolls only a defense, for someone else to compare with their attack
// total. It changes no character.
func (r *Resolver) Defend(defender Fighter, kind Kind, at rules.Part, guarding Guarding) error {
	plan, err := r.planDefense(defender, &Incoming{Kind: kind, Target: at}, guarding)
	if err != nil {
		return err
	}
	g := cmp.Or(plan[0].gate, &plan[0].guards[0])
	check := Check{For: rules.Defending, Success: true, Purpose: ForDefense, Style: g.style, Limb: g.block}
	if kind != Grapple {
		check.Part = &at
		check.Armor = &g.armor
	}
	r.recordCheck(defender.Character, &g.test, g.test.roll(r.Dice), check)
	return nil
}

func (in *Incoming) strike() Strike {
	s := Strike{
		Kind:         in.Kind,
		Target:       in.Target,
		Cause:        in.Cause,
		OffHand:      in.OffHand,
		Class:        in.Class,
		Effect:       in.Effect,
		Explosive:    in.Explosive || in.Kind == Grenade,
		attackerName: cmp.Or(in.By, "Someone"),
		origin:       in.Origin,
		given:        score{total: in.Total},
		damage:       in.Damage,
		escape:       in.Escape,
		hasScattered: in.Scattered,
	}
	if in.Natural20 {
		s.given.natural = 20
	}
	if s.Kind == Ranged && s.Class == rules.Launcher {
		s.Explosive = true
	}
	if s.Kind == Thrown && s.Explosive {
		s.Kind = Grenade
	}
	return s
}

func (s *Strike) checkIncoming(hasDefense bool) error {
	switch {
	case s.escape && s.Kind != Grapple:
		return fault.New(fault.Usage, "an escape is a grapple, and no other attack").Suggest(fault.SayKindOfAttack)
	case s.Kind == Grapple && (len(s.damage) > 0 || s.Explosive):
		return fault.New(fault.Usage, "a grapple does no damage").Suggest(fault.SayKindOfAttack)
	case s.Kind.OffersChoice() && !hasDefense:
		return fault.New(fault.Usage, "the defender must choose how to meet a %s attack", s.Kind).
			Suggest(fault.ChooseDefense)
	}
	return nil
}

// correctRange fixes the total of an attack that was rolled on another machine,
// if the attacker assumed the wrong distance to the defender.
func (r *Resolver) correctRange(s *Strike, in *Incoming) {
	if in.Assumed == nil || in.Actual == nil || !s.Kind.HasRange() {
		return
	}
	var assumed, actual Test
	assumedBand := r.addRange(&assumed, s.Kind, in.Class, *in.Assumed)
	actualBand := r.addRange(&actual, s.Kind, in.Class, *in.Actual)
	if actual.bonus == assumed.bonus {
		return
	}
	s.given.total += actual.bonus - assumed.bonus
	r.Warn("the attack assumed %s range, and the fight has it at %s, so its total of %d is now %d",
		names.Words(assumedBand.String()), names.Words(actualBand.String()), in.Total, s.given.total)
}
