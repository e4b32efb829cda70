package camp

import (
	"jasci/roll"
	"jasci/roll/gear"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// The item catalog's names for the food and water that foraging finds.
var foraged = [...]string{"foraged food", "foraged water"}

// surplus names the temporary container where a forager keeps, for one day, the
// food and water that they have no room to pack.
const surplus = "the day's finds"

// forage rolls Survival for a character, at most once a day, and stows the food
// and water found.
func forage(r *roll.Resolver, c *sheet.Character) error {
	if c.Status.Day.HasForaged {
		return nil
	}
	c.Status.Day.HasForaged = true
	test := r.Test(c, rules.Survival)
	dc := &r.Rules.ForageDC
	total := r.RollCheck(c, &test, rules.Survival, dc, roll.ForForaging)
	if !roll.Meets(total, dc) {
		return nil
	}
	count := 1 + (total-*dc)/r.Rules.ForageStep
	r.Tell(c, roll.Event{Type: roll.Foraged, Count: count})
	for _, name := range foraged {
		find, err := sheet.MakeItem(r.Rules, name, count, nil)
		if err != nil {
			return err
		}
		gear.Pack(r, c, find, c.Containers(), roll.Event{Type: roll.Gained})
		if find.Count > 0 {
			gear.Put(r, c, find, sheet.Place{In: surplus}, roll.Event{Type: roll.Gained})
		}
	}
	return nil
}

func isSurplus(item *sheet.Item) bool { return item.In == surplus }

// leaveSurplus drops what a forager could neither stow nor eat.
func leaveSurplus(r *roll.Resolver, c *sheet.Character) {
	gear.TellLost(r, c, c.TakeAll(sheet.Where(c.Inventory, isSurplus)), "")
}
