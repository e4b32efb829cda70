package view

import (
	"jasci/cmd/view/wording"
	"jasci/loot"
)

// Loot is the result of a search by jasci loot.
type Loot struct {
	*Report
	*loot.Haul
	Takers        int  `json:"-"`
	IsOfPrisoners bool `json:"-"` // living prisoners were searched, which earns no rolls on the loot table
}

func (l *Loot) Text(p *Page) {
	p.check(l.Checks[0])
	terms := []span{normal.f("%d for the roll", l.Earned)}
	if l.Richness != 0 {
		terms = append(terms, normal.of(signed(l.Richness)+" richness"))
	}
	if l.Draws > 0 || l.Searched == 0 && !l.IsOfPrisoners {
		p.sum("draws", terms, l.Draws)
	}
	if l.Searched > 0 {
		p.line(2, faint.f("searched before, and with no draws left to give: %d of the dead", l.Searched))
	}
	if len(l.Items) == 0 {
		p.line(0, lost.of("NOTHING"), normal.of("  "+l.Location))
	} else {
		p.line(0, won.of("FOUND"), normal.of("  "+l.Location))
	}
	rows := make([][]cell, len(l.Items))
	for i, find := range l.Items {
		rows[i] = []cell{{normal.of(times(find.Count, find.Name))}, joined(l.remarks(&find), ", ")}
	}
	p.table(2, rows)
	l.whatFollowed(p)
	l.footer(p)
}

func (l *Loot) remarks(find *loot.Find) (remarks []span) {
	switch left := find.Count - find.Taken; {
	case l.Takers == 0:
	case find.IsClothes:
		remarks = append(remarks, faint.of("left: ordinary clothes"))
	case left == 0 && l.Takers > 1:
		remarks = append(remarks, good.of("to "+wording.And(find.To)))
	case left == 0:
		remarks = append(remarks, good.of("taken"))
	case find.Taken == 0:
		remarks = append(remarks, wary.of("LEFT: no room"))
	default:
		remarks = append(remarks, wary.f("%d taken, %d LEFT: no room", find.Taken, left))
	}
	if find.From != "" {
		remarks = append(remarks, faint.of("from "+find.From))
	}
	for i := range find.Rolls {
		if len(find.Rolls[i].Dice) > 0 {
			remarks = append(remarks, faint.of(rolledTerm(&find.Rolls[i]).text))
		}
	}
	return remarks
}
