package roll

import (
	"cmp"
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func weaponWord(kind rules.Kind) string {
	if kind == rules.Gun {
		return "gun"
	}
	return "melee weapon"
}

// arm starts a strike with an item or, if that is nil, with the request's dice.
func arm(kind Kind, req *Request, item *sheet.Item, offHand bool) (Strike, error) {
	s := Strike{Kind: kind, item: item, OffHand: offHand}
	damage := req.Damage
	if item == nil {
		s.weapon = damage.String() + " weapon"
	} else {
		s.weapon, s.OffHand, damage = item.Name, offHand || item.Hand == sheet.OffHand, cmp.Or(damage, item.Damage)
	}
	if damage == nil {
		return s, fault.New(fault.NoWeapon, "%s has no damage dice", item.Name).Try("give them with --damage, as in --damage 1d4")
	}
	s.damage = []*dice.Expr{damage}
	return s, nil
}

// wield starts the strikes of a melee or ranged attack, with weapons of this
// kind. It returns none if the attacker holds no such weapon.
func (r *Resolver) wield(req *Request, kind rules.Kind) (Plan, error) {
	c := req.Attacker.Character
	main, off := c.Wielding(sheet.MainHand, kind), c.Wielding(sheet.OffHand, kind)
	var items []*sheet.Item
	switch {
	case req.Dual && (req.Weapon != "" || req.Offhand || req.Unarmed):
		return nil, fault.New(fault.Usage, "--dual attacks with what is in both hands").Try("leave out --weapon, --offhand and --unarmed")
	case req.Weapon != "":
		item, err := r.namedWeapon(req, kind)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	case req.Dual && req.Damage != nil:
		items = append(items, nil, nil)
	case req.Dual && main != nil && off != nil:
		items = append(items, main, off)
	case req.Dual:
		return nil, fault.New(fault.NoWeapon, "%s does not have a %s in each hand", c.Name, weaponWord(kind)).
			Try("use jasci equip with --hand main and --hand off")
	case req.Damage != nil:
		items = append(items, nil)
	case main != nil && !req.Offhand:
		items = append(items, main)
	case off != nil:
		items = append(items, off)
	}
	plan := make(Plan, len(items))
	for i, item := range items {
		var err error
		if plan[i], err = arm(req.Kind, req, item, req.Offhand || i == 1); err != nil {
			return nil, err
		}
	}
	return plan, nil
}

func (r *Resolver) namedWeapon(req *Request, kind rules.Kind) (*sheet.Item, error) {
	c := req.Attacker.Character
	found, err := c.Find(req.Weapon, sheet.OfKind(kind))
	if err != nil {
		return nil, err
	}
	item := handiest(found, req.Offhand)
	if item.Kind != kind && req.Damage == nil {
		return nil, fault.New(fault.NoWeapon, "%s is not a %s", item.Name, weaponWord(kind)).Try("to use it as one, give its dice with --damage")
	}
	if item.Hand == sheet.NoHand {
		err = r.unlessForced(fault.New(fault.NoWeapon, "%s is not holding %s", c.Name, item.Name).
			Try("use jasci equip SHEET %s", names.Shell(item.Name)))
	}
	return item, err
}

// handiest picks among entries of one name: the main hand's, the off hand's
// (first, if offHand), else the first.
func handiest(entries []*sheet.Item, offHand bool) *sheet.Item {
	rank := [...]int{sheet.MainHand: 1, sheet.OffHand: 2, sheet.NoHand: 3}
	if offHand {
		rank[sheet.OffHand] = 0
	}
	return slices.MinFunc(entries, func(a, b *sheet.Item) int { return rank[a.Hand] - rank[b.Hand] })
}
