package view

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/rules"
)

// Simulation is the result of jasci simulate. If a range of counts was given,
// as in npc:raider:1-8, the top-level forecasts are for the last count.
type Simulation struct {
	*Report
	Forecasts
	Range     string      `json:"range"`
	Cover     string      `json:"cover"`
	Surprised *fight.Side `json:"surprised"`
	Morale    bool        `json:"morale"`
	Terrain   rules.Cover `json:"terrain"`
	TheirPlay sheet.Play  `json:"their_play"`
	Sweep     []SweepRow  `json:"sweep,omitzero"`

	MostFights int `json:"-"` // the most fights simulated for one cell of a grid of NPC counts; 0 unless a cell may stop after fewer

	swept []string // the characters that were given a range of counts, as in npc:raider:1-8
	round int      // the round of the fight in progress, or 0 if none is on
	dead  []string // members of the user's side who were dead before the simulation
}

// Forecasts holds a simulated fight's outcomes for each style of play: plain,
// or sharp, which aims by the odds. Sharp is set only if both styles were
// simulated.
type Forecasts struct {
	*fight.Forecast
	Sharp *fight.Forecast `json:"sharp,omitzero"`
}

func (f Forecasts) each() []*fight.Forecast {
	if f.Sharp == nil {
		return []*fight.Forecast{f.Forecast}
	}
	return []*fight.Forecast{f.Forecast, f.Sharp}
}

// SweepRow is a simulation's forecasts for one count from a range such as
// npc:raider:1-8, or for one pair of counts from two ranges.
type SweepRow struct {
	Count  *int  `json:"count,omitzero"`
	Counts []int `json:"counts"`
	Forecasts
}

// NewSimulation makes an empty result for simulating a fight. The swept
// argument names the NPCs whose number varies over a range, as in
// npc:raider:1-8.
func NewSimulation(report *Report, start *fight.Fight, swept []string) *Simulation {
	var dead []string
	for _, m := range start.Order {
		if m.Side == fight.FirstSide && m.Body.Dead {
			dead = append(dead, m.Name)
		}
	}
	return &Simulation{
		dead:      dead,
		Report:    report,
		Range:     start.Range.String(),
		Surprised: sideOrNil(start.Surprised),
		Morale:    !start.NoMorale,
		Terrain:   start.Terrain,
		TheirPlay: cmp.Or(start.TheirPlay, sheet.Plain),
		swept:     swept,
		round:     start.Round,
	}
}

// Add records the forecasts, one for each style of play, from simulating a
// fight with the given numbers of NPCs. Forecasts that Ctrl-C cut short are
// ignored, unless the result has no others.
func (s *Simulation) Add(counts []int, forecasts []*fight.Forecast) {
	isCutShort := func(f *fight.Forecast) bool { return f.IsCutShort }
	if s.Forecast != nil && slices.ContainsFunc(forecasts, isCutShort) {
		return
	}
	s.Forecast = forecasts[0]
	if len(forecasts) > 1 {
		s.Sharp = forecasts[1]
	}
	switch len(counts) {
	case 1:
		s.Sweep = append(s.Sweep, SweepRow{&counts[0], counts, s.Forecasts})
	case 2:
		s.Sweep = append(s.Sweep, SweepRow{nil, counts, s.Forecasts})
	}
}

func (s *Simulation) Text(p *Page) {
	switch len(s.swept) {
	case 0:
		s.single(p)
	case 1:
		s.rows(p)
	default:
		s.grids(p)
	}
	s.footer(p)
}

// heading prints how many simulated fights each figure is based on.
func (s *Simulation) heading(p *Page, f *fight.Forecast, rest string) {
	if s.Sharp != nil {
		rest = " each way" + rest
	}
	if s.TheirPlay == sheet.Sharp {
		rest += ", against sharp play"
	}
	fights := count(f.Fights, "fight")
	if s.MostFights > 0 && !f.IsCutShort {
		fights = "up to " + count(s.MostFights, "fight")
	}
	p.line(0, strong.of(fights), normal.of(rest))
}

