package sheet

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Hand is a character's main hand or off hand, as a place to hold an item.
type Hand uint8

const (
	NoHand Hand = iota
	MainHand
	OffHand
)

// Hands holds the names of the main and off hand, as written in a sheet.
var Hands = names.NewSet[Hand]("hand", "", "main", "off")

func (h Hand) String() string { return Hands.Names[h] }

// Jam says whether a gun is clear, jammed or fouled (a worse jam).
type Jam uint8

const (
	Clear Jam = iota
	Jammed
	Fouled
)

// Jams holds the names of a gun's kinds of jam, as written in a sheet.
var Jams = names.NewSet[Jam]("jam", "", "jammed", "fouled")

func (j Jam) String() string { return Jams.Names[j] }

// Place is where an item is: worn, in a hand, in a container or, if none of
// those, loose.
type Place struct {
	Worn bool
	Hand Hand
	In   string // the name of the container that the item is packed in
}

// Equipped reports whether an item in this place is worn or held.
func (p Place) Equipped() bool { return p.Worn || p.Hand != NoHand }

// Packed reports whether an item in this place is in a container.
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
	isCopy bool // this entry is a copy, and shares the original entry's source JSON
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

// Split takes some units off a stack of items that is in no inventory, and
// returns them as a new stack.
func (it *Item) Split(count int) *Item {
	it.Count -= count
	return it.Copy(count)
}

// Copy returns a new inventory entry for the same item with the given count,
// keeping any JSON keys that the user added to the item.
func (it *Item) Copy(count int) *Item {
	part := *it
	part.isCopy = true
	part.Count = count
	return &part
}

// stackKey is equal for inventory entries that can be merged without losing
// anything.
type stackKey struct {
	gear    rules.Gear // the item's fixed properties, with the name normalized and the pointer fields cleared
	damage  string
	payload string
	ownKeys string
	loaded  int
	jam     Jam
	place   Place
}

// keyIn returns the key that decides which inventory entries an item would
// stack with in the given place.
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
