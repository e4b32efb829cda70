// Package gear is the rules of carrying things: packing, wearing, holding and handing over.
package gear

import (
	"slices"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Each function here that adds to an inventory takes the event to tell, and
// fills in the item, the count and the place.

// Give hands c a new entry. With the zero place, a container is put on, and
// anything else is packed where it fits. In names a container loosely.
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

// isBetterWorn is true of a container, and of clothes that there is no room to pack.
func isBetterWorn(c *sheet.Character, item *sheet.Item) bool {
	if CanWear(c, item) != nil {
		return false
	}
	hasRoom := func(box *sheet.Container) bool { return box.Room(item) > 0 }
	return item.Capacity > 0 || !slices.ContainsFunc(c.Containers(), hasRoom)
}

// Stow packs all of some new entries into the named container or, if in is empty,
// any. Forced, what does not fit overfills the named container or is left loose.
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

// formerContainer returns the container with the name of the one that an item
// was in, if there is one.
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

// Put adds a new entry without regard to slots.
func Put(r *roll.Resolver, c *sheet.Character, item *sheet.Item, place sheet.Place, e roll.Event) {
	c.Put(item, place)
	r.TellPlace(c, item, e)
}

// Pack stows what fits of a new entry, and leaves the rest as its Count.
func Pack(r *roll.Resolver, c *sheet.Character, item *sheet.Item, containers []*sheet.Container, e roll.Event) {
	for _, stowed := range c.Stow(item, containers) {
		e.Item = item.Name
		e.Count = stowed.Count
		e.Place = sheet.Place{In: stowed.In}.String()
		r.Tell(c, e)
	}
}

// findContainer returns the container of c's that a query picks.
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

// Stash stows what fits of some of a find, and returns how many that is. If owner is
// not nil, the find is an entry of theirs, and what is stowed leaves it.
func Stash(r *roll.Resolver, c *sheet.Character, find *sheet.Item, count int, owner *sheet.Character) int {
	left := find.Copy(count)
	Pack(r, c, left, c.Containers(), gainFrom(owner))
	taken := count - left.Count
	deprive(r, owner, find, taken, c)
	return taken
}

// WearFind is Stash for one container, which is put on. It reports whether it could be. Whatever
// was in it stays with its owner, loose.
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

// gainFrom returns the event for getting something of an owner's, who may be nil.
func gainFrom(owner *sheet.Character) roll.Event {
	if owner == nil {
		return roll.Event{Type: roll.Gained}
	}
	return roll.Event{Type: roll.Gained, Other: owner.Name}
}

// deprive takes some of an entry, which a taker now has, from its owner, who may be nil.
func deprive(r *roll.Resolver, owner *sheet.Character, item *sheet.Item, count int, taker *sheet.Character) {
	if owner != nil && count > 0 {
		owner.Use(item, count)
		r.Tell(owner, roll.Event{Type: roll.Lost, Item: item.Name, Count: count, Other: taker.Name})
	}
}

// Leave puts some of a find on a body.
func Leave(r *roll.Resolver, body *sheet.Character, find *sheet.Item, count int) {
	Put(r, body, find.Copy(count), sheet.Place{}, roll.Event{Type: roll.Uncovered})
}
