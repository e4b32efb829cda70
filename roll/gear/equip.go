package gear

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
)

// Equip puts an item in the given hand. With NoHand, it wears the item if it is
// wearable, and otherwise uses the first free hand. Whatever the hand held is
// put away.
func Equip(r *roll.Resolver, c *sheet.Character, lot Lot, hand sheet.Hand) error {
	if err := roll.Alive(c); err != nil {
		return err
	}
	item, err := itemToEquip(c, lot, hand)
	if err != nil {
		return err
	}
	place := placeToEquip(c, item, hand)
	if item.Worn == place.Worn && item.Hand == place.Hand {
		r.Warn("%s already has %s equipped", c.Name, item.Name)
		return nil
	}
	if item.Hand != sheet.NoHand && place.Hand != sheet.NoHand {
		return changeHands(r, c, item, place.Hand)
	}
	return PutOn(r, c, c.Take(item, 1), place, roll.Event{Type: roll.Placed})
}

// itemToEquip returns the inventory entry to equip, preferring one that is not
// in use. It returns an error if the typed name matches items that differ.
// Items already equipped as requested do not cause that error.
func itemToEquip(c *sheet.Character, lot Lot, hand sheet.Hand) (*sheet.Item, error) {
	found, name, err := lot.entries(c, func(item *sheet.Item) bool { return item.Damage != nil || item.Wearable() })
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, fault.New(fault.NotAllowed, "%s has no such %s there", c.Name, name).Suggest(fault.SeeLoaded)
	}
	movable := sheet.Where(found, func(item *sheet.Item) bool { return item.Place != placeToEquip(c, item, hand) })
	return found[0], c.CheckAlike(movable, fault.ChooseVariantBySpoiled)
}

func placeToEquip(c *sheet.Character, item *sheet.Item, hand sheet.Hand) sheet.Place {
	switch {
	case hand != sheet.NoHand:
		return sheet.Place{Hand: hand}
	case item.Wearable():
		return sheet.Place{Worn: true}
	case item.Hand != sheet.NoHand:
		return sheet.Place{Hand: item.Hand}
	}
	return sheet.Place{Hand: freeHand(c)}
}

// changeHands moves a held item to the other hand, swapping it with whatever
// that hand holds.
func changeHands(r *roll.Resolver, c *sheet.Character, item *sheet.Item, hand sheet.Hand) error {
	if other := c.Held(hand); other != nil {
		c.Move(other, sheet.Place{Hand: item.Hand})
		r.TellPlace(c, other, roll.Event{Type: roll.Placed})
	}
	return PutOn(r, c, c.Take(item, item.Count), sheet.Place{Hand: hand}, roll.Event{Type: roll.Placed})
}

// spareFirst orders inventory entries so that unused entries come first.
func spareFirst(entries []*sheet.Item) []*sheet.Item {
	inUse := func(item *sheet.Item) bool { return item.Equipped() || item.OffersSlots() }
	spare := slices.DeleteFunc(slices.Clone(entries), inUse)
	return append(spare, sheet.Where(entries, inUse)...)
}

// freeHand returns the first empty hand that can hold an item, or else the
// first usable hand.
func freeHand(c *sheet.Character) sheet.Hand {
	if !c.CanHold(sheet.MainHand) {
		return sheet.OffHand
	}
	if c.Held(sheet.MainHand) != nil && c.Held(sheet.OffHand) == nil && c.CanHold(sheet.OffHand) {
		return sheet.OffHand
	}
	return sheet.MainHand
}

// PutOn wears or holds an item that is not yet in the inventory.
func PutOn(r *roll.Resolver, c *sheet.Character, item *sheet.Item, place sheet.Place, e roll.Event) error {
	if place.Worn {
		if err := CanWear(c, item); err != nil {
			return err
		}
		Put(r, c, item, place, e)
		return nil
	}
	if err := canHold(c, item, place.Hand); err != nil {
		return err
	}
	old := c.Held(place.Hand)
	Put(r, c, item, place, e)
	if old == nil {
		return nil
	}
	return putAway(r, c, old, "")
}

