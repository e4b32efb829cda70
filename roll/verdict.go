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

	numVerdicts = iota
)

// Verdicts holds the name of every Verdict.
var Verdicts = []string{"unresolved", "miss", "hit", "limb_hit", "head_shot"}

func (v Verdict) String() string               { return Verdicts[v] }
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

func (s *Strike) verdict(g *guard, attack, defense score) Verdict {
	switch {
	case !s.hits(attack, defense):
		return Miss
	case s.Kind == Ranged && s.Target == rules.Head && defense.natural == 1:
		return HeadShot
	case g.block != nil && defense.total >= g.block.fromTotal:
		return LimbHit
	}
	return Hit
}

func (s *Strike) hits(attack, defense score) bool {
	if attack.natural == 20 || attack.total > defense.total {
		return true
	}
	// A grenade must be out-rolled to be dodged, so there a tie hits.
	return s.Kind == Grenade && attack.total == defense.total
}

// soak returns what is left of one bullet or blow after armor.
func soak(damage, armor int) int { return max(0, damage-armor) }

// wound applies the damage of a hit to a body, and describes it in injury.
func (s *Strike) wound(body *sheet.Body, g *guard, v Verdict, damage int, tables *rules.Tables, injury *sheet.Injury) {
	*injury = sheet.Injury{Cause: s.Cause, Explosive: s.Explosive}
	if v == LimbHit {
		injury.Damage[g.block.limb] = damage
	} else {
		s.shares.split(damage, body, &injury.Damage)
	}
	body.Hurt(injury, tables.CrisisTurns)
	if v == HeadShot {
		body.Dead = true
	}
}

// reaches reports whether there is still someone, and something, to strike.
func (s *Strike) reaches(body *sheet.Body) bool {
	return !body.Dead && !body.Parts[s.Target].Destroyed
}
