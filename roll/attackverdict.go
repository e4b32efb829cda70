package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// This file decides an attack: who wins, what armor soaks, and what the damage
// does to a body. Real attacks call it with rolled dice, and odds call it with
// every possible roll.

// Verdict is the result of an attack roll against a defense roll.
type Verdict uint8

const (
	Unresolved Verdict = iota
	Miss
	Hit
	LimbHit  // the limb that the defender blocked with takes the damage
	HeadShot // a shot to the head that kills at once
	Doubled  // each bullet's damage is doubled, before armor
	Halved

	numVerdicts = iota
)

// Verdicts holds the name of every result that an attack can have.
var Verdicts = []string{"unresolved", "miss", "hit", "limb_hit", "head_shot", "double", "half"}

func (v Verdict) String() string               { return Verdicts[v] }
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

func (s *Strike) verdict(g *guard, attack, defense score) Verdict {
	switch {
	case !s.hits(attack, defense):
		return Miss
	case g.block != nil && defense.total >= s.limbBlockFrom(attack):
		return LimbHit
	case s.Target == rules.Head && defense.natural == 1:
		return editionOf(s.tables).fumble(s.Kind)
	}
	return Hit
}

func (s *Strike) limbBlockFrom(attack score) int {
	return editionOf(s.tables).limbBlockFrom(s.tables, attack)
}

func (s *Strike) hits(attack, defense score) bool {
	if s.jams(attack) {
		return false
	}
	if attack.natural == 20 || attack.total > defense.total {
		return true
	}
	// Dodging a grenade takes a higher roll than the throw, so a tie hits.
	return s.Kind == Grenade && attack.total == defense.total
}

// mostBullets returns the most bullets that can hit, given how far the attack
// roll beat the defense roll.
func (s *Strike) mostBullets(attack, defense score) int {
	if s.perBullet == 0 {
		return rules.MaxBullets
	}
	return min(1+max(0, attack.total-defense.total)/s.perBullet, rules.MaxBullets)
}

// soak returns the damage that one bullet or blow really deals: doubled or
// halved if the kind of hit says so, and then reduced by armor.
func (v Verdict) soak(damage, armor int) int {
	switch v {
	case Doubled:
		damage *= 2
	case Halved:
		damage /= 2
	}
	return max(0, damage-armor)
}

// wound applies the damage of a hit to a body, and fills in a description of
// the injury.
func (s *Strike) wound(body *sheet.Body, g *guard, v Verdict, damage int, injury *sheet.Injury) {
	*injury = sheet.Injury{Cause: s.Cause, Explosive: s.Explosive}
	if v == LimbHit {
		injury.Damage[*g.block] = damage
	} else {
		s.shares.split(damage, body, &injury.Damage)
	}
	body.Hurt(injury, s.tables)
	if v == HeadShot {
		body.Dead = true
	}
}

// reaches reports whether the defender is alive and still has the targeted body
// part.
func (s *Strike) reaches(body *sheet.Body) bool {
	return !body.Dead && !body.Parts[s.Target].Gone()
}
