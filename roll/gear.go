package roll

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// Give hands c an item that is in no inventory. With the zero place, a
// container is put on, and anything else is packed where it fits. In names a
// container loosely.
func (r *Resolver) Give(c *sheet.Character, item *sheet.Item, place sheet.Place) error {
	return r.receive(c, item, place, Event{Type: Gained})
}

func (r *Resolver) receive(c *sheet.Character, item *sheet.Item, place sheet.Place, e Event) error {
	if place == (sheet.Place{}) && canWear(c, item) == nil {
		containers, _ := c.Containers()
		fits := slices.ContainsFunc(containers, func(box *sheet.Container) bool { return box.Room(item) > 0 })
		place.Worn = item.Capacity > 0 || !fits
	}
	if place.Equipped() {
		if err := r.equip(c, item.Split(1), sheet.Place{Worn: place.Worn, Hand: place.Hand}, e); err != nil {
			return err
		}
	}
	return r.stow(c, []*sheet.Item{item}, place.In, e)
}

// stow packs all of some items into the named container or, if in is empty, any:
// first, one of the name that an item was in. Forced, what does not fit overfills
// the named container or is left loose.
func (r *Resolver) stow(c *sheet.Character, items []*sheet.Item, in string, e Event) error {
	containers, err := containersNamed(c, in)
	if err != nil {
		return err
	}
	where, overflow := "", sheet.Place{}
	if in != "" {
		where, overflow.In = " in the "+containers[0].Name, containers[0].Name
	}
	for _, item := range items {
		if i := slices.IndexFunc(containers, func(box *sheet.Container) bool { return names.Equal(box.Name, item.In) }); i >= 0 {
			r.pack(c, item, containers[i:i+1], e)
		}
		if r.pack(c, item, containers, e); item.Count == 0 {
			continue
		}
		refusal := fault.New(fault.NoRoom, "%s has no room%s for %d × %s (%d slots)", c.Name, where, item.Count, item.Name, item.SlotsFor(item.Count)).
			Try("drop something, add a container such as a backpack, hold it in a hand")
		if err := r.unlessForced(refusal); err != nil {
			return err
		}
		r.leave(c, item, overflow, e)
	}
	return nil
}

// leave adds an item without regard to slots.
func (r *Resolver) leave(c *sheet.Character, item *sheet.Item, place sheet.Place, e Event) {
	c.Put(item, place)
	r.tellPlace(c, item, e)
}

// pack stows what fits, and leaves the rest as the item's Count.
func (r *Resolver) pack(c *sheet.Character, item *sheet.Item, containers []*sheet.Container, e Event) {
	for _, stowed := range c.Stow(item, containers) {
		e.Item, e.Count, e.Place = item.Name, stowed.Count, sheet.Place{In: stowed.In}.String()
		r.Tell(c, e)
	}
}

// containersNamed returns the container that query picks, or all if it is empty.
func containersNamed(c *sheet.Character, query string) ([]*sheet.Container, error) {
	containers, _ := c.Containers()
	if query == "" {
		return containers, nil
	}
	list := make([]string, len(containers))
	for i, box := range containers {
		list[i] = box.Name
	}
	name, err := names.Pick("container", query, list)
	return slices.DeleteFunc(containers, func(box *sheet.Container) bool { return box.Name != name }), err
}

// Lot is some of a character's things.
type Lot struct {
	Item  string // a name to find
	Count int
	All   bool   // in place of Count
	In    string // only from this container
	Hand  sheet.Hand
}

// take removes a lot, spare things first. Each entry is followed by its contents.
func (l Lot) take(c *sheet.Character, except string) (taken [][]*sheet.Item, err error) {
	found, err := c.Find(l.Item, nil)
	if err != nil {
		return nil, err
	}
	name := found[0].Name
	if l.In != "" {
		boxes, err := containersNamed(c, l.In)
		if err != nil {
			return nil, err
		}
		found = sheet.Named(boxes[0].Items, name)
	}
	left := l.Count
	for _, item := range spareFirst(found) {
		if l.Hand != sheet.NoHand && item.Hand != l.Hand || except != "" && names.Equal(item.In, except) {
			continue
		}
		count := item.Count
		if !l.All {
			count = min(count, left)
		}
		if left -= count; count > 0 {
			taken = append(taken, withContents(c, c.Take(item, count)))
		}
	}
	if left > 0 && !l.All || len(taken) == 0 {
		return nil, fault.New(fault.NotAllowed, "%s has only %d × %s to take from there", c.Name, l.Count-left, name).Try("give a smaller --count, or --all")
	}
	return taken, nil
}

// Transfer moves a lot to a place on another character, or on the same one. A
// container takes its contents along.
func (r *Resolver) Transfer(from, to *sheet.Character, lot Lot, place sheet.Place) error {
	except, gain := "", Event{Type: Gained, Other: from.Name}
	if from == to {
		gain = Event{Type: Placed}
		if boxes, err := containersNamed(to, place.In); err == nil && place.In != "" {
			except = boxes[0].Name // what is there already does not count
		}
	}
	taken, err := lot.take(from, except)
	for _, group := range taken {
		if from != to {
			r.tellLost(from, group, to.Name)
		}
		if err := r.receive(to, group[0], place, gain); err != nil {
			return err
		}
		if err := r.stow(to, group[1:], "", gain); err != nil {
			return err
		}
		place.Hand, place.Worn = sheet.NoHand, false // those take one thing
	}
	return err
}

func (r *Resolver) tellLost(c *sheet.Character, items []*sheet.Item, to string) {
	for _, item := range items {
		r.Tell(c, Event{Type: Lost, Item: item.Name, Count: item.Count, Other: to})
	}
}

// Drop discards a lot. What was in a container moves to the other containers,
// unless withContents drops it too.
func (r *Resolver) Drop(c *sheet.Character, lot Lot, withContents bool) error {
	taken, err := lot.take(c, "")
	for _, group := range taken {
		if withContents {
			r.tellLost(c, group, "")
			continue
		}
		r.tellLost(c, group[:1], "")
		if err := r.stow(c, group[1:], "", Event{Type: Placed}); err != nil {
			return fault.First(err).Try("it is in the %s: drop it too with --with-contents, or keep it loose with --force", group[0].Name)
		}
	}
	return err
}

// Stash stows what fits of a find in containers, which are c's, and returns how
// many that is. If owner is not nil, the find is on their sheet and leaves it.
func (r *Resolver) Stash(c *sheet.Character, containers []*sheet.Container, find *sheet.Item, owner *sheet.Character) int {
	count, gain := find.Count, Event{Type: Gained}
	if owner != nil {
		gain.Other = owner.Name
	}
	r.pack(c, find, containers, gain)
	if taken := count - find.Count; owner != nil && taken > 0 {
		owner.Use(find, 0)
		r.Tell(owner, Event{Type: Lost, Item: find.Name, Count: taken, Other: c.Name})
	}
	return count - find.Count
}
