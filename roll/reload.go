package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Reload fills the named gun or, if no name is given, the first held gun that
// is not full.
func (r *Resolver) Reload(c *sheet.Character, weapon string) error {
	if err := Alive(c); err != nil {
		return err
	}
	if r.Rules.Has(rules.Crippling) && !c.HasHand() {
		if err := r.UnlessForced(noArms(c)); err != nil {
			return err
		}
	}
	gun, err := gunToLoad(c, weapon)
	if err != nil {
		return err
	}
	if r.Fill(c, gun) {
		return nil
	}
	refusal := fault.New(fault.NoRounds, "%s has no %s for the %s", c.Name, gun.Ammo, gun.Name)
	if err := r.UnlessForced(refusal.Suggest(fault.GetRounds).For(gun.Ammo)); err != nil {
		return err
	}
	r.Load(c, gun, gun.Magazine, Reloaded)
	return nil
}

func gunToLoad(c *sheet.Character, weapon string) (*sheet.Item, error) {
	hasRoom := func(gun *sheet.Item) bool { return gun != nil && gun.Loaded < gun.Magazine }
	if weapon == "" {
		held := []*sheet.Item{c.Wielding(sheet.MainHand, rules.Gun), c.Wielding(sheet.OffHand, rules.Gun)}
		if guns := sheet.Where(held, hasRoom); len(guns) > 0 {
			return guns[0], nil
		}
		return nil, fault.New(fault.NothingToDo, "%s holds no gun that needs loading", c.Name).Suggest(fault.NameGun)
	}
	found, err := c.Find(weapon, sheet.OfKind(rules.Gun))
	if err != nil {
		return nil, err
	}
	if guns := sheet.Where(found, hasRoom); len(guns) > 0 {
		return ChooseHandiest(c, guns, sheet.MainHand)
	}
	return nil, fault.New(fault.NothingToDo, "%s's %s needs no loading", c.Name, weapon).Suggest(fault.SeeLoaded)
}

// Fill loads a gun from the ammunition that a character carries, and reports
// whether any round went in.
func (r *Resolver) Fill(c *sheet.Character, gun *sheet.Item) bool {
	loaded := gun.Loaded
	if gun.Ammo == "" { // a gun with no ammunition type reloads for free
		loaded = gun.Magazine
	}
	for loaded < gun.Magazine {
		rounds := roundsFor(c, gun)
		if rounds == nil {
			break
		}
		count := min(gun.Magazine-loaded, rounds.Count)
		r.use(c, rounds, count)
		loaded += count
	}
	if loaded <= gun.Loaded {
		return false
	}
	r.Load(c, gun, loaded, Reloaded)
	return true
}

// roundsFor returns a character's first inventory entry that is ammunition for
// a gun, or nil.
func roundsFor(c *sheet.Character, gun *sheet.Item) *sheet.Item {
	i := slices.IndexFunc(c.Inventory, func(item *sheet.Item) bool {
		return item != gun && names.Equal(item.Name, gun.Ammo)
	})
	if i < 0 {
		return nil
	}
	return c.Inventory[i]
}

// Load sets the number of rounds in a gun, and logs the change.
func (r *Resolver) Load(c *sheet.Character, gun *sheet.Item, rounds int, why EventType) {
	if r.Recording {
		change := max(rounds-gun.Loaded, gun.Loaded-rounds)
		e := Event{Type: why, Item: gun.Name, Count: change, From: new(gun.Loaded), To: new(rounds), Max: gun.Magazine}
		r.Tell(c, e)
	}
	c.Load(gun, rounds)
}

func (r *Resolver) use(c *sheet.Character, item *sheet.Item, count int) {
	c.Use(item, count)
	r.Tell(c, Event{Type: Used, Item: item.Name, Count: count})
}

// CanFill reports whether Fill would load a round.
func CanFill(c *sheet.Character, gun *sheet.Item) bool {
	return gun.Loaded < gun.Magazine && (gun.Ammo == "" || roundsFor(c, gun) != nil)
}
