package roll

import (
	"jasci/sheet/rules"
)

// This file is an explosion that is evaded with Dexterity, for half: see edition.evades.
// A grenade has to be thrown well enough, and a launcher's shot has to get past its
// gate, which is the first defender's defense against a bullet.

// scatters reports whether a throw is so poor that it lands elsewhere.
func (s *Strike) scatters(attack score) bool {
	return s.canScatter() && attack.natural != 20 && attack.total < s.tables.ScatterUnder
}

func (s *Strike) canScatter() bool { return s.evaded && s.Kind == Grenade && !s.hasScattered }

// A grenade scatters by a die, times some feet.
const (
	scatterDie  = 6
	scatterFeet = 5
)

// IsWide reports whether a scatter, which may be nil, takes a grenade too far to hurt anyone.
func (s *Scatter) IsWide() bool { return s != nil && s.isWide }

// nearScatters returns how many faces of the scatter die leave a grenade within its radius.
func (s *Strike) nearScatters() int {
	if !s.canScatter() {
		return 0
	}
	return min(s.Radius()/scatterFeet, scatterDie)
}

var compass = [...]string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

// Scatter is where a grenade lands, from where it was aimed.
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

// arrives rolls any scatter, or a launcher's gate, and reports whether the strike gets to its
// defenders. If it does not, that is recorded.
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

// shotAt returns the verdict of a launcher's gate for its first defender, and Hit for anyone else.
func (s *Strike) shotAt(g *guard) Verdict {
	if s.gate == nil || g != &s.guards[0] {
		return Hit
	}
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
