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
	if err != nil {
		return nil, err
	}
	kind := rules.Thrown
	if req.Explosive || item != nil && item.Kind == rules.Explosive {
		s.Kind = Grenade
		s.Explosive = true
		kind = rules.Explosive
	}
	s.toHit = r.newTest(req.Attacker.Character, rules.Attacks, traitFor(req.Attacker.Character, kind))
	s.Band = r.addRange(&s.toHit, s.Kind, s.Class, req.Range)
	return Plan{s}, nil
}

// missile returns the item to throw, or nil if the attacker gave damage dice
// instead of naming an item.
func missile(req *Request) (*sheet.Item, error) {
	c := req.Attacker.Character
	if req.Missile != nil {
		return req.Missile, nil
	}
	throwable := sheet.OfKind(rules.Thrown, rules.Explosive)
	if req.Weapon != "" {
		found, err := c.Find(req.Weapon, throwable)
		if err != nil {
			return nil, err
		}
		return ChooseHandiest(c, found, sheet.MainHand)
	}
	if req.Damage != nil {
		return nil, nil
	}
	carried := sheet.Where(c.Inventory, throwable)
	if len(carried) == 0 {
		return nil, fault.New(fault.NoWeapon, "%s has nothing made for throwing", c.Name).Suggest(fault.NameMissile)
	}
	item := Handiest(carried, sheet.MainHand)
	allAlike := len(sheet.Named(carried, item.Name)) == len(carried)
	if item.Hand == sheet.NoHand && !allAlike {
		return nil, fault.New(fault.Ambiguous, "%s has more than one thing to throw", c.Name).
			Suggest(fault.ChooseMissile).For(names.Some(sheet.Names(carried)))
	}
	return ChooseHandiest(c, carried, sheet.MainHand)
}
