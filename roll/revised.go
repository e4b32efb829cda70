package roll

import (
	"fmt"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// revised implements the formulas of the game's January 2026 edition.
type revised struct{}

// The levels of exhaustion at which each penalty to rolls begins. Level 3
// halves speed instead.
const (
	blurred = 1
	clumsy  = 2
	spent   = 4
)

func (revised) ailments(c *sheet.Character, sort rules.Scope) []rules.Effect {
	level := c.Status.Exhaustion
	if level == 0 || sort == rules.Defending {
		return nil
	}
	exhaustion := rules.Effect{Name: ExhaustionName}
	if level >= clumsy {
		exhaustion.Bonus[rules.Attacks] = -1
	}
	if sort == rules.Attacks {
		return []rules.Effect{exhaustion}
	}
	if level >= blurred {
		exhaustion.Disadvantage = c.Rules().Family(rules.Perception)
	}
	if level >= clumsy {
		for _, scope := range c.Rules().Family(rules.Dexterity).Scopes() {
			exhaustion.Bonus[scope] = -1
		}
	}
	if level >= spent {
		exhaustion.Disadvantage = rules.ScopesOf(rules.Checks)
	}
	return []rules.Effect{exhaustion}
}

func (revised) tiredness(nights int) string {
	if nights == 1 {
		return "1 night awake"
	}
	return fmt.Sprintf("%d nights awake", nights)
}

func (revised) checkAttack(s *Strike, req *Request) *fault.Error {
	c := req.Attacker.Character
	isGrab := s.Kind == Grapple && !s.escape
	holds := func(kind rules.Kind) int { return countHeld(c, kind) }
	hand := sheet.MainHand
	if s.OffHand {
		hand = sheet.OffHand
	}
	switch {
	case (isGrab || s.Kind.HasRange()) && !c.HasHand():
		return noArms(c)
	case s.weapon != BareHands && c.IsCrippled(hand):
		return fault.New(fault.NotAllowed, "%s's %s is crippled, and cannot use a weapon",
			c.Name, c.PartOf(hand).Words()).Suggest(fault.SpareTheArm)
	case isGrab && holds(rules.Gun) > 0:
		return fault.New(fault.NotAllowed, "%s cannot grapple with a gun in hand", c.Name).Suggest(fault.FreeAHand)
	case isGrab && holds(rules.Melee) > 1:
		return fault.New(fault.NotAllowed, "%s cannot grapple with a weapon in each hand", c.Name).
			Suggest(fault.FreeAHand)
	case s.Kind != Ranged || s.Band != rules.PointBlank || len(req.Defenders) == 0:
		return nil
	case !IsPointBlank(c, req.Defenders[0].Character):
		return fault.New(fault.NotAllowed, "for point blank, %s must be holding %s with a free hand",
			c.Name, req.Defenders[0].Name).Suggest(fault.ShootFromClose)
	}
	return nil
}

func countHeld(c *sheet.Character, kind rules.Kind) (count int) {
	for hand := sheet.MainHand; hand <= sheet.OffHand; hand++ {
		if c.Wielding(hand, kind) != nil {
			count++
		}
	}
	return count
}

func (revised) isPointBlank(shooter, target *sheet.Character) bool {
	return target.Status.IsGrappled() && target.HeldBy(shooter) && shooter.HasFreeHand()
}

func (revised) evades(s *Strike) bool {
	return s.Kind == Grenade || s.Kind == Ranged && s.Class == rules.Launcher
}

func (revised) cannotDodge(d *Fighter) string {
	effects := d.Status.Effects
	switch {
	case d.Status.IsGrappled():
		return "is held"
	case effects.Named(rules.Prone) != nil:
		return "is " + rules.Prone
	case effects.Named(rules.Restrained) != nil:
		return "is " + rules.Restrained
	case d.Dodges == NoDodges:
		return "has no movement left to owe"
	}
	return ""
}

func (revised) blocksBetterWithTwo(c *sheet.Character) bool {
	return c.Scores[rules.MeleeWeapons] >= c.Rules().DualBlockScore
}

func (revised) limbBlockFrom(t *rules.Tables, attack score) int {
	return attack.total - t.LimbBlockMargin
}

func (revised) fumble(Kind) Verdict { return Doubled }

func (revised) starves(*sheet.Character, int) bool { return false }

func (revised) digest(r *Resolver, c *sheet.Character, meal Meal) {
	fatigue := &c.Status.Fatigue
	fatigue.HadMeal = true
	fatigue.Fed = meal.Lacked == 0 && !meal.Ill
	fatigue.AteSpoiled = meal.Spoiled
	if meal.Ill {
		added := min(r.Rules.SpoiledExhaustion, rules.MaxExhaustion-fatigue.Exhaustion)
		fatigue.Sickness = min(fatigue.Sickness+added, rules.MaxExhaustion)
		r.tire(c, r.Rules.SpoiledExhaustion, CauseSpoiled)
	}
	r.tire(c, meal.Lacked, meal.Cause)
}

func (revised) wake(r *Resolver, c *sheet.Character, hasSlept bool) {
	fatigue := &c.Status.Fatigue
	relief := 0
	if hasSlept && fatigue.Fed {
		relief++
	}
	if hasSlept && !fatigue.AteSpoiled {
		relief += fatigue.Sickness
		fatigue.Sickness = 0
	}
	fatigue.HadMeal = false
	fatigue.Fed = false
	fatigue.AteSpoiled = false
	if hasSlept {
		r.tire(c, -relief, "sleep")
	} else {
		r.tire(c, 1, "no sleep")
	}
}
