package sheet

import (
	"slices"

	"jasci/sheet/names"
)

// index answers questions about an inventory without scanning it, so that
// packing many items takes linear time. Its lists are in inventory order.
type index struct {
	byName     map[string][]*Item // inventory entries by name, normalized by names.Fold
	stacks     map[stackKey][]*Item
	containers []*Item          // the containers that are not packed inside another
	loads      map[string]cargo // how full each container is, by its normalized name
}

// cargo counts the units packed in a container, and the slots that they take.
type cargo struct{ things, slots int }

// indexed returns the inventory's index, building it if necessary.
func (c *Character) indexed() *index {
	if c.index != nil {
		return c.index
	}
	c.index = &index{
		byName: make(map[string][]*Item, len(c.Inventory)),
		stacks: make(map[stackKey][]*Item, len(c.Inventory)),
		loads:  map[string]cargo{},
	}
	for _, item := range c.Inventory {
		c.index.add(item)
	}
	return c.index
}

// add indexes an entry that was just appended to the inventory. Like recount
// and remove, it does nothing if the index has not been built.
func (x *index) add(item *Item) {
	if x == nil {
		return
	}
	name := names.Fold(item.Name)
	x.byName[name] = append(x.byName[name], item)
	key := item.keyIn(item.Place)
	x.stacks[key] = append(x.stacks[key], item)
	if item.OffersSlots() {
		x.containers = append(x.containers, item)
	}
	x.recount(item, 0, item.Count)
}

func (x *index) recount(item *Item, from, to int) {
	if x == nil || !item.Packed() {
		return
	}
	container := names.Fold(item.In)
	packed := x.loads[container]
	packed.things += to - from
	packed.slots += item.SlotsFor(to) - item.SlotsFor(from)
	x.loads[container] = packed
}

// remove drops from the index an entry whose count has reached 0.
func (x *index) remove(item *Item) {
	if x == nil {
		return
	}
	name := names.Fold(item.Name)
	x.byName[name] = without(x.byName[name], item)
	key := item.keyIn(item.Place)
	x.stacks[key] = without(x.stacks[key], item)
	x.containers = without(x.containers, item)
}

func without(items []*Item, item *Item) []*Item {
	i := slices.Index(items, item)
	if i < 0 {
		return items
	}
	return slices.Delete(items, i, i+1)
}
