package roll

import (
	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Kind is a kind of attack.
type Kind uint8

const (
	Melee Kind = iota
	Ranged
	Thrown
	Grenade
	Grapple
)

// Kinds names every Kind.
var Kinds = names.Set[Kind]{List: names.List{What: "kind of attack", Names: []string{"melee", "ranged", "thrown", "grenade", "grapple"}}}

func (k Kind) String() string { return Kinds.Names[k] }

const causeExplosion = "explosion"

// Cause returns what a sheet records as the cause of this kind of wound.
func (k Kind) Cause(explosive bool) string {
	switch {
	case explosive:
		return causeExplosion
	case k == Ranged:
		return "gunshot"
	case k == Thrown:
		return "thrown weapon"
	}
	return "blow"
}

// Stance is how someone stands when an attack is made.
type Stance struct {
	Moving bool
	Cover  rules.Cover
}

// Fighter is a character in a stance.
type Fighter struct {
	*sheet.Character
	Stance
}

// Request is an attack as it is declared.
type Request struct {
	Kind      Kind // a grenade is declared as Thrown
	Attacker  Fighter
	Defenders []Fighter // none for the attacker's half alone
	Target    rules.Part
	Spread    Spread
	Guarding  Guarding

	Weapon  string     // a name to find on the attacker's sheet
	Damage  *dice.Expr // overrides the weapon's, or stands in for a weapon
	Unarmed bool
	Dual    bool
	Offhand bool

	Range     rules.Distance
	Mode      *rules.Mode
	Class     *rules.Class
	Explosive bool
	Escape    bool
}

// Strike is one attack roll and all that hangs on it, as numbers and dice.
// Rolling, odds and simulations all work from it.
type Strike struct {
	Kind      Kind
	Target    rules.Part
	Explosive bool
	Cause     string
	OffHand   bool

	attacker   *sheet.Character // nil if the attack was rolled elsewhere
	by, weapon string
	item       *sheet.Item // nil if nothing on the sheet is used
	hit        Test
	given      score // of an attack that was rolled elsewhere
	escape     bool
	mode       rules.Mode
	rounds     int
	bullets    *dice.Expr   // how many land; nil for one of each of damage
	damage     []*dice.Expr // of every bullet or, if bullets is nil, of each
	shares     shares
	guards     []guard
}

// Plan is the strikes of one action: one, or two when dual wielding. It can be
// rolled again and again, though not by two goroutines at once.
type Plan []Strike

// Plan checks an attack against the rules and gathers its numbers. It rolls
// nothing and changes nothing.
func (r *Resolver) Plan(req *Request) (Plan, error) {
	if err := Alive(req.Attacker.Character); err != nil {
		return nil, err
	}
	declare := [...]func(*Request) (Plan, error){Melee: r.melee, Ranged: r.ranged, Thrown: r.thrown, Grapple: r.grapple}[req.Kind]
	plan, err := declare(req)
	if err != nil {
		return nil, err
	}
	for i := range plan {
		s := &plan[i]
		s.attacker, s.by = req.Attacker.Character, req.Attacker.Name
		if err := s.checkDefenders(req); err != nil {
			return nil, err
		}
		r.aim(s, req)
		if err := r.oppose(s, req.Defenders, req.Spread, &req.Guarding); err != nil {
			return nil, err
		}
	}
	return plan, nil
}

func (s *Strike) checkDefenders(req *Request) error {
	if len(req.Defenders) > 1 && !s.Explosive {
		return fault.New(fault.Usage, "only an explosion can catch several defenders").Try("name one defender")
	}
	for _, d := range req.Defenders {
		if d.Character == s.attacker && (!s.Explosive || req.Dual) {
			return fault.New(fault.Usage, "%s is both the attacker and the defender", d.Name).Try("for an accident, use jasci hurt")
		}
	}
	return nil
}

// aim adds what every attack roll has.
func (r *Resolver) aim(s *Strike, req *Request) {
	if s.Kind != Grapple {
		s.Target = req.Target
		s.hit.add(s.Target.String(), r.Rules.Body[s.Target].ToHit)
		allHeld := len(req.Defenders) > 0
		for _, d := range req.Defenders {
			allHeld = allHeld && d.Status.GrappledBy != ""
		}
		s.hit.advantage.add(allHeld, ByTargetGrapple)
		s.hit.disadvantage.add(s.attacker.Status.GrappledBy != "", ByGrapple)
		s.hit.disadvantage.add(s.OffHand, ByOffHand)
	}
	if req.Attacker.Moving {
		s.hit.add("moving", r.Rules.AttackerMoving)
	}
	s.hit.adjust(r.Adjust)
}

// oppose completes a strike with its defenders.
func (r *Resolver) oppose(s *Strike, defenders []Fighter, spread Spread, g *Guarding) error {
	if s.Cause == "" {
		s.Cause = s.Kind.Cause(s.Explosive)
	}
	s.shares, s.guards = spread.over(s.Target, r.Rules), make([]guard, len(defenders))
	for i, d := range defenders {
		var err error
		if s.guards[i], err = r.guard(s, d, g); err != nil {
			return err
		}
	}
	return nil
}
