package fight

import (
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// grip is what a member attacks with.
type grip uint8

const (
	bareHands grip = iota
	mainBlade
	offBlade
	bothBlades
	mainGun
	offGun
	bothGuns
)

func (g grip) kind() roll.Kind {
	if g >= mainGun {
		return roll.Ranged
	}
	return roll.Melee
}

// kit is the weapons that a member has to hand.
type kit struct {
	main, off       *sheet.Item // whatever they hold
	mainGun, offGun *sheet.Item // nil for what is no gun, or does no damage
	closeQuarters   grip
	grenade         *sheet.Item
	hasLauncher     bool
}

func (m *Member) takeStock() {
	var k kit
	for _, item := range m.character.Inventory {
		switch item.Hand {
		case sheet.MainHand:
			k.main = item
		case sheet.OffHand:
			k.off = item
		}
	}
	if k.main != m.kit.main || k.off != m.kit.off {
		m.memory.forget()
	}
	k.mainGun = usable(k.main, rules.Gun)
	k.offGun = usable(k.off, rules.Gun)
	if usable(k.main, rules.Melee) != nil {
		k.closeQuarters += mainBlade
	}
	if usable(k.off, rules.Melee) != nil {
		k.closeQuarters += offBlade
	}
	isLauncher := func(gun *sheet.Item) bool { return gun != nil && gun.Class == rules.Launcher }
	k.hasLauncher = isLauncher(k.mainGun) || isLauncher(k.offGun)
	k.grenade = k.firstGrenade(m.character)
	m.kit = k
}

// usable returns an item if it is a weapon of this kind that does damage, or else nil.
func usable(item *sheet.Item, kind rules.Kind) *sheet.Item {
	if item == nil || item.Kind != kind || item.Damage == nil || item.Damage.Bound() == 0 {
		return nil
	}
	return item
}

// firstGrenade passes over the rounds of a launcher that is in hand.
func (k *kit) firstGrenade(c *sheet.Character) *sheet.Item {
	if c.Rules().Has(rules.Crippling) && !c.HasHand() {
		return nil
	}
	for _, item := range c.Inventory {
		if usable(item, rules.Explosive) == nil || item.Radius == 0 {
			continue
		}
		if k.mainGun == nil || !names.Equal(k.mainGun.Ammo, item.Name) {
			return item
		}
	}
	return nil
}

// firable returns the modes that a gun, which may be nil, has the rounds for.
func firable(r *roll.Resolver, gun *sheet.Item) (modes rules.ModeSet) {
	if gun == nil || gun.Jam != sheet.Clear {
		return 0
	}
	for mode := range rules.Mode(rules.NumModes) {
		if gun.Modes.Has(mode) && r.CanFire(gun, mode) {
			modes |= 1 << mode
		}
	}
	return modes
}

// shooting returns the guns to fire, and the modes that they can fire in, which may be none.
func (k *kit) shooting(r *roll.Resolver) (grip, rules.ModeSet) {
	main := firable(r, k.mainGun)
	off := firable(r, k.offGun)
	switch {
	case main&off != 0:
		return bothGuns, main & off
	case main != 0:
		return mainGun, main
	}
	return offGun, off
}

// gunToClear returns a held gun that is jammed, or nil.
func (k *kit) gunToClear() *sheet.Item {
	for _, gun := range [...]*sheet.Item{k.mainGun, k.offGun} {
		if gun != nil && gun.Jam != sheet.Clear {
			return gun
		}
	}
	return nil
}

// gunToLoad returns a held gun that there are rounds for, or nil.
func (k *kit) gunToLoad(c *sheet.Character) *sheet.Item {
	for _, gun := range [...]*sheet.Item{k.mainGun, k.offGun} {
		if gun != nil && roll.CanFill(c, gun) {
			return gun
		}
	}
	return nil
}

// spareWeapon returns the best that is carried: a gun that can be fired or loaded,
// else a melee weapon, else nil.
func spareWeapon(r *roll.Resolver, c *sheet.Character) *sheet.Item {
	var gun, blade *sheet.Item
	for _, item := range c.Inventory {
		switch {
		case item.Hand != sheet.NoHand:
		case usable(item, rules.Melee) != nil:
			blade = harderHitting(blade, item)
		case usable(item, rules.Gun) != nil && (firable(r, item) != 0 || roll.CanFill(c, item)):
			gun = harderHitting(gun, item)
		}
	}
	if gun != nil {
		return gun
	}
	return blade
}

func harderHitting(best, other *sheet.Item) *sheet.Item {
	if best == nil || other.Damage.Bound() > best.Damage.Bound() {
		return other
	}
	return best
}

// bestSupplies returns the name of what adds most to Medicine, or "".
func bestSupplies(c *sheet.Character) string {
	name := ""
	best := 0
	for _, item := range c.Inventory {
		if item.Kind == rules.Medical && item.Bonus > best {
			name = item.Name
			best = item.Bonus
		}
	}
	return name
}
