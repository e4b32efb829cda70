package roll

import (
	"cmp"
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Kind is how an attack is made: a blow, a shot, a thrown weapon, a grenade or
// a grapple.
type Kind uint8

const (
	Melee Kind = iota
	Ranged
	Thrown
	Grenade
	Grapple
)

// Kinds holds the name of every kind of attack.
var Kinds = names.NewSet[Kind]("kind of attack", "melee", "ranged", "thrown", "grenade", "grapple")

func (k Kind) String() string               { return Kinds.Names[k] }
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// OffersChoice reports whether this kind of attack lets the defender choose
// between dodging and blocking.
func (k Kind) OffersChoice() bool { return k == Melee || k == Thrown }

// HasRange reports whether distance affects this kind of attack.
func (k Kind) HasRange() bool { return k != Melee && k != Grapple }

// weapon returns the kind of item that an attack needs: a melee weapon for a
// blow, a gun for a shot, and rules.Other for any other attack.
func (k Kind) weapon() rules.Kind {
	switch k {
	case Melee:
		return rules.Melee
	case Ranged:
		return rules.Gun
	}
	return rules.Other
}

const causeExplosion = "explosion"

// Cause returns the words, such as "gunshot", that a character sheet records as
// the cause of a wound from this kind of attack.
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

// Stance is a character's movement and cover at the moment of an attack.
type Stance struct {
	Moving bool
	Cover  rules.Cover
}

// Fighter is a character, with their circumstances at the moment of an attack.
type Fighter struct {
	*sheet.Character
	Stance
	Readiness
	Splashed bool // the character is at the edge of the explosion
}

// Readiness is how earlier events in a fight affect a defender.
type Readiness struct {
	Surprised   bool // caught by surprise: the defender neither dodges nor blocks unless told to
	Unstunnable bool // the defender lost their last turn, and cannot be stunned again
	Dodges      Dodges
}

// Dodges is how many more times a defender can afford to dodge, when each dodge
// costs movement. Counts above one are all AnyDodges, since an attack has at
// most two blows.
type Dodges uint8

const (
	AnyDodges Dodges = iota
	OneDodge
	NoDodges
)

// Request describes an attack as the attacker declares it, before it is checked
// against the rules.
type Request struct {
	Kind      Kind // for a grenade, pass Thrown rather than Grenade
	Attacker  Fighter
	Defenders []Fighter // empty to roll the attack now and leave the defense to be rolled elsewhere
	Target    rules.Part
	Spread    Spread
	Guarding  Guarding

	Weapon  string      // a weapon's name, to look up on the attacker's sheet
	Missile *sheet.Item // the item to throw, used in place of Weapon
	Damage  *dice.Expr  // damage dice to use instead of the weapon's, or with no weapon named
	Unarmed bool
	Dual    bool
	Offhand bool

	Range     rules.Distance
	Mode      *rules.Mode
	Class     *rules.Class
	Explosive bool
	Buckshot  bool
	Escape    bool
}

// Strike is one attack roll and all of its consequences, reduced to numbers and
// dice. Real rolls, odds and simulations all work from a Strike.
type Strike struct {
	Kind      Kind
	Target    rules.Part
	Explosive bool
	Cause     string
	OffHand   bool
	Pair      rules.Kind    // when dual wielding, the kind of both weapons: melee or gun
	Band      rules.Band    // the distance of a shot or a throw, as a category such as close or long
	Class     rules.Class   // for a shot, the type of gun, such as pistol or rifle
	Effect    *rules.Effect // the status effect, such as burning, that a hit inflicts, or nil

	tables       *rules.Tables
	attacker     *sheet.Character // nil if the attack was rolled on another machine
	attackerName string
	origin       sheet.Origin // where the attacker's sheet is stored, if known
	toHit        Test
	given        score // the attack roll, if it was made on another machine
	escape       bool

	weapon    string
	item      *sheet.Item // the weapon; nil if it is not an item on the attacker's sheet
	mode      rules.Mode
	rounds    int
	bullets   *dice.Expr // dice for how many bullets hit; nil if each bullet has its own damage dice
	perBullet int        // the margin over the defense roll that each extra bullet needs to hit; 0 for no limit
	canJam    bool
	damage    []*dice.Expr // one set of damage dice for all the bullets, or a set for each bullet
	splash    *dice.Expr   // damage at the edge of the blast; nil for full damage

	shares shares
	guards []guard
	// bystanders are at the edge of the explosion, and roll after the defenders
	// are resolved.
	bystanders   []guard
	hasScattered bool   // the grenade, rolled on another machine, landed off target but near enough to hurt
	hasArrived   bool   // the last roll of the attack reached its target: no grenade went wide, no launcher missed
	evaded       bool   // defenders roll Dexterity for half damage; see attackblast.go
	gate         *guard // the first defender's roll to avoid a launcher's shot, before the blast; or nil
}

// Plan is an attack that is ready to roll: one strike, or two when dual
// wielding. It can be rolled repeatedly, but not by two goroutines at once.
type Plan []Strike

// Plan checks an attack against the rules and gathers its modifiers and dice.
// It rolls nothing and changes nothing.
func (r *Resolver) Plan(req *Request) (Plan, error) {
	if err := Alive(req.Attacker.Character); err != nil {
		return nil, err
	}
	plan, err := r.startStrikes(req)
	if err != nil {
		return nil, err
	}
	defenders := req.Defenders
	for i := range plan {
		s := &plan[i]
		s.attacker = req.Attacker.Character
		s.attackerName = req.Attacker.Name
		s.origin = req.Attacker.Origin
		s.Pair = s.pair()
		if err := r.checkStrike(s, req); err != nil {
			return nil, err
		}
		r.aim(s, req)
		s.addDamageBonus()
		if err := r.oppose(s, defenders, req.Spread, &req.Guarding); err != nil {
			return nil, err
		}
		defenders = afterDodging(defenders, s)
	}
	return plan, nil
}

// afterDodging returns the defenders as the second blow of a dual attack finds
// them: anyone who spends their last dodge on the first blow has none left.
func afterDodging(defenders []Fighter, s *Strike) []Fighter {
	for i := range defenders {
		if defenders[i].Dodges == OneDodge && s.guards[i].style == Dodging {
			defenders = slices.Clone(defenders)
			defenders[i].Dodges = NoDodges
		}
	}
	return defenders
}

func (r *Resolver) checkStrike(s *Strike, req *Request) error {
	if refusal := editionOf(r.Rules).checkAttack(s, req); refusal != nil {
		if err := r.UnlessForced(refusal); err != nil {
			return err
		}
	}
	return s.checkDefenders(req)
}

func noArms(c *sheet.Character) *fault.Error {
	return fault.New(fault.NotAllowed, "%s has no arm to do that with", c.Name).Try("an unarmed attack needs none")
}

// startStrikes builds an attack's one or two strikes, applying only the rules
// specific to melee, shooting, grappling or throwing.
func (r *Resolver) startStrikes(req *Request) (Plan, error) {
	switch req.Kind {
	case Melee:
		return r.melee(req)
	case Ranged:
		return r.ranged(req)
	case Grapple:
		return r.grapple(req)
	}
	return r.thrown(req)
}

func (s *Strike) checkDefenders(req *Request) error {
	bursts := s.Explosive || s.Radius() > 0
	if len(req.Defenders) > 1 && !bursts {
		return fault.New(fault.Usage, "only an explosion can catch several defenders").Try("name one defender")
	}
	canCatchAttacker := bursts && !req.Dual
	for _, d := range req.Defenders {
		if d.Character == s.attacker && !canCatchAttacker {
			return fault.New(fault.Usage, "%s is both the attacker and the defender", d.Name).Suggest(fault.HurtInstead)
		}
	}
	return nil
}

// aim adds the modifiers common to all attack rolls: for the targeted body
// part, for the attacker moving, and any that the GM gives.
func (r *Resolver) aim(s *Strike, req *Request) {
	if s.Kind != Grapple {
		r.aimAtPart(s, req)
	}
	if req.Attacker.Moving {
		s.toHit.add("moving", r.Rules.AttackerMoving)
	}
	s.toHit.adjust(r.Adjust)
}

// addDamageBonus adds the damage bonus from the attacker's attributes (perks)
// and status effects to each blow or bullet.
func (s *Strike) addDamageBonus() {
	bonus := attributeBonus(s.attacker, rules.Damage)
	for _, effect := range s.attacker.Status.Effects.All() {
		bonus += effect.Bonus[rules.Damage]
	}
	for i, damage := range s.damage {
		s.damage[i] = withBonus(damage, bonus, s.Explosive)
	}
}

// withBonus adds a bonus to damage dice, unless the weapon is explosive or does
// no damage at all.
func withBonus(damage *dice.Expr, bonus int, explodes bool) *dice.Expr {
	if explodes || damage.Bound() == 0 {
		return damage
	}
	return damage.Plus(bonus)
}

func (r *Resolver) aimAtPart(s *Strike, req *Request) {
	s.Target = req.Target
	isFree := func(d Fighter) bool { return !d.Status.IsGrappled() }
	isHeld := len(req.Defenders) > 0 && !slices.ContainsFunc(req.Defenders, isFree)
	s.toHit.add(s.Target.String(), r.Rules.ToHit(s.Target, isHeld))
	if isHeld {
		s.toHit.favor(ByTargetGrapple)
	}
	if s.attacker.Status.IsGrappled() {
		s.toHit.hinder(ByGrapple)
	}
	if s.OffHand {
		s.toHit.hinder(ByOffHand)
	}
}

// oppose finishes preparing a strike by setting up each defender's defense
// roll.
func (r *Resolver) oppose(s *Strike, defenders []Fighter, spread Spread, guarding *Guarding) error {
	if s.Cause == "" {
		s.Cause = s.Kind.Cause(s.Explosive)
	}
	s.tables = r.Rules
	s.evaded = editionOf(r.Rules).evades(s)
	s.shares = spread.sharesFor(s.Target, r.Rules)
	if err := cmp.Or(r.Rules.CheckParts(s.Target), s.shares.checkParts(r.Rules)); err != nil {
		return err
	}
	if s.evaded && s.Kind == Ranged && len(defenders) > 0 {
		gate, err := r.guard(s, Ranged, defenders[0], guarding)
		if err != nil {
			return err
		}
		s.gate = &gate
	}
	for _, defender := range defenders {
		g, err := r.guardAgainst(s, defender, guarding)
		if err != nil {
			return err
		}
		s.guards = append(s.guards, g)
	}
	return nil
}

func (r *Resolver) guardAgainst(s *Strike, d Fighter, guarding *Guarding) (guard, error) {
	if s.evaded {
		return r.faceBlast(s, d, guarding)
	}
	return r.guard(s, s.Kind, d, guarding)
}
