// Package gear implements the rules of carrying things: packing, wearing,
// holding and handing over.
package gear

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// The functions in this file that add to an inventory take a partly filled log
// event, and complete it with the item's name, count and location.

// Give adds a new item to a character's inventory. If no place is given, a
// wearable container such as a backpack is put on, and anything else is packed
// where it fits. The place may name a container by part of its name.
func Give(r *roll.Resolver, c *sheet.Character, item *sheet.Item, place sheet.Place) error {
	return receive(r, c, item, place, roll.Event{Type: roll.Gained})
}

func receive(r *roll.Resolver, c *sheet.Character, item *sheet.Item, place sheet.Place, e roll.Event) error {
	if place == (sheet.Place{}) {
		place.Worn = isBetterWorn(c, item)
	}
	if place.Equipped() {
		if err := PutOn(r, c, item.Split(1), sheet.Place{Worn: place.Worn, Hand: place.Hand}, e); err != nil {
			return err
		}
	}
	return Stow(r, c, []*sheet.Item{item}, place.In, e)
}

// isBetterWorn reports whether an item should be worn rather than packed: it is
// a wearable container, or clothing that there is no room to pack.
func isBetterWorn(c *sheet.Character, item *sheet.Item) bool {
	if CanWear(c, item) != nil {
		return false
	}
	hasRoom := func(box *sheet.Container) bool { return box.Room(item) > 0 }
	return item.Capacity > 0 || !slices.ContainsFunc(c.Containers(), hasRoom)
}

// Stow packs new items into the named container or, if none is named, any
// container. With --force, whatever does not fit overfills the named container
// or is carried outside any.
func Stow(r *roll.Resolver, c *sheet.Character, items []*sheet.Item, in string, e roll.Event) error {
	containers := c.Containers()
	var overflow sheet.Place
	if in != "" {
		box, err := findContainer(c, in)
		if err != nil {
			return err
		}
		containers = []*sheet.Container{box}
		overflow.In = box.Name
	}
	for _, item := range items {
		Pack(r, c, item, formerContainer(item, containers), e)
		Pack(r, c, item, containers, e)
		if item.Count == 0 {
			continue
		}
		if err := r.UnlessForced(noRoom(c, item, overflow.In)); err != nil {
			return err
		}
		Put(r, c, item, overflow, e)
	}
	return nil
}

// formerContainer returns the container whose name matches the container that
// an item was last in, or nil.
func formerContainer(item *sheet.Item, containers []*sheet.Container) []*sheet.Container {
	for _, box := range containers {
		if names.Equal(box.Name, item.In) {
			return []*sheet.Container{box}
		}
	}
	return nil
}

func noRoom(c *sheet.Character, item *sheet.Item, container string) *fault.Error {
	where := ""
	if container != "" {
		where = " in the " + container
	}
	return fault.New(fault.NoRoom, "%s has no room%s for %d × %s (%d slots)",
		c.Name, where, item.Count, item.Name, item.SlotsFor(item.Count)).
		Try("drop something, add a container such as a backpack, hold it in a hand")
}

// Put adds a new item to an inventory without checking that there is room.
func Put(r *roll.Resolver, c *sheet.Character, item *sheet.Item, place sheet.Place, e roll.Event) {
	c.Put(item, place)
	r.TellPlace(c, item, e)
}

// Pack puts as many of a new stack of items into containers as fit, and leaves
// the number that did not fit in the item's Count.
func Pack(r *roll.Resolver, c *sheet.Character, item *sheet.Item, containers []*sheet.Container, e roll.Event) {
	for _, stowed := range c.Stow(item, containers) {
		e.Item = item.Name
		e.Count = stowed.Count
		e.Place = sheet.Place{In: stowed.In}.String()
		r.Tell(c, e)
	}
}

// findContainer returns the character's container that matches a typed name.
func findContainer(c *sheet.Character, query string) (*sheet.Container, error) {
	containers := c.Containers()
	known := make([]string, len(containers))
	for i, box := range containers {
		known[i] = box.Name
	}
	name, err := names.Pick("container", query, known)
	if err != nil {
		return nil, err
	}
	return containers[slices.Index(known, name)], nil
}

// Stash packs up to a given number of a looted item into a character's
// containers, and returns how many it packed. The packed items leave the
// inventory of their previous owner, if any.
func Stash(r *roll.Resolver, c *sheet.Character, find *sheet.Item, count int, owner *sheet.Character) int {
	left := find.Copy(count)
	Pack(r, c, left, c.Containers(), gainFrom(owner))
	taken := count - left.Count
	deprive(r, owner, find, taken, c)
	return taken
}

// WearFind puts on one looted container or garment, and reports whether it did.
// Its contents stay with the previous owner, outside any container.
func WearFind(r *roll.Resolver, c *sheet.Character, find *sheet.Item, owner *sheet.Character) bool {
	one := find.Copy(1)
	if !isBetterWorn(c, one) {
		return false
	}
	Put(r, c, one, sheet.Place{Worn: true}, gainFrom(owner))
	deprive(r, owner, find, 1, c)
	if owner != nil {
		for _, item := range owner.Orphans(one) {
			owner.Move(item, sheet.Place{})
		}
	}
	return true
}

// gainFrom returns the log event for gaining an item from its previous owner,
// who may be nil.
func gainFrom(owner *sheet.Character) roll.Event {
	if owner == nil {
		return roll.Event{Type: roll.Gained}
	}
	return roll.Event{Type: roll.Gained, Other: owner.Name}
}

// deprive removes looted items from their previous owner's inventory, and logs
// who took them. It does nothing if the owner is nil.
func deprive(r *roll.Resolver, owner *sheet.Character, item *sheet.Item, count int, taker *sheet.Character) {
	if owner != nil && count > 0 {
		owner.Use(item, count)
		r.Tell(owner, roll.Event{Type: roll.Lost, Item: item.Name, Count: count, Other: taker.Name})
	}
}

// Leave adds loot that nobody took to the searched body's inventory, outside
// any container.
func Leave(r *roll.Resolver, body *sheet.Character, find *sheet.Item, count int) {
	Put(r, body, find.Copy(count), sheet.Place{}, roll.Event{Type: roll.Uncovered})
}