func (s *Simulation) single(p *Page) {
	from := ""
	if s.round > 0 {
		from = ", from this turn of round " + strconv.Itoa(s.round)
	}
	s.heading(p, s.Forecast, from)
	rows := [][]cell{header("your side plays", "", "wins", "someone dies", "all die", "rounds", "shots")}
	for _, f := range s.each() {
		rows = append(rows, []cell{
			{normal.of(manner(f.Play))},
			{verdictOf(f)},
			{shareUnder("wins", f.WinRate)},
			{shareUnder("someone dies", f.AnyDeath)},
			{shareUnder("all die", f.AllDead)},
			{roundsOf(f)},
			{normal.f("%5.0f", f.MeanFired)},
		})
	}
	p.table(2, rows)
	for _, f := range s.each() {
		if draws := shareOf(f, f.Draws); draws >= 0.01 {
			p.line(2, wary.f("played %s, %s are draws", manner(f.Play), wholePercent(draws)))
		}
	}
	p.listed("  dead already, and not counted: ", s.dead)
	p.end()
	s.fates(p)
}

// fateColumns lists what can happen to a character in a fight. "dies" is always
// shown; the other columns appear only if they happened to someone.
var fateColumns = []struct {
	title string
	times func(fight.Fate) int
}{
	{"dies", func(fate fight.Fate) int { return fate.Deaths }},
	{"flees", func(fate fight.Fate) int { return fate.Flights }},
	{"surrenders", func(fate fight.Fate) int { return fate.Surrenders }},
}

func (s *Simulation) fates(p *Page) {
	plays := header("", "")
	rows := [][]cell{header("side", "name")}
	for _, fate := range s.Characters {
		rows = append(rows, plainRow(strconv.Itoa(int(fate.Side)), fate.Who))
	}
	for _, f := range s.each() {
		play := manner(f.Play)
		for i, column := range fateColumns {
			hasHappened := func(fate fight.Fate) bool { return column.times(fate) > 0 }
			if i > 0 && !slices.ContainsFunc(f.Characters, hasHappened) {
				continue
			}
			plays = append(plays, cell{faint.of(play)})
			play = ""
			rows[0] = append(rows[0], cell{faint.of(column.title)})
			for j, fate := range f.Characters {
				var share cell
				if i == 0 || hasHappened(fate) {
					share = cell{shareUnder(column.title, shareOf(f, column.times(fate)))}
				}
				rows[j+1] = append(rows[j+1], share)
			}
		}
	}
	slices.SortStableFunc(rows[1:], func(a, b []cell) int { return cmp.Compare(a[0][0].text, b[0][0].text) })
	p.table(2, slices.Insert(rows, 0, plays))
}

func (s *Simulation) rows(p *Page) {
	s.heading(p, s.Sweep[0].Forecast, ", for each count of "+s.swept[0])
	rows := [][]cell{header("count")}
	for _, f := range s.each() {
		rows[0] = append(rows[0], header(manner(f.Play), "wins", "a death", "rounds")...)
	}
	for _, swept := range s.Sweep {
		row := []cell{{normal.f("%5d", *swept.Count)}}
		for _, f := range swept.each() {
			row = append(row,
				cell{verdictOf(f)},
				cell{shareUnder("wins", f.WinRate)},
				cell{shareUnder("a death", f.AnyDeath)},
				cell{roundsOf(f)})
		}
		rows = append(rows, row)
	}
	p.table(2, rows)
}

func manner(play sheet.Play) string { return play.String() + "ly" }

var verdictStyles = [...]style{fight.Safe: good, fight.Risky: wary, fight.Dangerous: bad, fight.Deadly: alarm}

func verdictOf(f *fight.Forecast) span {
	return verdictStyles[f.Verdict].of(strings.ToUpper(f.Verdict.String()))
}

func roundsOf(f *fight.Forecast) span {
	if f.Rounds.P10 == f.Rounds.P90 {
		return normal.f("%d", f.Rounds.P10)
	}
	return normal.f("%d to %d", f.Rounds.P10, f.Rounds.P90)
}

func shareOf(f *fight.Forecast, times int) float64 { return float64(times) / float64(max(1, f.Fights)) }

// shareUnder formats a fraction as a percentage, right-aligned under its
// column's title.
func shareUnder(title string, share float64) span {
	return normal.f("%*s", len(title), wholePercent(share))
}

// wholePercent formats a fraction as a whole percentage, and never rounds it to
// 0% or 100%.
func wholePercent(share float64) string {
	percent := int(math.Round(share * 100))
	switch {
	case percent == 0 && share > 0:
		return "<1%"
	case percent == 100 && share < 1:
		return ">99%"
	}
	return strconv.Itoa(percent) + "%"
}
