package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Catalog is the result of jasci gear.
type Catalog struct {
	Head
	Gear []*doc.Node `json:"gear"`

	entries []*rules.Gear
	parts   rules.PartSet // the body parts that exist in the edition of the rules in use
}

// NewCatalog builds a listing of the given gear catalog entries.
func NewCatalog(tables *rules.Tables, entries []*rules.Gear) *Catalog {
	c := &Catalog{Head: Head{"gear"}, entries: entries, parts: tables.Parts}
	for _, g := range entries {
		n := g.Fields(&rules.Gear{Modes: rules.AllModes})
		if g.About != "" {
			n.Set("about", doc.String(g.About))
		}
		if g.IsArmor() {
			n.Set("protects", doc.Strings(c.protectedBy(g)))
		}
		c.Gear = append(c.Gear, n)
	}
	return c
}

func (c *Catalog) protectedBy(armor *rules.Gear) []string {
	return names.Of((armor.Covers & c.parts).Parts())
}

func (c *Catalog) Text(p *Page) {
	rows := [][]cell{header("name", "kind", "slots", "")}
	for _, g := range c.entries {
		var facts []span
		for _, fact := range c.facts(g) {
			facts = append(facts, normal.of(fact).whole())
		}
		if g.About != "" {
			facts = append(facts, faint.of(g.About))
		}
		row := plainRow(g.Name, g.Kind.String(), strconv.Itoa(g.Slots))
		rows = append(rows, append(row, joined(facts, ", ")))
	}
	p.table(0, rows)
}

func (c *Catalog) facts(g *rules.Gear) []string {
	var facts []string
	if g.Damage != nil {
		facts = append(facts, g.Damage.String())
	}
	facts = append(facts, weaponFacts(g)...)
	if g.Magazine > 0 {
		facts = append(facts, "loads "+times(g.Magazine, g.Ammo))
	}
	if g.IsArmor() {
		parts := cmp.Or(strings.Join(c.protectedBy(g), ", "), "no part of the body")
		facts = append(facts, names.Words(g.Armor.String()+" armor on "+parts))
	}
	if g.Capacity > 0 {
		facts = append(facts, "holds "+count(g.Capacity, "slot"))
	}
	if g.Bonus != 0 {
		facts = append(facts, signed(g.Bonus)+" medicine")
	}
	if g.Spoiled {
		facts = append(facts, "spoiled")
	}
	if g.Stack > 1 {
		facts = append(facts, fmt.Sprintf("%d to a stack", g.Stack))
	}
	return facts
}

func weaponFacts(g *rules.Gear) []string {
	var facts []string
	if g.Buckshot != nil {
		facts = append(facts, "buckshot "+g.Buckshot.String())
	}
	if g.Splash != nil {
		facts = append(facts, "splash "+g.Splash.String())
	}
	if g.Radius > 0 {
		facts = append(facts, "radius "+feet(g.Radius))
	}
	if effect := g.Effect; effect != nil && effect.Damage != nil {
		facts = append(facts, effect.Name+" "+effect.Damage.String())
	} else if effect != nil {
		facts = append(facts, effect.Name)
	}
	if g.Kind == rules.Gun {
		facts = append(facts, g.Class.String(), strings.Join(names.Of(g.Modes.Modes()), "/"))
	}
	return facts
}
