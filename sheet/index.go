package sheet

import (
	"slices"

	"jasci/sheet/names"
)

// index answers questions about an inventory without going through it, so that
// packing many things takes time in proportion. Its lists are in inventory order.
type index struct {
	byName     map[string][]*Item // by folded name
	stacks     map[stackKey][]*Item
	containers []*Item          // those whose slots can be used
	loads      map[string]cargo // by the container's folded name
}

// cargo is what is packed in a container.
type cargo struct{ things, slots int }

// indexed returns the index, which it builds if need be.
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

// add takes in the last entry of the inventory. Like the other updates, it does
// nothing to an index that has not been built.
func (x *index) add(item *Item) {
	if x == nil {
		return
	}
	name := names.Fold(item.Name)
	x.byName[name] = append(x.byName[name], item)
	key := item.keyIn(item.Place)
	x.stacks[key] = append(x.stacks[key], item)
	if item.Offers() {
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

// remove forgets an entry whose count has come to 0.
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
