package roll

import (
	"jasci/sheet"
	"jasci/sheet/rules"
)

// What foraging finds, by their names in the catalog.
var foraged = [...]string{"foraged food", "foraged water"}

// surplus is where a forager keeps, for one day, what they have no room for.
const surplus = "the day's finds"

// forage rolls Survival, and stows what that finds.
func (r *Resolver) forage(c *sheet.Character) error {
	test := r.Test(c, rules.Survival)
	dc := &r.Rules.ForageDC
	total := r.RollCheck(c, &test, rules.Survival, dc, ForForaging)
	if !meets(total, dc) {
		return nil
	}
	count := 1 + (total-*dc)/r.Rules.ForageStep
	r.Tell(c, Event{Type: Foraged, Count: count})
	for _, name := range foraged {
		find, err := sheet.MakeItem(r.Rules, name, count, nil)
		if err != nil {
			return err
		}
		r.pack(c, find, c.Containers(), Event{Type: Gained})
		if find.Count > 0 {
			r.put(c, find, sheet.Place{In: surplus}, Event{Type: Gained})
		}
	}
	return nil
}

func isSurplus(item *sheet.Item) bool { return item.In == surplus }

// leaveSurplus drops what a forager could neither stow nor eat.
func (r *Resolver) leaveSurplus(c *sheet.Character) {
	r.tellLost(c, c.TakeAll(sheet.Where(c.Inventory, isSurplus)), "")
}
