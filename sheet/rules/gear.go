package rules

import (
	"math/bits"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// ModeSet is the set of modes that a gun can fire in.
type ModeSet uint8

// AllModes is the default for a gun that lists no fire modes.
const AllModes ModeSet = 1<<NumModes - 1

// Has reports whether a fire mode is in the set.
func (s ModeSet) Has(m Mode) bool { return s&(1<<m) != 0 }

// Slowest returns the slowest fire mode in the set, which a gun uses by
// default.
func (s ModeSet) Slowest() Mode { return Mode(bits.TrailingZeros8(uint8(s))) }

// Modes lists the fire modes in the set, slowest first.
func (s ModeSet) Modes() []Mode { return members[Mode](s) }

// Gear holds an item's fixed properties, as opposed to its owner, place and
// count.
type Gear struct {
	Name     string
	About    string // the item's description in the gear catalog
	Kind     Kind
	Class    Class
	Modes    ModeSet
	Spoiled  bool
	Covers   PartSet
	Armor    Armor
	Damage   *dice.Expr // nil if the item is not a weapon
	Magazine int        // rounds that the gun holds; 0 means that it never runs out
	Ammo     string     // the name of the gun's ammunition; "" if reloading uses none
	Bonus    int        // what a medical item adds to Medicine rolls
	Slots    int        // the container slots that one stack of the item takes
	Stack    int        // how many of the item make a full stack
	Capacity int        // slots that the item offers as a container
	Payload
}

// matches reports whether a search word is in the item's name or description,
// or is its category (such as food) or weapon class (such as rifle). The words
// "armor" and "container" match items of those sorts.
func (g *Gear) matches(word string) bool {
	word = names.Fold(word)
	switch {
	case strings.Contains(names.Fold(g.Name), word), g.IsDescribedAs(word):
		return true
	case word == "armor":
		return g.IsArmor()
	case word == "container":
		return g.Capacity > 0
	}
	return word == g.Kind.String()
}

// IsDescribedAs reports whether a phrase describes the item. The phrase may be
// part of the item's description, starting at any word, or a gun's class. A
// generic word, such as "pistol", also describes the typical item of that sort.
func (g *Gear) IsDescribedAs(words string) bool {
	words = names.Fold(words)
	if words == "" {
		return false
	}
	if g.Kind == Gun && words == g.Class.String() || typicals[words] == g.Name {
		return true
	}
	for about := g.About; about != ""; _, about, _ = strings.Cut(about, " ") {
		if strings.HasPrefix(names.Fold(about), words) {
			return true
		}
	}
	return false
}

// IsClothing reports whether an item is ordinary clothes: it covers a body
// part, and is not armor.
func (g *Gear) IsClothing() bool { return g.Covers != 0 && !g.IsArmor() }

// GearKeys are the JSON keys that Gear.ReadField reads.
var GearKeys = []string{
	"kind", "class", "damage", "modes", "magazine", "ammo", "armor", "covers",
	"bonus", "spoiled", "slots", "stack", "capacity",
}

func plainGear(name string) Gear { return Gear{Name: name, Modes: AllModes, Slots: 1, Stack: 1} }

// Wearable reports whether the item can be worn, as clothes, armor and
// containers can.
func (g *Gear) Wearable() bool { return g.Capacity > 0 || g.Covers != 0 || g.IsArmor() }

// IsArmor reports whether the item protects the body parts that it covers.
func (g *Gear) IsArmor() bool { return g.Armor != Armor{} }

// SlotsFor returns the container slots taken by a given number of the item.
func (g *Gear) SlotsFor(count int) int { return (count + g.Stack - 1) / g.Stack * g.Slots }

// ReadField reads one member of an item's JSON object. It ignores keys that are
// not in GearKeys.
func (g *Gear) ReadField(r *doc.Reader, n *doc.Node) {
	switch n.Key {
	case "kind":
		g.Kind = doc.Enum(r, n, &Kinds)
	case "class":
		g.Class = doc.Enum(r, n, &Classes)
	case "damage":
		g.Damage = readDice(r, n)
	case "modes":
		g.Modes = setOf[ModeSet](doc.Enums(r, n, &Modes))
		if g.Modes == 0 {
			r.Fail(n, "a gun needs at least one mode")
		}
	case "magazine":
		g.Magazine = r.Int(n, 0, MaxCount)
	case "ammo":
		g.Ammo = r.String(n)
	case "armor":
		g.Armor = readArmor(r, n)
	case "covers":
		g.Covers = SetOf(doc.Enums(r, n, &Parts)...)
	case "bonus":
		g.Bonus = r.Int(n, -MaxModifier, MaxModifier)
	case "spoiled":
		g.Spoiled = r.Bool(n)
	case "slots":
		g.Slots = r.Int(n, 0, MaxScore)
	case "stack":
		g.Stack = r.Int(n, 1, MaxCount)
	case "capacity":
		g.Capacity = r.Int(n, 0, MaxCount)
	}
}

// Fields returns the item's name and properties as a JSON object. The argument
// holds the defaults that apply when the JSON is read back. A property
// irrelevant to the item is omitted unless it must override one of those
// defaults.
func (g *Gear) Fields(base *Gear) *doc.Node {
	n := doc.Object()
	n.Set("name", doc.String(g.Name))
	n.Set("kind", doc.String(g.Kind.String()))
	g.setWeaponFields(n, base)
	g.Payload.setFields(n, &base.Payload)
	if g.IsArmor() || base.IsArmor() {
		n.Set("armor", g.Armor.Node())
	}
	if g.Covers != 0 || base.Covers != 0 {
		n.Set("covers", doc.Strings(names.Of(g.Covers.Parts())))
	}
	if g.Kind == Medical || g.Bonus != base.Bonus {
		n.Set("bonus", doc.Int(g.Bonus))
	}
	if g.Kind == Food || g.Kind == Drink || g.Spoiled || base.Spoiled {
		n.Set("spoiled", doc.Bool(g.Spoiled))
	}
	n.Set("slots", doc.Int(g.Slots))
	n.Set("stack", doc.Int(g.Stack))
	if g.Capacity > 0 || base.Capacity > 0 {
		n.Set("capacity", doc.Int(g.Capacity))
	}
	return n
}

func (g *Gear) setWeaponFields(n *doc.Node, base *Gear) {
	if g.Kind == Gun || g.Class != base.Class {
		n.Set("class", doc.String(g.Class.String()))
	}
	if g.Damage != nil {
		n.Set("damage", doc.String(g.Damage.String()))
	}
	if g.Kind == Gun || g.Modes != base.Modes {
		n.Set("modes", doc.Strings(names.Of(g.Modes.Modes())))
	}
	if g.Magazine > 0 || base.Magazine > 0 {
		n.Set("magazine", doc.Int(g.Magazine))
	}
	if g.Ammo != "" || base.Ammo != "" {
		n.Set("ammo", doc.String(g.Ammo))
	}
}
