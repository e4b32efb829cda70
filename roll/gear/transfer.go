package gear

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
)

// Lot selects a quantity of one item from a character's inventory.
type Lot struct {
	Item    string // the item's name as typed, to look up in the inventory
	Count   int
	All     bool   // take every matching item, ignoring Count
	In      string // if set, take only from the container of this name
	Hand    sheet.Hand
	Spoiled *bool // if set, only spoiled items or only unspoiled items
}

// CheckNames returns an error for each requested item whose name matches
// nothing in a character's inventory.
func CheckNames(c *sheet.Character, lots []Lot) error {
	var faults fault.List
	for _, lot := range lots {
		_, err := c.Find(lot.Item, sheet.OfKind())
		faults.Add(err)
	}
	return faults.OrNil()
}

// bundle is an item that has been removed from an inventory, with its contents
// if it is a container.
type bundle struct {
	item     *sheet.Item
	contents []*sheet.Item
}

func (b bundle) all() []*sheet.Item { return append([]*sheet.Item{b.item}, b.contents...) }

// takeBundle takes a number of items from an inventory entry, along with their
// contents at any depth.
func takeBundle(c *sheet.Character, item *sheet.Item, count int) bundle {
	all := []*sheet.Item{c.Take(item, count)}
	for i := 0; i < len(all); i++ {
		all = append(all, c.TakeAll(c.Orphans(all[i]))...)
	}
	return bundle{all[0], all[1:]}
}

// entries returns the inventory entries that match a requested item, those not
// in use first, and the item's full name.
func (l Lot) entries(c *sheet.Character, fits sheet.Filter) (found []*sheet.Item, name string, err error) {
	found, err = c.Find(l.Item, fits)
	if err != nil {
		return nil, "", err
	}
	name = found[0].Name
	if l.In != "" {
		box, err := findContainer(c, l.In)
		if err != nil {
			return nil, "", err
		}
		found = sheet.Where(found, sheet.In(box.Name))
	}
	if l.Hand != sheet.NoHand {
		found = sheet.Where(found, func(item *sheet.Item) bool { return item.Hand == l.Hand })
	}
	if l.Spoiled != nil {
		found = sheet.Where(found, func(item *sheet.Item) bool { return item.Spoiled == *l.Spoiled })
	}
	return spareFirst(found), name, nil
}

// leavesAny reports whether fewer items are requested than the matching
// inventory entries hold, so that taking them means choosing among those
// entries.
func (l Lot) leavesAny(entries []*sheet.Item) bool {
	total := 0
	for _, item := range entries {
		total += item.Count
	}
	return !l.All && l.Count < total
}

// take removes the requested items from an inventory, leaving one given
// container untouched. It returns an error rather than choose among items that
// differ, such as spoiled and fresh food.
func (l Lot) take(c *sheet.Character, except string, choose fault.Remedy) ([]bundle, error) {
	entries, name, err := l.entries(c, sheet.OfKind())
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, sheet.In(except))
	if l.leavesAny(entries) {
		if err := c.CheckAlike(entries, choose); err != nil {
			return nil, err
		}
	}
	var bundles []bundle
	taken := 0
	for _, item := range entries {
		count := item.Count
		if !l.All {
			count = min(count, l.Count-taken)
		}
		if count > 0 {
			bundles = append(bundles, takeBundle(c, item, count))
			taken += count
		}
	}
	if taken == 0 || !l.All && taken < l.Count {
		return nil, fault.New(fault.NotAllowed, "%s has only %d × %s to take from there", c.Name, taken, name).
			Suggest(fault.TakeFewer)
	}
	return bundles, nil
}

// Transfer moves items to another character, or to another hand or container of
// the same character. A container takes its contents along.
func Transfer(r *roll.Resolver, from, to *sheet.Character, lot Lot, place sheet.Place) error {
	if from != to {
		return transfer(r, from, to, lot, place)
	}
	before := from.Clone()
	err := transfer(r, from, to, lot, place)
	if from.HasSameThings(before) { // nothing moved, so restore the inventory's order
		*from = *before
	}
	return err
}

func transfer(r *roll.Resolver, from, to *sheet.Character, lot Lot, place sheet.Place) error {
	gain := roll.Event{Type: roll.Gained, Other: from.Name}
	if from == to {
		gain = roll.Event{Type: roll.Placed}
	}
	except := ""
	if from == to && place.In != "" {
		box, err := findContainer(to, place.In)
		if err != nil {
			return err
		}
		except = box.Name // do not pick items that are already in the destination container
	}
	bundles, err := lot.take(from, except, fault.ChooseVariantBySpoiled)
	if err != nil {
		return err
	}
	for _, b := range bundles {
		if from != to {
			TellLost(r, from, b.all(), to.Name)
		}
		if err := receive(r, to, b.item, place, gain); err != nil {
			return err
		}
		if err := Stow(r, to, b.contents, "", gain); err != nil {
			return err
		}
		place = sheet.Place{In: place.In} // only the first item is held or worn; the rest are packed
	}
	return nil
}

// Drop discards items from an inventory. A dropped container's contents move to
// the other containers, unless withContents drops them too.
func Drop(r *roll.Resolver, c *sheet.Character, lot Lot, withContents bool) error {
	bundles, err := lot.take(c, "", fault.ChooseVariantByPlace)
	if err != nil {
		return err
	}
	for _, b := range bundles {
		if withContents {
			TellLost(r, c, b.all(), "")
			continue
		}
		TellLost(r, c, []*sheet.Item{b.item}, "")
		if err := Stow(r, c, b.contents, "", roll.Event{Type: roll.Placed}); err != nil {
			return fault.First(err).Suggest(fault.DropContents).For(b.item.Name)
		}
	}
	return nil
}

func TellLost(r *roll.Resolver, c *sheet.Character, items []*sheet.Item, to string) {
	for _, item := range items {
		r.Tell(c, roll.Event{Type: roll.Lost, Item: item.Name, Count: item.Count, Other: to})
	}
}
