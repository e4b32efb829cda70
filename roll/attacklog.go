package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Attack is the log's record of one attack on one defender. It has no defender
// if only the attacker rolled, leaving the defense to be rolled elsewhere.
type Attack struct {
	Attacker      string      `json:"attacker"`
	AttackerSheet sheet.Path  `json:"attacker_sheet"`
	Defender      *string     `json:"defender"`
	DefenderSheet sheet.Path  `json:"defender_sheet"`
	Weapon        string      `json:"weapon"`
	Target        *rules.Part `json:"target"` // the body part aimed at; nil for a grapple
	Attack        Roll        `json:"attack"`
	Defense       *Roll       `json:"defense"` // nil if no defense was rolled
	Hit           *bool       `json:"hit"`     // nil until the defender has rolled
	Bullets       int         `json:"bullets"`
	Damage        int         `json:"damage"`

	Kind        Kind        `json:"kind"`
	Escape      bool        `json:"escape,omitzero"`
	Unlisted    bool        `json:"unlisted,omitzero"` // the attacker gave damage dice instead of naming an item
	Splashed    bool        `json:"splashed,omitzero"`
	Mode        *rules.Mode `json:"mode,omitzero"`
	Style       Style       `json:"defense_style,omitzero"`
	Evasion     *Roll       `json:"evasion,omitzero"` // the defender's Dexterity roll against a launcher's blast
	Verdict     Verdict     `json:"verdict,omitzero"`
	Jammed      bool        `json:"jammed,omitzero"`
	Sheltered   bool        `json:"sheltered,omitzero"`
	Scatter     *Scatter    `json:"scatter,omitzero"`
	Limb        *rules.Part `json:"blocking_limb,omitzero"`
	Armor       int         `json:"armor"`
	BulletRoll  *Rolled     `json:"bullet_roll,omitzero"`
	DamageRolls []Rolled    `json:"damage_rolls"`
	LimbFrom    int         `json:"limb_from,omitzero"`   // the lowest defense total at which the blocking limb is hit
	Soaked      []int       `json:"after_armor,omitzero"` // each bullet's damage after armor
	Shared      bool        `json:"shared,omitzero"`      // same attack roll as the previous record: one blast hit both

	score score
}

// entry starts the log record of a strike.
func (s *Strike) entry(attack throw) Attack {
	a := Attack{
		Attacker:      s.attackerName,
		AttackerSheet: s.origin.Path,
		Weapon:        s.weapon,
		Attack:        s.toHit.record(attack),
		Kind:          s.Kind,
		Escape:        s.escape,
		Unlisted:      s.attacker != nil && s.item == nil && s.weapon != BareHands,
		Jammed:        s.jams(attack.score),
		score:         attack.score,
	}
	if s.Kind != Grapple {
		a.Target = new(s.Target)
	}
	if s.bullets != nil {
		a.Mode = new(s.mode)
	}
	return a
}

// logAttack adds a finished attack record to the log.
func (r *Resolver) logAttack(a Attack) {
	e := Event{Type: Attacked, Subject: Subject{a.Attacker, a.AttackerSheet}, Attack: &a}
	if a.Defender != nil {
		e.Other = *a.Defender
	}
	switch {
	case a.Hit == nil:
	case !*a.Hit && a.Escape:
		e.Type = Struggled
	case !*a.Hit:
		e.Type = Missed
	case a.Kind != Grapple: // a successful grapple logs a Grappled or Freed event instead
		e.Type = Struck
	}
	r.Log = append(r.Log, e)
}

// miss marks an attack as having missed without a defense roll.
func (a *Attack) miss() {
	a.Hit = new(false)
	a.Verdict = Miss
}

func (a *Attack) addDefender(c *sheet.Character) {
	a.Defender = new(c.Name)
	a.DefenderSheet = c.Origin.Path
}

func (a *Attack) addDefense(s *Strike, g *guard, shots *volley) {
	a.addDefender(g.defender)
	a.Defense = new(g.test.record(g.defense))
	a.Style = g.style
	if s.gate != nil && g == &s.guards[0] {
		a.Evasion = a.Defense
		a.Defense = new(s.gate.test.record(s.gate.defense))
		a.Style = s.gate.style
	}
	a.Hit = new(g.verdict != Miss)
	a.Splashed = g.splashed || a.Scatter != nil || s.hasScattered
	a.Sheltered = g.sheltered
	a.Verdict = g.verdict
	a.Armor = g.armor
	if g.block != nil {
		a.Limb = g.block
		a.LimbFrom = s.limbBlockFrom(a.score)
	}
	if g.verdict != Miss {
		a.addDamage(shots)
	}
}

func (a *Attack) addDamage(shots *volley) {
	a.Bullets = len(shots.bullets)
	a.BulletRoll = shots.count
	a.DamageRolls = shots.bullets
	for _, bullet := range shots.bullets {
		soaked := a.Verdict.soak(bullet.Total, a.Armor)
		a.Soaked = append(a.Soaked, soaked)
		a.Damage += soaked
	}
}
