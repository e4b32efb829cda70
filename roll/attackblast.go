package roll

import (
	"jasci/sheet/rules"
)

// This file handles explosions whose victims roll Dexterity for half damage:
// see edition.evades. First the explosive must arrive. A grenade must be thrown
// well enough not to land far off target. A grenade launcher's shot must beat
// the first defender's ordinary roll against a bullet, which the code calls the
// "gate".

// scatters reports whether a grenade is thrown so poorly that it lands off
// target.
func (s *Strike) scatters(attack score) bool {
	return s.canScatter() && attack.natural != 20 && attack.total < s.tables.ScatterUnder
}

func (s *Strike) canScatter() bool { return s.evaded && s.Kind == Grenade && !s.hasScattered }

// A scattered grenade lands one d6 times 5 feet from its target.
const (
	scatterDie  = 6
	scatterFeet = 5
)

// IsWide reports whether a grenade scattered too far to hurt anyone. A nil
// Scatter is not wide.
func (s *Scatter) IsWide() bool { return s != nil && s.isWide }

// nearScatters returns how many faces of the d6 for a stray grenade's distance
// still leave the target inside the blast radius.
func (s *Strike) nearScatters() int {
	if !s.canScatter() {
		return 0
	}
	return min(s.Radius()/scatterFeet, scatterDie)
}

var compass = [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

// Scatter is where a grenade lands, relative to where it was aimed.
type Scatter struct {
	Feet      int    `json:"feet"`
	Direction string `json:"direction"`

	isWide bool
}

// scatter rolls where a poor throw lands. For any other attack it returns nil.
func (r *Resolver) scatter(s *Strike, attack score) *Scatter {
	if !s.scatters(attack) {
		return nil
	}
	feet := r.Dice.Roll(scatterDie) * scatterFeet
	return &Scatter{Feet: feet, Direction: compass[r.Dice.Roll(len(compass))-1], isWide: feet > s.Radius()}
}

// faceBlast prepares a defender's Dexterity roll against an explosion. A
// defender in total cover is still a legal target, but takes no damage.
func (r *Resolver) faceBlast(s *Strike, d Fighter, guarding *Guarding) (guard, error) {
	isSheltered := d.Cover == rules.TotalCover
	if isSheltered {
		d.Cover = rules.NoCover
	}
	g, err := r.guard(s, Grenade, d, guarding)
	g.sheltered = isSheltered
	if g.style == Dodging {
		g.style = Evading
	}
	return g, err
}

// arrives rolls whether an explosive reaches its defenders, and logs a miss if
// it does not. A grenade may land too far off, and a launcher's shot may lose
// to the first defender's roll. For any other attack, arrives returns true.
func (r *Resolver) arrives(s *Strike, in *impact) bool {
	in.scatter = r.scatter(s, in.attack.score)
	if in.scatter.IsWide() {
		r.recordScatter(s, in.attack, in.scatter)
		return false
	}
	if s.gate == nil {
		return true
	}
	s.gate.defense = s.gate.test.roll(r.Dice)
	s.gate.verdict = s.verdict(s.gate, in.attack.score, s.gate.defense.score)
	if s.gate.verdict == Miss {
		r.recordMissedGate(s, in.attack)
	}
	return s.gate.verdict != Miss
}

// shotAt returns how a grenade launcher's shot itself, before its blast, fared
// against a defender. Only the first defender rolls against the shot, so for
// anyone else it returns Hit.
func (s *Strike) shotAt(g *guard) Verdict {
	if s.gate == nil || g != &s.guards[0] {
		return Hit
	}
	return s.gate.verdict
}

// evasion returns how much of an explosion's damage a defender takes after
// their Dexterity roll: none, half, all or double. A grenade launcher's direct
// hit can double the damage.
func (s *Strike) evasion(g *guard, shot Verdict, attack, dexterity score) Verdict {
	escapes := dexterity.total > attack.total
	isFumble := s.gate == nil && s.Target == rules.Head && dexterity.natural == 1
	isDoubled := shot == Doubled || isFumble
	switch {
	case g.sheltered:
		return Miss
	case escapes && isDoubled: // half of double damage is normal damage
		return Hit
	case escapes:
		return Halved
	case isDoubled:
		return Doubled
	}
	return Hit
}

func (r *Resolver) recordScatter(s *Strike, attack throw, scatter *Scatter) {
	if !r.Recording {
		return
	}
	for i := range s.guards {
		entry := s.entry(attack)
		entry.Shared = i > 0
		entry.addDefender(s.guards[i].defender)
		entry.Scatter = scatter
		entry.miss()
		r.logAttack(entry)
	}
}

func (r *Resolver) recordMissedGate(s *Strike, attack throw) {
	if r.Recording {
		entry := s.entry(attack)
		entry.addDefense(s, s.gate, nil)
		r.logAttack(entry)
	}
}
