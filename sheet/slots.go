package sheet

import (
	"fmt"

	"jasci/sheet/names"
)

// Container is something with slots that is not itself packed away. Items
// name their container, so a sheet that has two of one name pools their slots.
type Container struct {
	Name           string
	Capacity, Used int
	Items          []*Item

	byName map[string][]*Item // Items by folded name, once needed
}

// Offers reports whether an item's slots can be used where it is.
func (it *Item) Offers() bool { return it.Capacity > 0 && (it.Equipped() || it.In == "") }

// Containers returns the character's containers in inventory order, and the
// items that need one and are in none.
func (c *Character) Containers() (containers []*Container, loose []*Item) {
	byName := map[string]*Container{}
	for _, item := range c.Inventory {
		if !item.Offers() {
			continue
		}
		key := names.Fold(item.Name)
		if byName[key] == nil {
			byName[key] = &Container{Name: item.Name}
			containers = append(containers, byName[key])
		}
		byName[key].Capacity += item.Capacity * item.Count
	}
	for _, item := range c.Inventory {
		if item.Equipped() || item.Offers() {
			continue
		}
		box := byName[item.In]
		if box == nil {
			box = byName[names.Fold(item.In)]
		}
		if box == nil {
			loose = append(loose, item)
			continue
		}
		box.Items = append(box.Items, item)
		box.Used += item.SlotsFor(item.Count)
	}
	return containers, loose
}

// Room returns how many of an item's things still fit in the container,
// counting the gap in a stack that they would join.
func (box *Container) Room(item *Item) int {
	if item.Slots == 0 {
		return item.Count
	}
	room := max(0, box.Capacity-box.Used) / item.Slots
	room = min(room, item.Count) * item.Stack
	if twin := box.twin(item); twin != nil {
		room += (item.Stack - twin.Count%item.Stack) % item.Stack
	}
	return min(room, item.Count)
}

func (box *Container) twin(item *Item) *Item {
	if box.byName == nil {
		box.byName = make(map[string][]*Item, len(box.Items))
		for _, inside := range box.Items {
			box.index(inside)
		}
	}
	for _, other := range box.byName[names.Fold(item.Name)] {
		if other.same(item) {
			return other
		}
	}
	return nil
}

func (box *Container) index(item *Item) {
	key := names.Fold(item.Name)
	box.byName[key] = append(box.byName[key], item)
}

// Stowed says how many things went into which container.
type Stowed struct {
	Count int
	In    string
}

// Stow packs as much of an item as fits into some of c's containers, which it
// keeps up to date. What does not fit is left as the item's Count.
func (c *Character) Stow(item *Item, containers []*Container) (stowed []Stowed) {
	// Keep things together: with their like, else all in one place, else anywhere.
	for _, suits := range []func(*Container) bool{
		func(box *Container) bool { return box.twin(item) != nil },
		func(box *Container) bool { return box.Room(item) == item.Count },
		func(*Container) bool { return true },
	} {
		for _, box := range containers {
			if item.Count == 0 {
				return stowed
			}
			if count := box.Room(item); count > 0 && suits(box) {
				c.pack(item.Split(count), box)
				stowed = append(stowed, Stowed{count, box.Name})
			}
		}
	}
	return stowed
}

func (c *Character) pack(item *Item, box *Container) {
	if twin := box.twin(item); twin != nil {
		box.Used += twin.SlotsFor(twin.Count+item.Count) - twin.SlotsFor(twin.Count)
		twin.Count += item.Count
		return
	}
	item.Place = Place{In: box.Name}
	c.Inventory, box.Items = append(c.Inventory, item), append(box.Items, item)
	box.Used += item.SlotsFor(item.Count)
	box.index(item)
}

// Holds reports whether an entry is a container with something in it.
func (c *Character) Holds(container *Item) bool {
	return container.Offers() && len(Where(c.Inventory, container.contains)) > 0
}

func (it *Item) contains(other *Item) bool {
	return !other.Equipped() && names.Equal(other.In, it.Name)
}

// Contents returns what is packed in a container that has just been taken
// from c, unless another of its name is there to hold it.
func (c *Character) Contents(container *Item) (inside []*Item) {
	if container.Capacity == 0 {
		return nil
	}
	for _, item := range c.Inventory {
		if names.Equal(item.Name, container.Name) && (item.Offers() || !container.Offers()) {
			return nil
		}
		if container.contains(item) {
			inside = append(inside, item)
		}
	}
	return inside
}

// Warnings lists what is amiss with an inventory that still plays.
func (c *Character) Warnings() (warnings []string) {
	containers, loose := c.Containers()
	for _, box := range containers {
		if box.Used > box.Capacity {
			warnings = append(warnings, fmt.Sprintf("%s's %s is overfull: %d slots used of %d", c.Name, box.Name, box.Used, box.Capacity))
		}
	}
	if len(loose) > 0 {
		warnings = append(warnings, fmt.Sprintf("%s has items in no container: %s", c.Name, names.Some(Names(loose))))
	}
	return warnings
}
