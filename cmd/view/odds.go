package view

import (
	"fmt"
	"strconv"

	"jasci/roll"
	"jasci/sheet/names"
)

// percent formats a probability to two decimal places, and never rounds it to
// 0% or 100%.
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

// percentColumn formats a probability as a right-aligned percentage.
func percentColumn(p float64) string { return fmt.Sprintf("%7s", percent(p)) }

func (p *Page) odds(o *roll.Odds) {
	rows := make([][]cell, len(o.Rolls))
	for i, c := range o.Rolls {
		rows[i] = []cell{{strong.of(clip(c.Who, longestName))}, {faint.of(names.Words(c.For))}, chanceTerms(c)}
	}
	p.table(0, rows)
	if o.MeanDamage != nil {
		p.attackOdds(o)
		return
	}
	hasDC := len(o.Rolls) > 0 && o.Rolls[0].DC != nil
	title := "total"
	if o.IsCount {
		title = "successes"
	}
	if hasDC || o.HasGoal || o.Mean == nil {
		p.line(0, normal.of("success "), won.of(percent(o.Success)))
	}
	if o.Mean != nil {
		p.line(0, normal.of("mean "), strong.f("%.2f", *o.Mean))
		p.chart(title, o.Distribution)
	}
}

func chanceTerms(c roll.Chance) cell {
	terms := modifierTerms(normal.of("d20"), c.Modifiers)
	if c.DC != nil {
		terms = append(terms, normal.f("against DC %d:", *c.DC), strong.of(percent(*c.Success)))
	} else if c.Success != nil {
		terms = append(terms, normal.of("wins:"), strong.of(percent(*c.Success)))
	}
	if why := advantageWords(c.Terms); why != "" {
		terms = append(terms, wary.of("("+why+")"))
	}
	return joined(terms, " ")
}

func (p *Page) attackOdds(o *roll.Odds) {
	p.line(0,
		normal.of("hit "), won.of(percent(o.Success)),
		normal.of("   crisis "), strong.of(percent(*o.Crisis)),
		normal.of("   death "), strong.of(percent(*o.Death)),
		normal.of("   mean damage "), strong.f("%.2f", *o.MeanDamage),
	)
	p.chart("damage", o.Distribution)
	p.alsoCaught(o)
}

func (p *Page) alsoCaught(o *roll.Odds) {
	p.listed("it would also catch: ", names.By(o.Splashed, func(s roll.Subject) string { return s.Who }))
}

// Comparison is the odds of several ways to make an attack.
type Comparison struct {
	*Report
	Choices []roll.Choice `json:"choices"`
}

func (c *Comparison) Text(p *Page) {
	rows := [][]cell{header("aim", "    hit", " crisis", "  death", "mean damage")}
	for _, choice := range c.Choices {
		o := choice.Odds
		aim := choice.At.Words()
		if choice.Mode != nil {
			aim += ", " + choice.Mode.String()
		}
		rows = append(rows, plainRow(aim, percentColumn(o.Success), percentColumn(*o.Crisis),
			percentColumn(*o.Death), fmt.Sprintf("%11.2f", *o.MeanDamage)))
	}
	p.table(0, rows)
	p.alsoCaught(c.Odds)
	c.footer(p)
}
