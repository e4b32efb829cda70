package view

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"jasci/roll/dice"
)

const (
	mostChartRows = 40
	longestBar    = 40
	thinTail      = 0.0005 // a probability below this is too small for its own bar in a chart
)

// chart draws a probability distribution as a bar chart.
func (p *Page) chart(title string, d dice.Dist) {
	groups := chartGroups(d)
	tallest := 0.0
	atLeast := make([]float64, len(groups)+1)
	for i, group := range slices.Backward(groups) {
		tallest = max(tallest, group.Chance())
		atLeast[i] = atLeast[i+1] + group.Chance()
	}
	rows := [][]cell{header(title, " chance", "or more", "")}
	for i, group := range groups {
		row := plainRow(groupLabel(group), percentColumn(group.Chance()), percentColumn(atLeast[i]))
		rows = append(rows, append(row, chartBar(group.Chance()/tallest)))
	}
	p.table(2, rows)
}

func chartBar(share float64) cell {
	return cell{accent.of(strings.Repeat("█", int(math.Round(share*longestBar))))}
}

func groupLabel(group dice.Dist) string {
	label := strconv.Itoa(group[0].Value)
	if len(group) > 1 {
		label += " to " + strconv.Itoa(group[len(group)-1].Value)
	}
	return label
}

// chartGroups splits a distribution into the rows of a bar chart. A long
// distribution is grouped into equal ranges, with the very unlikely outcomes at
// each end in one row.
func chartGroups(d dice.Dist) []dice.Dist {
	if len(d) <= mostChartRows {
		return slices.Collect(slices.Chunk(d, 1))
	}
	low := tailLength(slices.All(d))
	high := len(d) - tailLength(slices.Backward(d))
	step := (d[high-1].Value-d[low].Value)/(mostChartRows-2) + 1
	rangeOf := func(i int) int { return (d[i].Value - d[low].Value) / step }
	groups := []dice.Dist{d[:low]}
	start := low
	for i := low; i <= high; i++ {
		if i == high || rangeOf(i) != rangeOf(start) {
			groups = append(groups, d[start:i])
			start = i
		}
	}
	groups = append(groups, d[high:])
	return slices.DeleteFunc(groups, func(group dice.Dist) bool { return len(group) == 0 })
}

// tailLength counts the leading outcomes whose combined chance is too small to
// draw.
func tailLength(outcomes iter.Seq2[int, dice.Outcome]) int {
	length := 0
	chance := 0.0
	for _, outcome := range outcomes {
		chance += outcome.Probability
		if chance >= thinTail {
			break
		}
		length++
	}
	return length
}
