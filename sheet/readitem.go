package sheet

import (
	"slices"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

var itemKeys = doc.Keys(slices.Concat([]string{"name", "count", "in", "worn", "hand", "loaded"}, rules.GearKeys)...)

// jamKey is the JSON key that says whether a gun is jammed. In an edition where
// guns never jam, users may use the key for their own data.
const jamKey = "jam"

var jammingItemKeys = doc.Keys(slices.Concat(itemKeys.Names, []string{jamKey})...)

// NewItem makes an inventory entry from an item's JSON object, as written in a
// sheet.
func NewItem(tables *rules.Tables, object *doc.Node) (*Item, error) {
	r := doc.NewReader(object)
	item := readItem(tables, r, object)
	return item, r.Err()
}

func (c *Character) readInventory(r *doc.Reader, list *doc.Node) {
	c.source.empty = map[*doc.Node]bool{}
	var held [OffHand + 1]*Item
	for _, n := range entries(r, list, MaxItems) {
		item := readItem(c.tables, r, n)
		if item.Count == 0 {
			c.source.empty[n] = true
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
	// Read the item's name first, wherever it is in the JSON object, because
	// the name selects the item's defaults from the gear catalog.
	var name string
	fields := make([]*doc.Node, 0, 8)
	keys := &itemKeys
	if tables.Has(rules.Jamming) {
		keys = &jammingItemKeys
	}
	for _, n := range r.Fields(object, keys, doc.Open) {
		if n.Key == "name" {
			name = readName(r, n)
		}
		fields = append(fields, n)
	}
	if name == "" && object.Kind == doc.KindObject {
		r.Fail(object, `an item needs a "name"`).Try("add one")
	}
	source := &itemSource{node: object, gear: tables.Defaults(name)}
	item := &Item{Gear: &source.gear, Placement: Placement{Count: 1}, source: source}
	for _, n := range fields {
		item.readField(r, n)
	}
	if len(fields) < len(object.Children) {
		item.claimPayload(tables)
	}
	if !object.Get("loaded").Given() {
		item.Loaded = item.Magazine
	}
	item.check(r)
	source.placement = item.Placement
	return item
}

func (it *Item) readField(r *doc.Reader, n *doc.Node) {
	switch n.Key {
	case "count":
		it.Count = r.Int(n, 0, rules.MaxCount)
	case "in":
		it.In = r.String(n)
	case "worn":
		it.Worn = r.Bool(n)
	case "hand":
		it.Hand = doc.Enum(r, n, &Hands)
	case "loaded":
		it.Loaded = r.Int(n, 0, rules.MaxCount)
	case jamKey:
		it.Jam = doc.Enum(r, n, &Jams)
	default:
		it.Gear.ReadField(r, n)
	}
}

// check records a fault if the item's fields contradict each other.
func (it *Item) check(r *doc.Reader) {
	if it.Magazine > 0 && it.Loaded > it.Magazine {
		r.Fail(it.source.node.Get("loaded"), "%d is more than the magazine of %d", it.Loaded, it.Magazine).
			Try(`lower it, or give a larger "magazine"`)
	}
	if it.Worn && it.IsArmor() && it.Covers == 0 {
		r.Fail(it.source.node, "%s is worn armor that covers nothing", names.Clip(it.Name)).
			Try(`say what it protects, such as "covers": ["torso"]`)
	}
}

func (it *Item) claimPayload(tables *rules.Tables) {
	for _, key := range rules.PayloadKeys {
		it.Payload = doc.Claim(it.source.node, key, it.Payload, func(r *doc.Reader, n *doc.Node) rules.Payload {
			payload := it.Payload
			payload.ReadField(tables, r, key, n)
			return payload
		})
	}
}
