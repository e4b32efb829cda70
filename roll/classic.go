package roll

import (
	"fmt"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// classic implements the formulas of the game's original edition.
type classic struct{}

func (classic) ailments(c *sheet.Character, _ rules.Scope) (ailments []rules.Effect) {
	everything := rules.ScopesOf(rules.AllRolls)
	if c.Status.FoodPoisoning {
		ailments = append(ailments, hindrance(ByPoisoning, everything))
	}
	t := c.Rules()
	switch {
	case c.Status.NightsAwake > 1:
		return append(ailments, hindrance(ByExhaustion, everything))
	case c.Status.NightsAwake == 1:
		return append(ailments, hindrance(ByTiredness, t.Family(rules.Perception)|t.Family(rules.Dexterity)))
	}
	return ailments
}

func hindrance(why Reason, rolls rules.ScopeSet) rules.Effect {
	return rules.Effect{Name: string(why), Disadvantage: rolls}
}

func (classic) tiredness(nights int) string {
	if nights == 1 {
		return "1 night awake, disadvantage on Perception and Dexterity"
	}
	return fmt.Sprintf("%d nights awake, disadvantage on every roll", nights)
}

func (classic) checkAttack(s *Strike, req *Request) *fault.Error {
	c := req.Attacker.Character
	if (s.Kind == Thrown || s.Kind == Grenade) && !c.HasHand() {
		return noArms(c)
	}
	if s.Kind != Grapple || s.escape || !isArmed(c, sheet.MainHand) || !isArmed(c, sheet.OffHand) {
		return nil
	}
	return fault.New(fault.NotAllowed, "%s cannot grapple with a weapon in each hand", c.Name).Suggest(fault.FreeAHand)
}

func isArmed(c *sheet.Character, hand sheet.Hand) bool {
	return c.Wielding(hand, rules.Melee) != nil || c.Wielding(hand, rules.Gun) != nil
}

func (classic) isPointBlank(_, _ *sheet.Character) bool { return true }

func (classic) evades(*Strike) bool { return false }

func (classic) cannotDodge(*Fighter) string { return "" }

func (classic) blocksBetterWithTwo(c *sheet.Character) bool {
	return c.Modifier(rules.MeleeWeapons) >= c.Rules().DualBlockModifier
}

func (classic) limbBlockFrom(t *rules.Tables, _ score) int { return t.LimbBlockTotal }

func (classic) fumble(kind Kind) Verdict {
	if kind == Ranged {
		return HeadShot
	}
	return Hit
}

func (classic) starves(c *sheet.Character, lacked int) bool {
	damage := lacked * c.Rules().HungerDamage
	return damage > 0 && damage >= c.Body.Parts[rules.Torso].CP
}

// digest applies a meal's food poisoning, and deals the damage for missing food
// and drink as one injury.
func (classic) digest(r *Resolver, c *sheet.Character, meal Meal) {
	if meal.Ill {
		c.Status.FoodPoisoning = true
		r.Tell(c, Event{Type: Poisoned})
	}
	if meal.Lacked > 0 {
		injury := sheet.Injury{Hunger: true, Cause: meal.Cause}
		injury.Damage[rules.Torso] = meal.Lacked * r.Rules.HungerDamage
		r.injure(c, &injury)
	}
}

func (classic) wake(r *Resolver, c *sheet.Character, _ bool) {
	if c.Status.FoodPoisoning {
		c.Status.FoodPoisoning = false
		r.Tell(c, Event{Type: Recovered})
	}
}
