package roll

import (
	"cmp"
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Equip puts an item in a hand or, if hand is NoHand, on the body where it can
// be worn and else in the first free hand. What the hand held is put away.
func (r *Resolver) Equip(c *sheet.Character, query string, hand sheet.Hand) error {
	found, err := c.Find(query, func(item *sheet.Item) bool { return item.Damage != nil || item.Wearable() })
	if err = cmp.Or(Alive(c), err); err != nil {
		return err
	}
	item := spareFirst(found)[0]
	want := sheet.Place{Hand: hand, Worn: hand == sheet.NoHand && item.Wearable()}
	if !want.Equipped() && item.Hand != sheet.NoHand {
		want.Hand = item.Hand
	} else if !want.Equipped() {
		want.Hand = freeHand(c)
	}
	if item.Worn == want.Worn && item.Hand == want.Hand {
		r.Warn("%s already has %s equipped", c.Name, item.Name)
		return nil
	}
	if other := c.Held(want.Hand); other != nil && want.Hand != sheet.NoHand && item.Hand != sheet.NoHand {
		other.Hand, item.Hand = item.Hand, sheet.NoHand // they change hands
		r.tellPlace(c, other, Event{Type: Placed})
	}
	return r.equip(c, c.Take(item, 1), want, Event{Type: Placed})
}

// spareFirst orders entries so that those not in use come first.
func spareFirst(entries []*sheet.Item) []*sheet.Item {
	inUse := func(item *sheet.Item) bool { return item.Equipped() || item.Offers() }
	return append(slices.DeleteFunc(slices.Clone(entries), inUse), sheet.Where(entries, inUse)...)
}

// freeHand returns the first empty hand, else the first that is left.
func freeHand(c *sheet.Character) sheet.Hand {
	lost := func(hand sheet.Hand) bool { return c.Body.Parts[hand.Part()].Destroyed }
	if lost(sheet.MainHand) || c.Held(sheet.MainHand) != nil && c.Held(sheet.OffHand) == nil && !lost(sheet.OffHand) {
		return sheet.OffHand
	}
	return sheet.MainHand
}

// equip wears or holds one thing that is in no inventory.
func (r *Resolver) equip(c *sheet.Character, item *sheet.Item, place sheet.Place, e Event) error {
	err := secondContainer(c, item)
	if place.Worn {
		err = canWear(c, item)
	} else if part := place.Hand.Part(); c.Body.Parts[part].Destroyed {
		err = destroyed(c, part).Try("use the other hand")
	}
	if err != nil {
		return err
	}
	old := c.Held(place.Hand)
	c.Put(item, place)
	r.tellPlace(c, item, e)
	if place.Worn || old == nil {
		return nil
	}
	return r.putAway(c, old, "")
}

func (r *Resolver) tellPlace(c *sheet.Character, item *sheet.Item, e Event) {
	e.Item, e.Count, e.Place = item.Name, item.Count, item.Place.String()
	r.Tell(c, e)
}

// canWear refuses what cannot be put on.
func canWear(c *sheet.Character, item *sheet.Item) error {
	switch {
	case item.Count == 0 || !item.Wearable():
		return fault.New(fault.NotAllowed, "%s is not something to wear", item.Name).Try("clothes need --covers, and containers --capacity")
	case item.IsArmor() && item.Covers == 0:
		return fault.New(fault.Usage, "%s is armor that covers nothing", item.Name).Try("give it anew, with --covers")
	case slices.ContainsFunc(sheet.Named(c.Inventory, item.Name), func(it *sheet.Item) bool { return it.Worn }):
		return fault.New(fault.NotAllowed, "%s is already wearing one %s", c.Name, item.Name).Try("unequip that one first")
	}
	return secondContainer(c, item)
}

// secondContainer refuses two containers of one name in use, because items
// could not say which they are in.
func secondContainer(c *sheet.Character, item *sheet.Item) error {
	if item.Capacity > 0 && slices.ContainsFunc(sheet.Named(c.Inventory, item.Name), (*sheet.Item).Offers) {
		return fault.New(fault.NotAllowed, "%s is already using one %s", c.Name, item.Name).
			Try("give another under a name of its own: jasci give SHEET %s --kind gear --capacity %d", names.Shell("spare "+item.Name), item.Capacity)
	}
	return nil
}

// Unequip packs away an item that is worn, held or loose, into the named
// container or, if in is empty, any.
func (r *Resolver) Unequip(c *sheet.Character, query, in string, hand sheet.Hand) error {
	found, err := c.Find(query, func(item *sheet.Item) bool { return item.Equipped() })
	if err = cmp.Or(Alive(c), err); err != nil {
		return err
	}
	_, loose := c.Containers()
	unpacked := sheet.Where(found, func(item *sheet.Item) bool {
		return (item.Equipped() || slices.Contains(loose, item)) && (hand == sheet.NoHand || item.Hand == hand)
	})
	if len(unpacked) == 0 {
		return fault.New(fault.NothingToDo, "%s's %s is not equipped there", c.Name, found[0].Name).
			Try("to repack it, use: jasci give SHEET ITEM --from SHEET --in CONTAINER")
	}
	return r.putAway(c, handiest(unpacked, true), in)
}

// putAway packs an entry, and moves what was in it to other containers.
func (r *Resolver) putAway(c *sheet.Character, item *sheet.Item, in string) error {
	return r.stow(c, withContents(c, c.Take(item, item.Count)), in, Event{Type: Placed})
}

// withContents returns an entry that has been taken from c, followed by all
// that was in it, which it takes too.
func withContents(c *sheet.Character, item *sheet.Item) []*sheet.Item {
	all := []*sheet.Item{item}
	for i := 0; i < len(all); i++ {
		for _, inside := range c.Contents(all[i]) {
			all = append(all, c.Take(inside, inside.Count))
		}
	}
	return all
}
