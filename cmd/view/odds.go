package view

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/roll/dice"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// percent never rounds a chance to impossible or to certain.
func percent(p float64) string {
	const exact = 1e-13
	switch {
	case p > 0 && p < 0.00005:
		return "<0.01%"
	case p > 0.99995 && p < 1-exact:
		return ">99.99%"
	}
	return strconv.FormatFloat(p*100, 'f', 2, 64) + "%"
}

// percentColumn is percent, aligned to the right.
func percentColumn(p float64) string { return fmt.Sprintf("%7s", percent(p)) }

func (p *Page) odds(o *roll.Odds) {
	var rows [][]cell
	for _, c := range o.Rolls {
		terms := modifierTerms([]span{normal.of("d20")}, c.Modifiers)
		if c.DC != nil {
			terms = append(terms, normal.f("against DC %d:", *c.DC), strong.of(percent(*c.Success)))
		}
		if why := edge(c.Terms); why != "" {
			terms = append(terms, wary.of("("+why+")"))
		}
		rows = append(rows, []cell{{strong.of(clip(c.Who, 24))}, {faint.of(names.Words(c.For))}, joined(terms, " ")})
	}
	p.table(0, rows)
	switch {
	case o.MeanDamage != nil:
		p.line(0, normal.of("hit "), won.of(percent(o.Success)), normal.of("   crisis "), strong.of(percent(*o.Crisis)),
			normal.of("   death "), strong.of(percent(*o.Death)), normal.of("   mean damage "), strong.f("%.2f", *o.MeanDamage))
		p.chart("damage", o.Distribution)
	case len(o.Rolls) > 0 && o.Rolls[0].DC != nil || o.Mean == nil:
		p.line(0, normal.of("success "), won.of(percent(o.Success)))
	}
	if o.Mean != nil {
		p.line(0, normal.of("mean "), strong.f("%.2f", *o.Mean))
		p.chart("total", o.Distribution)
	}
}

// chart draws a distribution. A long one is grouped, with each thin tail in one row.
func (p *Page) chart(title string, d dice.Dist) {
	const mostRows, longest = 40, 40
	var groups []dice.Dist
	if len(d) > mostRows {
		low, high := tail(d, 0, 1), len(d)-tail(d, len(d)-1, -1)
		groups = append(groups, d[:low])
		step := (d[high-1].Value-d[low].Value)/(mostRows-2) + 1
		for start, i := low, low; i <= high; i++ {
			if i == high || (d[i].Value-d[low].Value)/step != (d[start].Value-d[low].Value)/step {
				groups, start = append(groups, d[start:i]), i
			}
		}
		groups = append(groups, d[high:])
	}
	for i := 0; len(d) <= mostRows && i < len(d); i++ {
		groups = append(groups, d[i:i+1])
	}
	tallest, atLeast := 0.0, make([]float64, len(groups)+1)
	for i := len(groups) - 1; i >= 0; i-- {
		tallest, atLeast[i] = max(tallest, groups[i].Chance()), atLeast[i+1]+groups[i].Chance()
	}
	rows := [][]cell{header(title, " chance", "or more", "")}
	for i, g := range groups {
		if len(g) == 0 {
			continue
		}
		label := strconv.Itoa(g[0].Value)
		if len(g) > 1 {
			label += " to " + strconv.Itoa(g[len(g)-1].Value)
		}
		rows = append(rows, append(plainRow(label, percentColumn(g.Chance()), percentColumn(atLeast[i])),
			cell{accent.of(strings.Repeat("█", int(math.Round(g.Chance()/tallest*longest))))}))
	}
	p.table(2, rows)
}

// tail counts the rows from one end that are together too unlikely to draw.
func tail(d dice.Dist, from, step int) (rows int) {
	for sum := d[from].Probability; sum < 0.0005; rows++ {
		from += step
		sum += d[from].Probability
	}
	return rows
}

// Choice is the odds of one way to make an attack.
type Choice struct {
	At   rules.Part  `json:"at"`
	Mode *rules.Mode `json:"mode"`
	Odds *roll.Odds  `json:"odds"`
}

// Comparison is the odds of several ways to make an attack.
type Comparison struct {
	*Report
	Choices []Choice `json:"choices"`
}

func (c *Comparison) Text(p *Page) {
	rows := [][]cell{header("aim", "    hit", " crisis", "  death", "mean damage")}
	for _, choice := range c.Choices {
		aim, o := choice.At.Words(), choice.Odds
		if choice.Mode != nil {
			aim += ", " + choice.Mode.String()
		}
		rows = append(rows, plainRow(aim, percentColumn(o.Success), percentColumn(*o.Crisis),
			percentColumn(*o.Death), fmt.Sprintf("%11.2f", *o.MeanDamage)))
	}
	p.table(0, rows)
	c.footer(p)
}
