package view

import (
	"fmt"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Rules is some of the tables. Its JSON is a house-rules file.
type Rules struct {
	Tables   *rules.Tables
	Settings []rules.Setting
	Levels   bool
	Gear     bool
}

func (r *Rules) tree() *doc.Node {
	n := doc.Object().Set("command", doc.String("rules")).Set("format", doc.Int(rules.Format))
	for i := range r.Settings {
		n.Set(r.Settings[i].Key, r.Settings[i].Value())
	}
	if r.Gear {
		n.Set("gear", r.Tables.HouseGear())
	}
	return n
}

func (r *Rules) Text(p *Page) {
	for i, table := range r.Settings {
		if i > 0 {
			p.end()
		}
		p.line(0, strong.of(table.Key), faint.of("  "+table.About))
		var rows [][]cell
		if columns := table.Rows[0].Rows; columns != nil {
			rows = append(rows, header(""))
			for _, column := range columns {
				rows[0] = append(rows[0], cell{faint.of(column.Key)})
			}
		}
		for _, row := range table.Rows {
			texts := []string{row.Key}
			for _, column := range row.Rows {
				texts = append(texts, settingText(&column))
			}
			if row.Rows == nil {
				texts = append(texts, settingText(&row))
			}
			rows = append(rows, plainRow(texts...))
		}
		p.table(2, rows)
	}
	if r.Levels {
		var levels []span
		for level := 2; level <= r.Tables.MaxLevel; level++ {
			levels = append(levels, normal.f("%3d: %-7d", level, r.Tables.XPFor(level)).whole())
		}
		p.end()
		p.line(0, strong.of("levels"), faint.of("  total XP for each: level_xp × level × (level - 1)"))
		p.flow(0, Width, levels...)
		p.end()
	}
}

func settingText(s *rules.Setting) string {
	switch {
	case s.Parts != nil:
		return strings.Join(rules.Names(*s.Parts), ", ")
	case s.Min < 0 && *s.Int != 0:
		return signed(*s.Int)
	}
	return s.Value().Text
}

// Catalog is the result of gear.
type Catalog struct {
	Head
	Gear []*doc.Node `json:"gear"`

	entries []*rules.Gear
}

// NewCatalog lists some entries of the gear catalog.
func NewCatalog(entries []*rules.Gear) *Catalog {
	c := &Catalog{Head: Head{"gear"}, entries: entries}
	for _, g := range entries {
		n := g.Fields(&rules.Gear{Modes: rules.AllModes})
		if g.About != "" {
			n.Set("about", doc.String(g.About))
		}
		c.Gear = append(c.Gear, n)
	}
	return c
}

func (c *Catalog) Text(p *Page) {
	rows := [][]cell{header("name", "kind", "slots", "")}
	for _, g := range c.entries {
		rows = append(rows, append(plainRow(g.Name, g.Kind.String(), strconv.Itoa(g.Slots)), gearFacts(g)))
	}
	p.table(0, rows)
}

func gearFacts(g *rules.Gear) cell {
	var facts []span
	add := func(applies bool, format string, args ...any) {
		if applies {
			facts = append(facts, normal.of(fmt.Sprintf(format, args...)).whole())
		}
	}
	add(g.Damage != nil, "%s", g.Damage)
	add(g.Kind == rules.Gun, "%s", g.Class)
	add(g.Kind == rules.Gun, "%s", strings.Join(rules.Names(g.Modes.Modes()), "/"))
	add(g.Magazine > 0, "loads %s", times(g.Magazine, g.Ammo))
	add(g.IsArmor(), "%s armor on %s", names.Words(g.Armor.String()), names.Words(strings.Join(rules.Names(g.Covers.Parts()), ", ")))
	add(g.Capacity > 0, "holds %s", count(g.Capacity, "slot"))
	add(g.Bonus != 0, "%s medicine", signed(g.Bonus))
	add(g.Spoiled, "spoiled")
	add(g.Stack > 1, "%d to a stack", g.Stack)
	if g.About != "" {
		facts = append(facts, faint.of(g.About))
	}
	return joined(facts, ", ")
}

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
}

// Add lists a character under the name that commands know it by.
func (s *Stock) Add(id string, c *sheet.Character) {
	npc := NPC{ID: id, Name: c.Name, Weapon: roll.BareHands, Notes: c.Notes}
	if item := c.Held(sheet.MainHand); item != nil {
		npc.Weapon = item.Name
	}
	s.NPCs = append(s.NPCs, npc)
}

func (s *Stock) Text(p *Page) {
	var rows [][]cell
	for _, npc := range s.NPCs {
		rows = append(rows, []cell{{strong.of(npc.ID)}, {normal.of(npc.Weapon)}, {normal.of(npc.Notes)}})
	}
	p.table(0, rows)
}

// Validation is the result of validate, when no sheet has a fault.
type Validation struct {
	Head
	Valid    []string `json:"valid"`
	Warnings []string `json:"warnings"`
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

// Document is JSON that is its own text.
type Document struct{ Node *doc.Node }

func (d *Document) tree() *doc.Node { return d.Node }
func (d *Document) Text(p *Page)    { JSON(p.out, d, true) }
