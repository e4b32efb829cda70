package roll

import (
	"jasci/sheet/rules"
)

// This file is an explosion that is evaded with Dexterity, for half: see edition.evades.
// A grenade has to be thrown well enough, and a launcher's shot has to get past its
// gate, which is the first defender's defense against a bullet.

// scatters reports whether a throw is so poor that it lands elsewhere.
func (s *Strike) scatters(attack score) bool {
	return s.evaded && s.Kind == Grenade && attack.natural != 20 && attack.total < s.tables.ScatterUnder
}

var compass = [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

// Scatter is where a grenade lands, from where it was aimed.
type Scatter struct {
	Feet      int    `json:"feet"`
	Direction string `json:"direction"`
}

func (r *Resolver) scatter() *Scatter {
	const square = 5
	feet := r.Dice.Roll(6) * square
	return &Scatter{Feet: feet, Direction: compass[r.Dice.Roll(len(compass))-1]}
}

// faceBlast returns a defender's Dexterity roll. Total cover does not stop them being named.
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

// passGate rolls a launcher's first defender, and returns the verdict of the shot itself.
func (r *Resolver) passGate(s *Strike, attack score) Verdict {
	if s.gate == nil {
		return Hit
	}
	s.gate.defense = s.gate.test.roll(r.Dice)
	s.gate.verdict = s.verdict(s.gate, attack, s.gate.defense.score)
	return s.gate.verdict
}

// evasion returns what a Dexterity roll makes of an explosion that has arrived. shot
// is the verdict of the gate, for the defender whose it was.
func (s *Strike) evasion(g *guard, shot Verdict, attack, dexterity score) Verdict {
	escapes := dexterity.total > attack.total
	isFumble := s.gate == nil && s.Target == rules.Head && dexterity.natural == 1
	isDoubled := shot == Doubled || isFumble
	switch {
	case g.sheltered:
		return Miss
	case escapes && isDoubled: // half of double is whole
		return Hit
	case escapes:
		return Halved
	case isDoubled:
		return Doubled
	}
	return Hit
}

// detonate is exchange for an explosion that is evaded.
func (r *Resolver) detonate(s *Strike, attack throw) (hit bool) {
	if s.scatters(attack.score) {
		r.recordScatter(s, attack, r.scatter())
		return false
	}
	shot := r.passGate(s, attack.score)
	if shot == Miss {
		r.recordMissedGate(s, attack)
		return false
	}
	for i := range s.guards {
		g := &s.guards[i]
		if g.verdict != Unresolved {
			g.defense = g.test.roll(r.Dice)
			g.verdict = s.evasion(g, shot, attack.score, g.defense.score)
			hit = hit || g.verdict != Miss
		}
		shot = Hit
	}
	r.conclude(s, attack)
	return hit
}

func (r *Resolver) recordScatter(s *Strike, attack throw, scatter *Scatter) {
	if !r.Recording {
		return
	}
	for i := range s.guards {
		entry := s.entry(attack)
		entry.Shared = i > 0
		entry.addDefender(s.guards[i].defender)
		entry.miss(scatter)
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
