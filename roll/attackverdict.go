package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// This file decides an attack: who wins, what armor soaks, and what the damage
// does to a body. Rolling feeds it dice; odds feed it every case.

// Verdict is how an opposed roll comes out.
type Verdict uint8

const (
	Unresolved Verdict = iota
	Miss
	Hit
	LimbHit  // the blocking limb takes the blow
	HeadShot // kills at once
	Doubled  // of each bullet, before armor
	Halved

	numVerdicts = iota
)

// Verdicts holds the name of every Verdict.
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
	// A grenade must be out-rolled to be dodged, so there a tie hits.
	return s.Kind == Grenade && attack.total == defense.total
}

// mostBullets returns how many bullets a hit can land, however many its dice give.
func (s *Strike) mostBullets(attack, defense score) int {
	if s.perBullet == 0 {
		return rules.MaxBullets
	}
	return min(1+max(0, attack.total-defense.total)/s.perBullet, rules.MaxBullets)
}

// soak returns what is left of one bullet or blow, after the verdict and then armor.
func (v Verdict) soak(damage, armor int) int {
	switch v {
	case Doubled:
		damage *= 2
	case Halved:
		damage /= 2
	}
	return max(0, damage-armor)
}

// wound applies the damage of a hit to a body, and describes it in injury.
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

// reaches reports whether there is still someone, and something, to strike.
func (s *Strike) reaches(body *sheet.Body) bool {
	return !body.Dead && !body.Parts[s.Target].Gone()
}
