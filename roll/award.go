package roll

import (
	"strconv"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Limits on one award.
const (
	maxAward   = 1_000_000_000
	maxEnemies = 1000
)

// Award is XP as the GM gives it: a number, a deed, or enemies beaten.
type Award struct {
	points  int
	deed    *rules.Deed
	enemies int
	rating  rules.Rating // of each enemy
}

// ParseAward reads 150, easy, or 3xCR2. A rating may be 0.5 or 1/2.
func ParseAward(text string) (Award, error) {
	if deed, err := rules.Deeds.Parse(text); err == nil {
		return Award{deed: &deed}, nil
	}
	if points, err := strconv.Atoi(text); err == nil && points >= 0 && points <= maxAward {
		return Award{points: points}, nil
	}
	if award, ok := parseEnemies(text); ok {
		return award, nil
	}
	return Award{}, fault.New(fault.Usage, "%q is not an amount of XP", names.Clip(text)).
		Try("give a number up to %d, easy, medium, hard, or enemies such as 3xCR2 (up to %dxCR%d)",
			maxAward, maxEnemies, rules.MaxRating)
}

func parseEnemies(text string) (Award, bool) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	count, ratingText, _ := strings.Cut(text, "cr")
	rating, ok := rules.ParseRating(ratingText)
	if !ok {
		return Award{}, false
	}
	if count == "" {
		return Award{enemies: 1, rating: rating}, true
	}
	enemies, err := strconv.Atoi(strings.TrimRight(count, "x×*"))
	if err != nil || enemies < 1 || enemies > maxEnemies {
		return Award{}, false
	}
	return Award{enemies: enemies, rating: rating}, true
}

// each returns the XP for each of a party.
func (a Award) each(tables *rules.Tables, party []*sheet.Character) int {
	switch {
	case a.deed != nil:
		return tables.Deed[*a.deed]
	case a.enemies == 0:
		return a.points
	}
	return fightXP(a.threat(), party)
}

// threat is the enemies' ratings in all, and half as much again if they are several.
func (a Award) threat() int {
	total := a.rating.Top * a.enemies
	if a.enemies > 1 {
		return rounded(3*total, 2*a.rating.Bottom)
	}
	return rounded(total, a.rating.Bottom)
}

// fightXP is the author's formula. It works in hundredths and percent, so that
// halves are exact.
func fightXP(threat int, party []*sheet.Character) int {
	hundredths := 396*threat*threat + 100_00
	if threat < 1 {
		hundredths = 25_00
	}
	levels := 0
	for _, c := range party {
		levels += c.Level
	}
	overMeanLevelBy := func(margin int) bool { return (threat-margin)*len(party) > levels }
	percent := 100
	if overMeanLevelBy(8) {
		percent = 150
	} else if overMeanLevelBy(3) {
		percent = 125
	}
	return rounded(hundredths*percent, 100*100*len(party))
}

// rounded divides, and rounds halves up.
func rounded(top, bottom int) int { return (2*top + bottom) / (2 * bottom) }
