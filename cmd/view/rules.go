package view

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet/doc"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Rules is the result of jasci rules: a selection of the rule tables. Its JSON
// is a valid house-rules file.
type Rules struct {
	Tables   *rules.Tables
	Settings []rules.Setting
	Levels   bool
	Effects  bool
	Gear     bool
}

func (r *Rules) MarshalJSONTo(out *jsontext.Encoder) error {
	n := doc.Object()
	n.Set("command", doc.String("rules"))
	n.Set("format", doc.Int(rules.Format))
	n.Set("edition", doc.String(r.Tables.Edition.String()))
	for i := range r.Settings {
		n.Set(r.Settings[i].Key, r.Settings[i].Value())
	}
	if r.Effects {
		n.Set("effects", r.Tables.EffectsTable())
	}
	if r.Gear {
		n.Set("gear", r.Tables.HouseGear())
	}
	return n.MarshalJSONTo(out)
}

func (r *Rules) Text(p *Page) {
	for i, table := range r.Settings {
		if i > 0 {
			p.end()
		}
		p.line(0, strong.of(table.Key), faint.of("  "+table.About))
		p.table(2, settingRows(table))
	}
	if r.Effects && len(r.Settings) > 0 {
		p.end()
	}
	if r.Effects {
		p.line(0, strong.of("effects"), faint.of("  what jasci effect knows by name"))
		p.effects(r.Tables.Effects)
	}
	if r.Levels {
		p.end()
		p.levels(r.Tables)
	}
}

func settingRows(table rules.Setting) [][]cell {
	var rows [][]cell
	if columns := table.Rows[0].Rows; columns != nil {
		titles := []string{""}
		for _, column := range columns {
			titles = append(titles, column.Key)
		}
		rows = append(rows, header(titles...))
	}
	for _, row := range table.Rows {
		figures := row.Rows
		if figures == nil {
			figures = []rules.Setting{row}
		}
		texts := []string{row.Key}
		for _, figure := range figures {
			texts = append(texts, settingText(figure))
		}
		rows = append(rows, plainRow(texts...))
	}
	return rows
}

func settingText(s rules.Setting) string {
	switch {
	case s.Parts != nil:
		return strings.Join(names.Of(*s.Parts), ", ")
	case s.Min < 0 && *s.Int != 0:
		return signed(*s.Int)
	}
	return s.Value().Text
}

func (p *Page) levels(tables *rules.Tables) {
	p.line(0, strong.of("levels"), faint.of("  total XP for each: level_xp × level × (level - 1)"))
	for level := 2; level <= tables.MaxLevel; level++ {
		p.flow(0, Width, normal.f("%3d: %-7d", level, tables.XPFor(level)).whole())
	}
	p.end()
}
