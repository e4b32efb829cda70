package sheet

import (
	"slices"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Hand is one of the two hand slots.
type Hand uint8

const (
	NoHand Hand = iota
	MainHand
	OffHand
)

// Hands names every Hand.
var Hands = names.Set[Hand]{List: names.List{What: "hand", Names: []string{"", "main", "off"}}}

func (h Hand) String() string { return Hands.Names[h] }

// Part returns the body part of a hand slot.
func (h Hand) Part() rules.Part {
	if h == OffHand {
		return rules.LeftHand
	}
	return rules.RightHand
}

// Place is where an item is: worn, in a hand, in a container or, if none of
// those, loose.
type Place struct {
	Worn bool
	Hand Hand
	In   string // a container's name
}

// Equipped reports whether the place is on the body or in a hand.
func (p Place) Equipped() bool { return p.Worn || p.Hand != NoHand }

func (p Place) String() string {
	switch {
	case p.Hand != NoHand:
		return p.Hand.String() + " hand"
	case p.Worn:
		return "worn"
	case p.In != "":
		return "in " + p.In
	}
	return "loose"
}

// Placement is what play changes about an item.
type Placement struct {
	Place
	Count  int
	Loaded int
}

// Item is one entry of an inventory: any number of identical things in one place.
type Item struct {
	rules.Gear
	Placement

	node   *doc.Node
	synced Placement // what node holds
}

// Split takes count things off the entry, as an entry that is in no inventory.
// The user's own keys go with both.
func (it *Item) Split(count int) *Item {
	part := *it
	part.node, part.Count = it.node.Clone(), count
	it.Count -= count
	return &part
}

// same reports whether two entries could be one without losing anything.
func (it *Item) same(other *Item) bool {
	if it.Loaded != other.Loaded || !names.Equal(it.Name, other.Name) {
		return false
	}
	a, b := it.Gear, other.Gear
	if (a.Damage == nil) != (b.Damage == nil) || a.Damage != nil && a.Damage.String() != b.Damage.String() {
		return false
	}
	b.Name, b.Damage = a.Name, a.Damage
	return a == b && slices.EqualFunc(ownKeys(it.node), ownKeys(other.node), func(a, b *doc.Node) bool {
		return a.Key == b.Key && a.Equal(b)
	})
}

// ownKeys returns the members of an object that are the user's.
func ownKeys(n *doc.Node) (own []*doc.Node) {
	if n != nil {
		for _, kid := range n.Kids {
			if !kid.Known {
				own = append(own, kid)
			}
		}
	}
	return own
}
