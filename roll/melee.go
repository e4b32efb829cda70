package roll

import (
	"cmp"

	"jasci/roll/dice"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func (r *Resolver) melee(req *Request) (Plan, error) {
	if req.Unarmed && req.Weapon != "" {
		return nil, fault.New(fault.Usage, "an attack is either --unarmed or with a --weapon").Try("leave one of them out")
	}
	if req.Unarmed && !req.Dual {
		return Plan{unarmed(req)}, nil
	}
	plan, err := r.wield(req, rules.Melee)
	if err != nil {
		return nil, err
	}
	if len(plan) == 0 {
		return Plan{unarmed(req)}, nil
	}
	for i := range plan {
		plan[i].hit = newTest(req.Attacker.Character, rules.MeleeWeapons)
	}
	return plan, nil
}

// BareHands is the weapon of an unarmed attack or a grapple.
const BareHands = "unarmed"

func unarmed(req *Request) Strike {
	damage := dice.Must("1d2-1")
	if modifier := req.Attacker.Modifier(rules.Unarmed); modifier > 0 {
		damage = dice.Must("1d%d", min(modifier, dice.MaxSides))
	}
	return Strike{
		Kind: Melee, weapon: BareHands, OffHand: req.Offhand,
		hit: newTest(req.Attacker.Character, rules.Unarmed), damage: []*dice.Expr{cmp.Or(req.Damage, damage)},
	}
}
