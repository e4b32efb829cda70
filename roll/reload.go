package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Reload fills the named gun or, if weapon is empty, the first held one that is
// not full.
func (r *Resolver) Reload(c *sheet.Character, weapon string) error {
	if err := Alive(c); err != nil {
		return err
	}
	guns := []*sheet.Item{c.Wielding(sheet.MainHand, rules.Gun), c.Wielding(sheet.OffHand, rules.Gun)}
	if weapon != "" {
		var err error
		if guns, err = c.Find(weapon, sheet.OfKind(rules.Gun)); err != nil {
			return err
		}
	}
	guns = slices.DeleteFunc(guns, func(gun *sheet.Item) bool { return gun == nil || gun.Loaded >= gun.Magazine })
	switch {
	case len(guns) == 0 && weapon != "":
		return fault.New(fault.NothingToDo, "%s's %s needs no loading", c.Name, weapon).Try("jasci show lists what is loaded")
	case len(guns) == 0:
		return fault.New(fault.NothingToDo, "%s holds no gun that needs loading", c.Name).Try("name a packed one with --weapon")
	}
	gun := handiest(guns, false)
	if r.Fill(c, gun) {
		return nil
	}
	err := r.unlessForced(fault.New(fault.NoRounds, "%s has no %s for the %s", c.Name, gun.Ammo, gun.Name).
		Try("use jasci give SHEET %s", names.Shell(gun.Ammo)))
	if err == nil {
		r.load(c, gun, gun.Magazine, Reloaded)
	}
	return err
}

// Fill loads a gun from what c carries, and reports whether any round went in.
func (r *Resolver) Fill(c *sheet.Character, gun *sheet.Item) bool {
	loaded := gun.Loaded
	if gun.Ammo == "" {
		loaded = gun.Magazine
	}
	for loaded < gun.Magazine {
		i := slices.IndexFunc(c.Inventory, func(item *sheet.Item) bool { return item != gun && names.Equal(item.Name, gun.Ammo) })
		if i < 0 {
			break
		}
		count := min(gun.Magazine-loaded, c.Inventory[i].Count)
		r.use(c, c.Inventory[i], count)
		loaded += count
	}
	if loaded <= gun.Loaded {
		return false
	}
	r.load(c, gun, loaded, Reloaded)
	return true
}

// load sets the rounds in one gun.
func (r *Resolver) load(c *sheet.Character, gun *sheet.Item, rounds int, why EventType) {
	if r.Result != nil {
		count := max(rounds-gun.Loaded, gun.Loaded-rounds)
		r.Tell(c, Event{Type: why, Item: gun.Name, Count: count, From: new(gun.Loaded), To: new(rounds), Max: gun.Magazine})
	}
	c.Single(gun)
	gun.Loaded = rounds
}

func (r *Resolver) use(c *sheet.Character, item *sheet.Item, count int) {
	c.Use(item, count)
	r.Tell(c, Event{Type: Used, Item: item.Name, Count: count})
}