func canHold(c *sheet.Character, item *sheet.Item, hand sheet.Hand) error {
	if !c.CanHold(hand) {
		return roll.UselessPart(c, c.PartOf(hand)).Try("use the other hand")
	}
	return checkOnlyContainer(c, item)
}

func CanWear(c *sheet.Character, item *sheet.Item) error {
	isWorn := func(other *sheet.Item) bool { return other.Worn }
	switch {
	case item.Count == 0 || !item.Wearable():
		return fault.New(fault.NotAllowed, "%s is not something to wear", item.Name).Suggest(fault.MakeWearable)
	case item.IsArmor() && item.Covers == 0:
		return fault.New(fault.Usage, "%s is armor that covers nothing", item.Name).Suggest(fault.SayWhatItCovers)
	case slices.ContainsFunc(c.Named(item.Name), isWorn):
		return fault.New(fault.NotAllowed, "%s is already wearing one %s", c.Name, item.Name).
			Try("unequip that one first")
	}
	return checkOnlyContainer(c, item)
}

// checkOnlyContainer refuses to put a second container of the same name into
// use, because items record their container by name.
func checkOnlyContainer(c *sheet.Character, item *sheet.Item) error {
	if item.Capacity == 0 || !slices.ContainsFunc(c.Named(item.Name), (*sheet.Item).OffersSlots) {
		return nil
	}
	refusal := fault.New(fault.NotAllowed, "%s is already using one %s", c.Name, item.Name)
	refusal.Number = item.Capacity
	return refusal.Suggest(fault.NameSpareContainer).For("spare " + item.Name)
}

// Unequip packs an item that is worn, held or in no container into the named
// container or, if none is named, any container.
func Unequip(r *roll.Resolver, c *sheet.Character, query, in string, hand sheet.Hand) error {
	if err := roll.Alive(c); err != nil {
		return err
	}
	found, err := c.Find(query, func(item *sheet.Item) bool { return item.Equipped() })
	if err != nil {
		return err
	}
	loose := c.Loose()
	unpacked := sheet.Where(found, func(item *sheet.Item) bool {
		if hand != sheet.NoHand {
			return item.Hand == hand
		}
		return item.Equipped() || slices.Contains(loose, item)
	})
	if len(unpacked) == 0 {
		return fault.New(fault.NothingToDo, "%s's %s is not equipped there", c.Name, found[0].Name).
			Suggest(fault.Repack)
	}
	if err := c.CheckAlike(unpacked, fault.ChooseVariantByHand); err != nil {
		return err
	}
	return putAway(r, c, roll.Handiest(unpacked, sheet.OffHand), in)
}

// putAway packs an item into a container. If the item is itself a container,
// its contents are packed separately.
func putAway(r *roll.Resolver, c *sheet.Character, item *sheet.Item, in string) error {
	return Stow(r, c, takeBundle(c, item, item.Count).all(), in, roll.Event{Type: roll.Placed})
}

// Draw takes a carried weapon in hand. What that hand held is packed or, if
// there is no room, carried outside any container.
func Draw(r *roll.Resolver, c *sheet.Character, weapon *sheet.Item) {
	hand := sheet.MainHand
	if !c.CanHold(hand) {
		hand = sheet.OffHand
	}
	old := c.Held(hand)
	Put(r, c, c.Take(weapon, 1), sheet.Place{Hand: hand}, roll.Event{Type: roll.Placed})
	if old == nil {
		return
	}
	if old.Capacity > 0 { // a held bag is not packed, so that its contents can stay in it
		c.Move(old, sheet.Place{})
		return
	}
	old = c.Take(old, old.Count)
	Pack(r, c, old, c.Containers(), roll.Event{Type: roll.Placed})
	if old.Count > 0 {
		Put(r, c, old, sheet.Place{}, roll.Event{Type: roll.Placed})
	}
}
