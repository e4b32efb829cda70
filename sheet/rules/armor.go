package rules

import (
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
)

// Armor is an item's protection: either an armor type, whose points are in the
// tables, or a plain number of points.
type Armor struct {
	Type   ArmorType
	Points int // the points of protection, used only if the armor has no type
}

// ParseArmor parses an armor type, a number of points or "none".
func ParseArmor(text string) (Armor, error) {
	if names.Equal(text, "none") {
		return Armor{}, nil
	}
	if names.IsDigits(strings.TrimLeft(text, "+-")) {
		points, err := names.Number(text, 0, MaxScore)
		return Armor{Points: points}, err
	}
	grade, err := ArmorTypes.Parse(text)
	return Armor{Type: grade}, err
}

func readArmor(r *doc.Reader, n *doc.Node) Armor {
	if strings.ContainsAny(n.Text, "0123456789") {
		return Armor{Points: r.Int(n, 0, MaxScore)}
	}
	armor, err := ParseArmor(r.String(n))
	r.Check(n, err)
	return armor
}

// Node returns the armor as JSON for a sheet.
func (a Armor) Node() *doc.Node {
	if a.Type == Ungraded {
		return doc.Int(a.Points)
	}
	return doc.String(a.Type.String())
}

func (a Armor) String() string { return a.Node().Text }

// Protection returns the points that armor adds to defense and takes off
// damage.
func (t *Tables) Protection(a Armor) int {
	if a.Type == Ungraded {
		return a.Points
	}
	return t.Armor[a.Type]
}

// CutArmor splits an item's name that ends in an armor type, such as "Pot lid
// (Light)". Any other name is returned whole, with no armor type.
func CutArmor(name string) (item string, grade ArmorType) {
	item, remark, found := names.CutBrackets(name)
	if !found {
		return name, Ungraded
	}
	i := ArmorTypes.Index(strings.TrimSuffix(names.Fold(remark), "armor"))
	if i < 0 {
		return name, Ungraded
	}
	return item, ArmorType(i)
}
