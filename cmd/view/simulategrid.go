package view

import (
	"slices"
	"strconv"

	"jasci/roll/fight"
)

const (
	gridMargin      = 8
	gridColumnWidth = 5
)

// grids draws, for each style of play, the chance that someone dies at each
// pair of counts from two ranges, such as 2-4 raiders and 0-2 dogs. The first
// range goes down the side, unless the second is too long to fit across.
func (s *Simulation) grids(p *Page) {
	down, across := 0, 1
	if gridMargin+gridColumnWidth*len(s.countsOf(across)) > Width {
		down, across = across, down
	}
	s.heading(p, s.Sweep[0].Forecast, " in each cell")
	for play, f := range s.each() {
		p.end()
		p.line(0, strong.f("The chance that someone dies, if your side plays %s", manner(f.Play)))
		s.grid(p, play, down, across)
	}
	p.end()
	var legend []span
	for verdict, under := range fight.DangerLimits {
		legend = append(legend, verdictStyles[verdict].f("%s under %s", fight.Danger(verdict), wholePercent(under)))
	}
	legend = append(legend, verdictStyles[fight.Deadly].f("else %s", fight.Deadly))
	p.line(0, joined(legend, ", ")...)
}

func (s *Simulation) grid(p *Page, play, down, across int) {
	columns := s.countsOf(across)
	putEndingAt := func(column int, text span) {
		p.tab(gridMargin + column*gridColumnWidth - width(text.text))
		p.put(text.text, text.style)
	}
	p.line(gridMargin+1, faint.of(s.swept[across]))
	putEndingAt(0, faint.of(clip(s.swept[down], gridMargin)))
	for i, count := range columns {
		putEndingAt(i+1, faint.of(strconv.Itoa(count)))
	}
	p.end()
	for _, count := range s.countsOf(down) {
		putEndingAt(0, faint.of(strconv.Itoa(count)))
		for _, cell := range s.Sweep {
			if cell.Counts[down] == count {
				f := cell.each()[play]
				column := slices.Index(columns, cell.Counts[across]) + 1
				putEndingAt(column, verdictStyles[f.Verdict].of(wholePercent(f.AnyDeath)))
			}
		}
		p.end()
	}
}

// countsOf returns the counts that were simulated for one range, such as
// npc:raider:1-8, distinct and in ascending order.
func (s *Simulation) countsOf(name int) []int {
	var counts []int
	for _, cell := range s.Sweep {
		counts = append(counts, cell.Counts[name])
	}
	slices.Sort(counts)
	return slices.Compact(counts)
}
