package roll

import (
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func (r *Resolver) thrown(req *Request) (Plan, error) {
	item, err := missile(req)
	if err != nil {
		return nil, err
	}
	s, err := arm(Thrown, req, item, false)
	trait := rules.Strength
	if req.Explosive || item != nil && item.Kind == rules.Explosive {
		s.Kind, s.Explosive, trait = Grenade, true, rules.Explosives
	}
	band := r.Rules.ThrownBand(req.Range)
	s.hit = newTest(req.Attacker.Character, trait)
	s.hit.add(rangeName(band), r.Rules.Thrown[band].ToHit)
	return Plan{s}, err
}

// missile returns what is thrown, or nil if the request has only dice.
func missile(req *Request) (*sheet.Item, error) {
	c, throwable := req.Attacker.Character, sheet.OfKind(rules.Thrown, rules.Explosive)
	if req.Weapon != "" {
		found, err := c.Find(req.Weapon, throwable)
		if err != nil {
			return nil, err
		}
		return handiest(found, false), nil
	}
	if req.Damage != nil {
		return nil, nil
	}
	carried := sheet.Where(c.Inventory, throwable)
	if len(carried) == 0 {
		return nil, fault.New(fault.NoWeapon, "%s has nothing made for throwing", c.Name).
			Try("name any item with --weapon, or give dice with --damage")
	}
	item := handiest(carried, false)
	if item.Hand == sheet.NoHand && len(sheet.Named(carried, item.Name)) < len(carried) {
		return nil, fault.New(fault.Ambiguous, "%s has more than one thing to throw", c.Name).
			Try("choose with --weapon: %s", names.Some(sheet.Names(carried)))
	}
	return item, nil
}
