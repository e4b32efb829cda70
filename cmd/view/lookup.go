package view

import (
	"jasci/roll"
	"jasci/sheet"
)

// Stock is the result of npcs.
type Stock struct {
	Head
	NPCs []NPC `json:"npcs"`
}

// NPC is one stock character.
type NPC struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Weapon string `json:"weapon"`
	Notes  string `json:"notes"`
	Rating string `json:"cr,omitzero"`
}

// Add lists a character under the name that commands know it by.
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

// Validation is the result of validate, when no sheet has a fault.
type Validation struct {
	Head
	Valid    []string     `json:"valid"`  // as they were typed
	Sheets   []sheet.Path `json:"sheets"` // of each of those
	Warnings []string     `json:"warnings"`
}

func (v *Validation) Text(p *Page) {
	for _, name := range v.Valid {
		p.line(0, good.of("valid  "), normal.of(name))
	}
	p.warnings(v.Warnings)
}

// Version is the result of version.
type Version struct {
	Head
	Version     string `json:"version"`
	SheetFormat int    `json:"sheet_format"`
}

func (v *Version) Text(p *Page) {
	p.line(0, normal.f("jasci %s (sheet format %d)", v.Version, v.SheetFormat))
	p.line(0, faint.of("An unofficial tool for JASCI, a game by John McCarthy."))
}

// Script is the result of completion.
type Script struct {
	Head
	Shell  string `json:"shell"`
	Script string `json:"script"`
}

func (s *Script) Text(p *Page) { p.out.WriteString(s.Script) }
