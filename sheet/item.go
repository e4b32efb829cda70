package sheet

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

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
var Hands = names.NewSet[Hand]("hand", "", "main", "off")

func (h Hand) String() string { return Hands.Names[h] }

// Jam says whether a gun is clear, jammed or fouled.
type Jam uint8

const (
	Clear Jam = iota
	Jammed
	Fouled
)

// Jams names every Jam.
var Jams = names.NewSet[Jam]("jam", "", "jammed", "fouled")

func (j Jam) String() string { return Jams.Names[j] }

// Place is where an item is: worn, in a hand, in a container or, if none of
// those, loose.
type Place struct {
	Worn bool
	Hand Hand
	In   string // a container's name
}

// Equipped reports whether the place is on the body or in a hand.
func (p Place) Equipped() bool { return p.Worn || p.Hand != NoHand }

// Packed reports whether the place is in a container.
func (p Place) Packed() bool { return !p.Equipped() && p.In != "" }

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

// Placement holds the fields of an item that change in play.
type Placement struct {
	Place
	Count  int
	Loaded int
	Jam    Jam
}

// Item is one entry of an inventory: any number of identical things in one
// place.
//
// An entry never moves from one inventory to another: whatever leaves an
// inventory becomes a new entry. An entry that has been used up has a count of
// 0.
type Item struct {
	*rules.Gear
	Placement
	source *itemSource
	isCopy bool // made by Copy, so the source JSON belongs to another entry
}

// itemSource is the JSON that an inventory entry was read from, and the values
// read from that JSON. It never changes.
type itemSource struct {
	node      *doc.Node
	gear      rules.Gear
	placement Placement
}

// OffersSlots reports whether the item is a container whose slots can be used,
// because it is not packed in another container.
func (it *Item) OffersSlots() bool { return it.Capacity > 0 && !it.Packed() }

// Split takes units off an item that is in no inventory, and returns them as a
// new entry.
func (it *Item) Split(count int) *Item {
	it.Count -= count
	return it.Copy(count)
}

// Copy returns a new entry for the same item with the given count, keeping the
// user's own keys.
func (it *Item) Copy(count int) *Item {
	part := *it
	part.isCopy = true
	part.Count = count
	return &part
}

// stackKey is equal for inventory entries that can be merged without losing
// anything.
type stackKey struct {
	gear    rules.Gear // the item's gear with the name folded, and the damage and payload cleared
	damage  string
	payload string
	ownKeys string
	loaded  int
	jam     Jam
	place   Place
}

// keyIn returns the stackKey that the item would have in the given place.
func (it *Item) keyIn(place Place) stackKey {
	key := stackKey{gear: *it.Gear, ownKeys: ownKeysText(it.source.node), loaded: it.Loaded, jam: it.Jam, place: place}
	key.gear.Name = names.Fold(it.Name)
	key.place.In = names.Fold(place.In)
	key.gear.Payload = rules.Payload{}
	key.payload = it.Payload.Text()
	if it.Damage != nil {
		key.gear.Damage = nil
		key.damage = it.Damage.String()
	}
	return key
}

func ownKeysText(object *doc.Node) string {
	var text strings.Builder
	for _, member := range object.OwnMembers() {
		value, _ := json.Marshal(member) // cannot fail: the value was parsed from JSON
		text.WriteString(strconv.Quote(member.Key))
		text.Write(value)
	}
	return text.String()
}
