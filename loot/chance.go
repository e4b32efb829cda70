package loot

import (
	"math"
	"strconv"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// ratio is a probability as a count of winning faces on a die, such as 30 of a
// d100's 100.
type ratio struct{ faces, sides int }

func (r ratio) value() float64 { return float64(r.faces) / float64(max(1, r.sides)) }

// comesUp rolls a die, and reports whether an event with this probability
// happens. A chance of 0% or 100% needs no roll.
func (r ratio) comesUp(source *dice.Source) bool {
	if r.faces == 0 || r.faces == r.sides {
		return r.faces > 0
	}
	return source.Roll(r.sides) <= r.faces
}

// ratioOf turns a probability into a count of winning faces on a die. The die
// is a d100, unless the probability needs more sides.
func ratioOf(chance float64) ratio {
	const finest = 100_000_000
	r := ratio{int(math.Round(chance * finest)), finest}
	for r.sides > 100 && r.faces%10 == 0 {
		r = ratio{r.faces / 10, r.sides / 10}
	}
	return r
}

// chanceStyle has the clues to whether a bare number in a table's chance column
// is a percentage or a fraction of 1.
type chanceStyle struct {
	inPercent bool // the column's heading says that its numbers are percentages
	overOne   bool // some of the column's numbers are over 1
	hasSigns  bool
}

func (l *Layout) chanceStyle() chanceStyle {
	if !l.has(AsChance) {
		return chanceStyle{}
	}
	column := l.at[AsChance]
	return chanceStyle{
		inPercent: isPercentHeading(l.Columns[column].Heading),
		hasSigns:  l.anyCell(column, func(cell string) bool { return strings.Contains(cell, "%") }),
		overOne: l.anyCell(column, func(cell string) bool {
			value, isNumber := decimal(cell)
			return isNumber && value > 1
		}),
	}
}

// chance reads the row's chance: 90%, 0.9, 90 among other percentages, or 1/6.
func (b *builder) chance() ratio {
	text := b.cell(AsChance)
	if fraction, isFraction := parseFraction(text); isFraction {
		return fraction
	}
	if percent, hasSign := strings.CutSuffix(text, "%"); hasSign {
		return ratioOf(b.numberIn(AsChance, strings.TrimSpace(percent), 0, 100) / 100)
	}
	value := b.number(AsChance, 0, 100)
	style := b.chances
	isFractionAmongPercents := value > 0 && value < 1 && style.overOne && !style.inPercent
	isOneAmongSigns := value == 1 && style.hasSigns && !style.overOne && !style.inPercent
	isFractionUnderPercent := value > 0 && value < 1 && style.inPercent && !style.overOne
	if isFractionAmongPercents || isOneAmongSigns || isFractionUnderPercent {
		b.fail(AsChance, "%q could be a percentage or a share of 1", names.Clip(text)).Try("write it with a %% sign")
	}
	if style.inPercent || style.overOne {
		return ratioOf(value / 100)
	}
	return ratioOf(value)
}

func parseFraction(text string) (ratio, bool) {
	top, bottom, _ := strings.Cut(strings.Replace(text, " in ", "/", 1), "/")
	faces, err := strconv.Atoi(strings.TrimSpace(top))
	if err != nil {
		return ratio{}, false
	}
	sides, err := strconv.Atoi(strings.TrimSpace(bottom))
	return ratio{faces, sides}, err == nil && faces >= 0 && faces <= sides && sides >= 1 && sides <= dice.MaxSides
}
