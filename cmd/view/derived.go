package view

import (
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/rules"
)

// Derived is the JSON for the figures that jasci show computes from a sheet.
type Derived struct {
	NextLevelXP *int        `json:"next_level_xp"` // nil at the maximum level
	Speed       int         `json:"speed"`         // current speed, in feet
	Armor       []PartArmor `json:"armor"`
	Containers  []Load      `json:"containers"`
	Upkeep
}

// PartArmor is the total armor on a body part.
type PartArmor struct {
	Part   rules.Part `json:"part"`
	Points int        `json:"points"`
}

// Load is how many of a container's inventory slots are used.
type Load struct {
	Name     string `json:"name"`
	Used     int    `json:"used"`
	Capacity int    `json:"capacity"`
}

func derivedFrom(c *sheet.Character) *Derived {
	derived := &Derived{Speed: c.Speed(), Upkeep: upkeepOf(c)}
	if tables := c.Rules(); c.Level < tables.MaxLevel {
		derived.NextLevelXP = new(tables.XPFor(c.Level + 1))
	}
	for _, part := range partsOf(c) {
		if points := c.Armor(part); points > 0 {
			derived.Armor = append(derived.Armor, PartArmor{part, points})
		}
	}
	for _, box := range c.Containers() {
		derived.Containers = append(derived.Containers, Load{box.Name, box.Used(), box.Capacity})
	}
	return derived
}

func derivedNode(c *sheet.Character) (*doc.Node, error) {
	text, err := marshal(derivedFrom(c), false)
	if err != nil {
		return nil, err
	}
	r, err := doc.Parse(sheet.DerivedKey, text)
	if err != nil {
		return nil, err
	}
	return r.Root, nil
}
