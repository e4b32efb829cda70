package sheet

import (
	"slices"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

var itemKeys = keys(slices.Concat([]string{"name", "count", "in", "worn", "hand", "loaded"}, rules.GearKeys)...)

// NewItem makes an entry from the object that a sheet would hold for it.
func NewItem(tables *rules.Tables, object *doc.Node) (*Item, error) {
	r := doc.NewReader(object)
	item := readItem(tables, r, object)
	return item, r.Err()
}

func (c *Character) readInventory(r *doc.Reader, list *doc.Node) {
	var held [OffHand + 1]*Item
	for _, n := range entries(r, list, MaxItems) {
		item := readItem(c.tables, r, n)
		if item.Count == 0 { // stays in the file, and takes no part in play
			continue
		}
		if other := held[item.Hand]; other != nil && item.Hand != NoHand {
			r.Fail(n.Get("hand"), "the %s hand already holds %s", item.Hand, other.Name).Try("a hand holds one item")
		}
		held[item.Hand] = item
		c.Inventory = append(c.Inventory, item)
	}
}

func readItem(tables *rules.Tables, r *doc.Reader, object *doc.Node) *Item {
	var name string
	fields := make([]*doc.Node, 0, 8)
	for _, n := range r.Fields(object, &itemKeys, doc.Open) {
		if fields = append(fields, n); n.Key == "name" {
			name = readName(r, n)
		}
	}
	if name == "" && object.Kind == doc.KindObject {
		r.Fail(object, `an item needs a "name"`).Try("add one")
	}
	item := &Item{Gear: tables.Defaults(name), Placement: Placement{Count: 1, Loaded: -1}, node: object}
	for _, n := range fields {
		switch n.Key {
		case "count":
			item.Count = r.Int(n, 0, rules.MaxCount)
		case "in":
			item.In = r.String(n)
		case "worn":
			item.Worn = r.Bool(n)
		case "hand":
			item.Hand = doc.Enum(r, n, &Hands)
		case "loaded":
			item.Loaded = r.Int(n, 0, rules.MaxCount)
		default:
			item.ReadField(r, n)
		}
	}
	if item.Loaded < 0 {
		item.Loaded = item.Magazine
	}
	if item.Magazine > 0 && item.Loaded > item.Magazine {
		r.Fail(object.Get("loaded"), "%d is more than the magazine of %d", item.Loaded, item.Magazine).Try(`lower it, or give a larger "magazine"`)
	}
	if item.Worn && item.IsArmor() && item.Covers == 0 {
		r.Fail(object, "%s is worn armor that covers nothing", names.Clip(name)).Try(`say what it protects, such as "covers": ["torso"]`)
	}
	item.synced = item.Placement
	return item
}
