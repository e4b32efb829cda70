package roll

import (
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// This file computes a character's attack and defense bonuses as a printed
// sheet shows them: from stats, skills and attributes (perks) only, without
// temporary effects, body part, range or fire mode.

// UsualAttack is a character's attack bonus and damage with one weapon.
type UsualAttack struct {
	Weapon *sheet.Item // nil for an unarmed attack
	Bonus  int
	Damage *dice.Expr
}

// UsualAttacks lists a character's attacks: held weapons, then carried weapons,
// then bare hands.
func UsualAttacks(c *sheet.Character) []UsualAttack {
	weapons := sheet.Where(c.Inventory, func(item *sheet.Item) bool { return item.Damage != nil })
	held := sheet.Where(weapons, func(item *sheet.Item) bool { return item.Hand != sheet.NoHand })
	carried := slices.DeleteFunc(weapons, func(item *sheet.Item) bool { return item.Hand != sheet.NoHand })
	var attacks []UsualAttack
	for _, weapon := range append(held, carried...) {
		attacks = append(attacks, UsualAttack{weapon, c.Modifier(traitFor(c, weapon.Kind)), weapon.Damage})
	}
	attacks = append(attacks, UsualAttack{nil, c.Modifier(rules.Unarmed), unarmedDamage(c)})
	for i := range attacks {
		a := &attacks[i]
		a.Bonus += attributeBonus(c, rules.Attacks, rules.AllRolls)
		explodes := a.Weapon != nil && (a.Weapon.Kind == rules.Explosive || a.Weapon.Class == rules.Launcher)
		a.Damage = withBonus(a.Damage, attributeBonus(c, rules.Damage), explodes)
	}
	return attacks
}

func attributeBonus(c *sheet.Character, scopes ...rules.Scope) (sum int) {
	for i := range c.Attributes {
		sum += c.Attributes[i].Bonus.To(rules.ScopesOf(scopes...))
	}
	return sum
}

// traitFor returns the stat or skill that a character rolls to attack with a
// kind of item.
func traitFor(c *sheet.Character, kind rules.Kind) rules.Trait {
	switch kind {
	case rules.Melee:
		return rules.MeleeWeapons
	case rules.Gun:
		return rules.Guns
	case rules.Explosive:
		return c.Rules().Grenades
	}
	return rules.Strength
}

// UsualDefense is a character's bonus for one way of defending, such as
// dodging.
type UsualDefense struct {
	Style Style
	Bonus int
}

// UsualDefenses lists a character's bonus for each defense that a player can
// choose.
func UsualDefenses(c *sheet.Character) []UsualDefense {
	var defenses []UsualDefense
	for _, style := range []Style{Dodging, LimbBlock, WeaponBlock} {
		bonus := attributeBonus(c, rules.Defending, rules.AllRolls)
		for _, trait := range style.traits(c) {
			bonus += c.Modifier(trait)
		}
		defenses = append(defenses, UsualDefense{style, bonus})
	}
	return defenses
}
