package rules

import (
	"math/bits"

	"jasci/roll/dice"
	"jasci/sheet/doc"
)

// ModeSet is the modes that a gun can fire in.
type ModeSet uint8

// AllModes is what a gun has unless it says otherwise.
const AllModes ModeSet = 1<<NumModes - 1

// Has reports whether m is in the set.
func (s ModeSet) Has(m Mode) bool { return s&(1<<m) != 0 }

// Slowest returns the mode that a gun fires in unless told otherwise.
func (s ModeSet) Slowest() Mode { return Mode(bits.TrailingZeros8(uint8(s))) }

// Modes lists the set, slowest first.
func (s ModeSet) Modes() (modes []Mode) {
	for m := range Mode(NumModes) {
		if s.Has(m) {
			modes = append(modes, m)
		}
	}
	return modes
}

// Gear is what an item is, apart from who has it, where and how many.
type Gear struct {
	Name     string
	About    string // from the catalog
	Kind     Kind
	Class    Class
	Modes    ModeSet
	Spoiled  bool
	Covers   PartSet
	Armor    Armor
	Damage   *dice.Expr // nil if it is no weapon
	Magazine int        // 0 never runs dry
	Ammo     string     // "" reloads for free
	Bonus    int        // to Medicine
	Slots    int        // that one stack takes
	Stack    int        // how many make a stack
	Capacity int        // slots that it offers
}

// GearKeys are the keys that ReadField takes.
var GearKeys = []string{
	"kind", "class", "damage", "modes", "magazine", "ammo", "armor", "covers",
	"bonus", "spoiled", "slots", "stack", "capacity",
}

func plainGear(name string) Gear { return Gear{Name: name, Modes: AllModes, Slots: 1, Stack: 1} }

// Wearable reports whether it can be put on: clothes, armor and containers.
func (g *Gear) Wearable() bool { return g.Capacity > 0 || g.Covers != 0 || g.IsArmor() }

// IsArmor reports whether it protects what it covers.
func (g *Gear) IsArmor() bool { return g.Armor != Armor{} }

// SlotsFor returns the slots that count of it take.
func (g *Gear) SlotsFor(count int) int { return (count + g.Stack - 1) / g.Stack * g.Slots }

// ReadField takes one member of an item's object. It ignores any whose key is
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
		g.Modes = 0
		for _, m := range doc.Enums(r, n, &Modes) {
			g.Modes |= 1 << m
		}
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

// Fields returns an object with the name and every field that applies to the
// item, or that differs from base, which is what a reader would assume.
func (g *Gear) Fields(base *Gear) *doc.Node {
	n := doc.Object().Set("name", doc.String(g.Name)).Set("kind", doc.String(g.Kind.String()))
	set := func(applies bool, key string, value *doc.Node) {
		if applies {
			n.Set(key, value)
		}
	}
	set(g.Kind == Gun || g.Class != base.Class, "class", doc.String(g.Class.String()))
	if g.Damage != nil {
		n.Set("damage", doc.String(g.Damage.String()))
	}
	set(g.Kind == Gun || g.Modes != base.Modes, "modes", doc.Strings(Names(g.Modes.Modes())))
	set(g.Magazine+base.Magazine > 0, "magazine", doc.Int(g.Magazine))
	set(g.Ammo+base.Ammo != "", "ammo", doc.String(g.Ammo))
	set(g.IsArmor() || base.IsArmor(), "armor", g.Armor.Node())
	set(g.Covers|base.Covers != 0, "covers", doc.Strings(Names(g.Covers.Parts())))
	set(g.Kind == Medical || g.Bonus != base.Bonus, "bonus", doc.Int(g.Bonus))
	set(g.Kind == Food || g.Kind == Drink || g.Spoiled || base.Spoiled, "spoiled", doc.Bool(g.Spoiled))
	n.Set("slots", doc.Int(g.Slots)).Set("stack", doc.Int(g.Stack))
	set(g.Capacity+base.Capacity > 0, "capacity", doc.Int(g.Capacity))
	return n
}
