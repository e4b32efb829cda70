package roll

import (
	"cmp"
	"slices"

	"jasci/roll/dice"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// wield builds one strike for each weapon used in a melee or ranged attack. It
// returns no strikes if the attacker holds no weapon of the given kind.
func (r *Resolver) wield(req *Request, kind rules.Kind) (Plan, error) {
	weapons, err := r.weaponsFor(req, kind)
	if err != nil {
		return nil, err
	}
	var plan Plan
	for i, weapon := range weapons {
		isSecond := i == 1
		s, err := arm(req.Kind, req, weapon, req.Offhand || isSecond)
		if err != nil {
			return nil, err
		}
		plan = append(plan, s)
	}
	return plan, nil
}

// weaponsFor returns the one or two weapons of an attack. A weapon is nil if
// the attacker gave damage dice instead of naming an item.
func (r *Resolver) weaponsFor(req *Request, kind rules.Kind) ([]*sheet.Item, error) {
	if req.Dual {
		return bothWeapons(req, kind)
	}
	if req.Weapon != "" {
		weapon, err := r.namedWeapon(req, kind)
		return []*sheet.Item{weapon}, err
	}
	if req.Damage != nil {
		return []*sheet.Item{nil}, nil
	}
	if weapon := req.Attacker.Wielding(sheet.MainHand, kind); weapon != nil && !req.Offhand {
		return []*sheet.Item{weapon}, nil
	}
	if weapon := req.Attacker.Wielding(sheet.OffHand, kind); weapon != nil {
		return []*sheet.Item{weapon}, nil
	}
	return nil, nil
}

func bothWeapons(req *Request, kind rules.Kind) ([]*sheet.Item, error) {
	if req.Weapon != "" || req.Offhand || req.Unarmed {
		return nil, fault.New(fault.Usage, "a dual attack uses what is in both hands").Suggest(fault.UseBothHands)
	}
	if req.Damage != nil {
		return []*sheet.Item{nil, nil}, nil
	}
	main := req.Attacker.Wielding(sheet.MainHand, kind)
	off := req.Attacker.Wielding(sheet.OffHand, kind)
	if main == nil || off == nil {
		return nil, fault.New(fault.NoWeapon, "%s does not have a %s in each hand",
			req.Attacker.Name, weaponWord(kind)).
			Suggest(fault.FillBothHands)
	}
	return []*sheet.Item{main, off}, nil
}

func (r *Resolver) namedWeapon(req *Request, kind rules.Kind) (*sheet.Item, error) {
	c := req.Attacker.Character
	found, err := c.Find(req.Weapon, sheet.OfKind(kind))
	if err != nil {
		return nil, err
	}
	hand := sheet.MainHand
	if req.Offhand {
		hand = sheet.OffHand
	}
	item, err := ChooseHandiest(c, found, hand)
	if err != nil {
		return nil, err
	}
	if item.Kind != kind && req.Damage == nil {
		return nil, fault.New(fault.NoWeapon, "%s is not a %s", item.Name, weaponWord(kind)).
			Suggest(fault.ImproviseWeapon)
	}
	if req.Offhand && item.Hand == sheet.MainHand {
		refusal := fault.New(fault.NotAllowed, "%s is in %s's main hand", item.Name, c.Name)
		return item, r.UnlessLenient(refusal.Try("name what is in the off hand"))
	}
	if item.Hand != sheet.NoHand {
		return item, nil
	}
	refusal := fault.New(fault.NoWeapon, "%s is not holding %s", c.Name, item.Name).Suggest(fault.HoldIt).For(item.Name)
	return item, r.UnlessForced(refusal)
}

// arm builds a strike from a weapon or, if the weapon is nil, from the damage
// dice that the attacker gave.
func arm(kind Kind, req *Request, item *sheet.Item, offHand bool) (Strike, error) {
	if req.Buckshot && (item == nil || item.Buckshot == nil) {
		return Strike{}, fault.New(fault.NoWeapon, "that weapon has no dice for buckshot").Suggest(fault.GiveItsDice)
	}
	offHand = offHand || needsOffHand(req, item)
	if item == nil {
		weapon := req.Damage.String() + " weapon"
		return Strike{Kind: kind, OffHand: offHand, weapon: weapon, damage: []*dice.Expr{req.Damage}}, nil
	}
	damage := cmp.Or(req.Damage, item.Damage)
	if req.Buckshot {
		damage = item.Buckshot
	}
	if damage == nil {
		return Strike{}, fault.New(fault.NoWeapon, "%s has no damage dice", item.Name).Suggest(fault.GiveItsDice)
	}
	return Strike{
		Kind:    kind,
		OffHand: offHand,
		item:    item,
		weapon:  item.Name,
		damage:  []*dice.Expr{damage},
		splash:  item.Splash,
		Effect:  item.Effect,
	}, nil
}

// needsOffHand reports whether an attack must use the off hand. A held weapon
// is used in the hand that holds it. Any other attack needs the off hand if the
// main arm is crippled, except when dual wielding.
func needsOffHand(req *Request, item *sheet.Item) bool {
	if item != nil && item.Hand != sheet.NoHand {
		return item.Hand == sheet.OffHand
	}
	c := req.Attacker.Character
	return !req.Dual && c.IsCrippled(sheet.MainHand) && c.CanHold(sheet.OffHand)
}

// ChooseHandiest picks one of several items, preferring one that the character
// holds. If none is held and the items differ, it returns an error so that the
// user chooses.
func ChooseHandiest(c *sheet.Character, entries []*sheet.Item, preferred sheet.Hand) (*sheet.Item, error) {
	item := Handiest(entries, preferred)
	if item.Hand != sheet.NoHand {
		return item, nil
	}
	return item, c.CheckAlike(entries, fault.ChooseVariant)
}

// Handiest picks the item in the preferred hand, else the item in the other
// hand, else the first item.
func Handiest(entries []*sheet.Item, preferred sheet.Hand) *sheet.Item {
	best := entries[0]
	for _, item := range entries {
		if item.Hand == preferred {
			return item
		}
		if item.Hand != sheet.NoHand {
			best = item
		}
	}
	return best
}

// PairHeld returns Melee or Gun if a character holds a weapon of that kind in
// each hand, and otherwise rules.Other.
func PairHeld(c *sheet.Character) rules.Kind {
	for _, kind := range [...]rules.Kind{rules.Melee, rules.Gun} {
		if countHeld(c, kind) == 2 {
			return kind
		}
	}
	return rules.Other
}

// pair returns the kind of weapon, Melee or Gun, that a strike's attacker holds
// in both hands. It returns rules.Other if the strike is not made with one of
// those two weapons. A weapon that is not on the attacker's sheet is assumed to
// be dual-wielded.
func (s *Strike) pair() rules.Kind {
	kind := s.Kind.weapon()
	switch {
	case s.weapon == BareHands:
		return rules.Other
	case s.item == nil:
		return kind
	case s.item.Hand != sheet.NoHand && PairHeld(s.attacker) == kind:
		return kind
	}
	return rules.Other
}

func weaponWord(kind rules.Kind) string {
	if kind == rules.Gun {
		return "gun"
	}
	return "melee weapon"
}

// UsualKind picks the kind of attack when the user names none. It is a shot if
// the weapon is a gun, and otherwise usually melee. The weapon is the one that
// the user named, or else a held gun.
func UsualKind(c *sheet.Character, req *Request) Kind {
	if req.Unarmed {
		return Melee
	}
	weapons := []*sheet.Item{c.Wielding(sheet.OffHand, rules.Gun)}
	if !req.Offhand {
		weapons = append(weapons, c.Wielding(sheet.MainHand, rules.Gun))
	}
	if req.Weapon != "" {
		weapons, _ = c.Find(req.Weapon, sheet.OfKind(rules.Gun, rules.Melee)) // a bad weapon name is reported later
	}
	if slices.ContainsFunc(weapons, func(item *sheet.Item) bool { return item != nil && item.Kind == rules.Gun }) {
		return Ranged
	}
	if req.Weapon != "" && req.Damage == nil && slices.ContainsFunc(weapons, sheet.OfKind(rules.Explosive)) {
		return Thrown
	}
	return Melee
}
