package fight

import (
	"jasci/roll"
	"jasci/sheet/rules"
)

// Planning an attack costs far more than rolling it, so each member remembers their
// own half of every plan that they have been part of.

// memory holds for as long as a member's shape and weapons stay the same.
type memory struct {
	swings memo[swing, roll.Plan]
	stands memo[stand, roll.Guards]
	modes  memo[volleyKey, rules.Mode]
}

func (m *memory) forget() {
	m.swings = m.swings[:0]
	m.stands = m.stands[:0]
	m.modes = m.modes[:0]
}

// memo is a map for a handful of keys.
type memo[K comparable, V any] []struct {
	key   K
	value V
}

func (m memo[K, V]) recall(key K) (value V, isKnown bool) {
	for i := range m {
		if m[i].key == key {
			return m[i].value, true
		}
	}
	return value, false
}

func (m *memo[K, V]) learn(key K, value V) {
	*m = append(*m, memo[K, V]{{key, value}}...)
}

// The keys here, and a choice, have four fields at most. Go keeps such structs in
// registers, which makes a simulated turn a fifth quicker.

// manner is how an attack is made.
type manner struct {
	grip grip
	mode rules.Mode
}

// mark is what it is made at.
type mark struct {
	at   rules.Part
	held bool
}

// swing is all else that the attacker's half depends on.
type swing struct {
	manner
	mark
	band   rules.Band
	moving bool
}

// stand is all else that the defender's half depends on.
type stand struct {
	kind roll.Kind
	at   rules.Part
	roll.Stance
	roll.Wits
}

// volleyKey is all that the best mode of fire depends on.
type volleyKey struct {
	swing   swing
	modes   rules.ModeSet
	defense int
}

func (e *Encounter) swingAt(r *roll.Resolver, m, target *Member, how manner) swing {
	s := swing{manner: how, mark: mark{m.aimAt(target), target.shape.held}}
	s.moving = m.Moving && m.stanceAgainst(target).Moving
	if how.grip.kind() == roll.Ranged {
		s.band = r.Rules.ShotBand(e.rangeBetween(m, target))
	}
	return s
}

// aimAt returns the part that a member's tactics name, if the target still has it.
func (m *Member) aimAt(target *Member) rules.Part {
	if at := m.character.Tactics.At; !target.shape.lost.Has(at) {
		return at
	}
	return rules.Torso
}

// plan returns an attack on one target. It is good until the next is asked for.
func (e *Encounter) plan(r *roll.Resolver, m, target *Member, how manner) (roll.Plan, error) {
	attack := e.swingAt(r, m, target, how)
	defense := stand{how.grip.kind(), attack.at, target.Stance, e.witsOf(target)}
	if e.field.anyHeld {
		defense.Stance = target.stanceAgainst(m)
	}
	plan, knowsAttack := m.memory.swings.recall(attack)
	guards, knowsDefense := target.memory.stands.recall(defense)
	// One dodge may serve for only one of two blows, and a launcher has guards of its own.
	isUsual := !(how.grip == bothBlades && defense.Dodges == roll.OneDodge) && !m.kit.hasLauncher
	if knowsAttack && knowsDefense && isUsual {
		plan.Face(guards)
		return plan, nil
	}
	plan, err := e.planAnew(r, m, target, attack)
	if err != nil || !isUsual {
		return plan, err
	}
	if !knowsAttack {
		m.memory.swings.learn(attack, plan)
	}
	if !knowsDefense {
		target.memory.stands.learn(defense, plan.Guards())
	}
	return plan, nil
}

// planAnew has the target defend as their tactics say, or else as well as they can.
func (e *Encounter) planAnew(r *roll.Resolver, m, target *Member, s swing) (roll.Plan, error) {
	req := e.request(s.grip.kind(), m, target)
	req.Target = s.at
	req.Mode = &s.mode
	req.Dual = s.grip == bothBlades || s.grip == bothGuns
	req.Offhand = s.grip == offBlade || s.grip == offGun
	req.Unarmed = s.grip == bareHands
	plan, err := r.Plan(req)
	isFreeToChoose := target.character.Tactics.Defense == rules.Undeclared && !e.IsSurprised(target)
	if err != nil || !req.Kind.OffersChoice() || !isFreeToChoose {
		return plan, err
	}
	req.Guarding.Defense = rules.Block
	if block, err := r.Plan(req); err == nil && block.Guards().Strength() >= plan.Guards().Strength() {
		return block, nil
	}
	return plan, nil
}

// request starts an automatic attack on the first of some members, which splashes the others.
func (e *Encounter) request(kind roll.Kind, m *Member, defenders ...*Member) *roll.Request {
	req := &roll.Request{Kind: kind, Guarding: roll.Guarding{Adjust: e.adjust[defenders[0].Side]}}
	e.arrange(req, m, defenders, 1)
	return req
}
