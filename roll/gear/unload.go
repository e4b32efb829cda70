package gear

import (
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// Unload returns a gun's rounds to the inventory. If no gun is named, it
// unloads the first held gun that is loaded.
func Unload(r *roll.Resolver, c *sheet.Character, weapon string) error {
	gun, err := gunToUnload(c, weapon)
	if err != nil {
		return err
	}
	if gun.Ammo == "" {
		return fault.New(fault.NothingToDo, "the %s takes no ammunition that could be carried", gun.Name).
			Try("it reloads for free")
	}
	rounds, err := sheet.MakeRounds(r.Rules, gun)
	if err != nil {
		return err
	}
	r.Load(c, gun, 0, roll.Unloaded)
	return Stow(r, c, []*sheet.Item{rounds}, "", roll.Event{Type: roll.Gained})
}

func gunToUnload(c *sheet.Character, weapon string) (*sheet.Item, error) {
	guns := []*sheet.Item{c.Wielding(sheet.MainHand, rules.Gun), c.Wielding(sheet.OffHand, rules.Gun)}
	refusal := fault.New(fault.NothingToDo, "%s holds no loaded gun", c.Name).Suggest(fault.NameGun)
	if weapon != "" {
		found, err := c.Find(weapon, sheet.OfKind(rules.Gun))
		if err != nil {
			return nil, err
		}
		guns = found
		refusal = fault.New(fault.NothingToDo, "%s's %s is not loaded", c.Name, found[0].Name).Suggest(fault.SeeLoaded)
	}
	loaded := sheet.Where(guns, func(gun *sheet.Item) bool { return gun != nil && gun.Loaded > 0 })
	if len(loaded) == 0 {
		return nil, refusal
	}
	return roll.ChooseHandiest(c, loaded, sheet.MainHand)
}
