package view

import (
	"jasci/roll"
	"jasci/sheet"
)

// Stock is the result of jasci npcs: a list of ready-made characters.
type Stock struct {
	Head
	NPCs []NPC `json:"npcs"`
}

// NPC is one ready-made character, such as a raider.
type NPC struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Weapon string `json:"weapon"`
	Notes  string `json:"notes"`
	Rating string `json:"cr,omitzero"`
}

// Add lists a ready-made NPC under the id that commands know it by.
func (s *Stock) Add(id string, c *sheet.Character) {
	npc := NPC{ID: id, Name: c.Name, Weapon: roll.BareHands, Notes: c.Notes}
	if item := c.Held(sheet.MainHand); item != nil {
		npc.Weapon = item.Name
	}
	if c.Rating.Given() {
		npc.Rating = c.Rating.String()
	}
	s.NPCs = append(s.NPCs, npc)
}

func (s *Stock) Text(p *Page) {
	var rows [][]cell
	for _, npc := range s.NPCs {
		details := plainRow(prefixed("CR ", npc.Rating), npc.Weapon, npc.Notes)
		rows = append(rows, append([]cell{{strong.of(npc.ID)}}, details...))
	}
	p.table(0, rows)
}
