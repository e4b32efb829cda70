package roll

import (
	"cmp"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// BareHands is the weapon name logged for an unarmed attack or a grapple.
const BareHands = "unarmed"

func (r *Resolver) melee(req *Request) (Plan, error) {
	if req.Unarmed && req.Weapon != "" {
		return nil, fault.New(fault.Usage, "an attack is either unarmed or with a weapon").
			Suggest(fault.ChooseWeaponOrNone)
	}
	if req.Unarmed && !req.Dual {
		return r.unarmed(req), nil
	}
	plan, err := r.wield(req, rules.Melee)
	if err != nil {
		return nil, err
	}
	if len(plan) == 0 {
		return r.unarmed(req), nil
	}
	for i := range plan {
		plan[i].toHit = r.newTest(req.Attacker.Character, rules.Attacks, rules.MeleeWeapons)
	}
	return plan, nil
}

func unarmedDamage(c *sheet.Character) *dice.Expr {
	if modifier := c.Modifier(rules.Unarmed); modifier > 0 {
		return dice.Must("1d%d", min(modifier, dice.MaxSides))
	}
	return dice.Must("1d2-1")
}

func (r *Resolver) unarmed(req *Request) Plan {
	return Plan{{
		Kind:    Melee,
		OffHand: req.Offhand,
		weapon:  BareHands,
		toHit:   r.newTest(req.Attacker.Character, rules.Attacks, rules.Unarmed),
		damage:  []*dice.Expr{cmp.Or(req.Damage, unarmedDamage(req.Attacker.Character))},
	}}
}
