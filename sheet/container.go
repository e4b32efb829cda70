package sheet

import (
	"fmt"

	"jasci/sheet/names"
)

// Container is a bag or garment with slots for items, which is not itself
// packed inside another. Items refer to their container by name, so containers
// with the same name pool their slots.
type Container struct {
	Name     string
	Capacity int

	owner  *Character
	folded string // the container's name, normalized for matching by names.Fold
}

// Containers returns the character's containers, in inventory order.
func (c *Character) Containers() []*Container {
	var containers []*Container
	byName := map[string]*Container{}
	for _, item := range c.indexed().containers {
		folded := names.Fold(item.Name)
		if byName[folded] == nil {
			byName[folded] = &Container{Name: item.Name, owner: c, folded: folded}
			containers = append(containers, byName[folded])
		}
		byName[folded].Capacity += item.Capacity * item.Count
	}
	return containers
}

// Used returns how many of the container's slots are taken.
func (box *Container) Used() int { return box.owner.indexed().loads[box.folded].slots }

// Room returns how many units of an item still fit in the container, counting
// the space left in a partial stack of the same item.
func (box *Container) Room(item *Item) int {
	if item.Slots == 0 {
		return item.Count
	}
	freeStacks := max(0, box.Capacity-box.Used()) / item.Slots
	room := min(freeStacks, item.Count) * item.Stack
	if stack := box.stackFor(item); stack != nil {
		room += (item.Stack - stack.Count%item.Stack) % item.Stack
	}
	return min(room, item.Count)
}

func (box *Container) stackFor(item *Item) *Item {
	return box.owner.stackFor(item, Place{In: box.Name})
}

// FreeSlots returns the number of empty slots in all of the character's
// containers.
func (c *Character) FreeSlots() int {
	free := 0
	for _, box := range c.Containers() {
		free += max(0, box.Capacity-box.Used())
	}
	return free
}

// Stowed says how many units of an item went into which container.
type Stowed struct {
	Count int
	In    string
}

// Stow packs as much of a new item as fits into the given containers. The
// item's Count is left as the number that did not fit.
func (c *Character) Stow(item *Item, containers []*Container) []Stowed {
	withTheirLike := func(box *Container) bool { return box.stackFor(item) != nil }
	allInOnePlace := func(box *Container) bool { return box.Room(item) == item.Count }
	anywhere := func(*Container) bool { return true }

	var stowed []Stowed
	for _, suits := range []func(*Container) bool{withTheirLike, allInOnePlace, anywhere} {
		for _, box := range containers {
			if item.Count == 0 {
				return stowed
			}
			count := box.Room(item)
			if count > 0 && suits(box) {
				c.Put(item.Split(count), Place{In: box.Name})
				stowed = append(stowed, Stowed{count, box.Name})
			}
		}
	}
	return stowed
}

// Packing returns the contents of each given container, and the items that need
// a container but are in none.
func (c *Character) Packing(containers []*Container) (contents map[*Container][]*Item, loose []*Item) {
	byName := map[string]*Container{}
	for _, box := range containers {
		byName[box.folded] = box
	}
	contents = map[*Container][]*Item{}
	for _, item := range c.Inventory {
		if item.Equipped() || item.OffersSlots() {
			continue
		}
		if box := byName[names.Fold(item.In)]; box != nil && item.Packed() {
			contents[box] = append(contents[box], item)
		} else {
			loose = append(loose, item)
		}
	}
	return contents, loose
}

// Loose returns the inventory entries that need a container but are in none.
func (c *Character) Loose() []*Item {
	_, loose := c.Packing(c.Containers())
	return loose
}

// PackedIn returns the inventory entries that are packed in the named
// container.
func (c *Character) PackedIn(container string) []*Item {
	if c.indexed().loads[names.Fold(container)].things == 0 {
		return nil
	}
	return Where(c.Inventory, In(container))
}

// Orphans returns the contents of a container that was just taken from the
// character. It returns nil if the character has another container of the same
// name to hold them.
func (c *Character) Orphans(container *Item) []*Item {
	if container.Capacity == 0 {
		return nil
	}
	for _, other := range c.Named(container.Name) {
		if other.OffersSlots() || !container.OffersSlots() {
			return nil
		}
	}
	return c.PackedIn(container.Name)
}

// Warnings lists the inventory problems that do not stop play: overfull
// containers, and items that need a container but are in none.
func (c *Character) Warnings() []string {
	var warnings []string
	for _, box := range c.Containers() {
		if box.Used() > box.Capacity {
			warnings = append(warnings,
				fmt.Sprintf("%s's %s is overfull: %d slots used of %d", c.Name, box.Name, box.Used(), box.Capacity))
		}
	}
	if loose := c.Loose(); len(loose) > 0 {
		warnings = append(warnings, fmt.Sprintf("%s has items in no container: %s", c.Name, names.Some(Names(loose))))
	}
	return warnings
}
