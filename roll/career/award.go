package career

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"

	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// The most XP, and the most beaten enemies, in one XP award.
const (
	maxAward   = 1_000_000_000
	maxEnemies = 1000
)

// Award is XP as the GM gives it: a number, a feat's difficulty such as "hard",
// or a list of beaten enemies.
type Award struct {
	points  int
	deed    *rules.Deed
	enemies []enemies
}

// enemies is a group of enemies with the same challenge rating.
type enemies struct {
	count  int
	rating rules.Rating
}

// ParseAward parses an XP award such as 150, easy, 3xCR2 or 4xCR1,2xCR1/2. A
// challenge rating (CR) may be written 0.5 or 1/2.
func ParseAward(text string) (Award, error) {
	if deed, err := rules.Deeds.Parse(text); err == nil {
		return Award{deed: &deed}, nil
	}
	if names.IsDigits(strings.TrimPrefix(text, "+")) {
		points, err := names.Number(text, 0, maxAward)
		return Award{points: points}, err
	}
	award, err := parseEnemies(text)
	if err == nil || fault.Is(err, fault.Limit) {
		return award, err
	}
	return Award{}, fault.New(fault.Usage, "%q is not an amount of XP", names.Clip(text)).
		Try("give a number, easy, medium, hard, or enemies such as 3xCR2,CR1/2")
}

func parseEnemies(text string) (Award, error) {
	var award Award
	total := 0
	for entry := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(text, " ", "")), ",") {
		countText, ratingText, _ := strings.Cut(entry, "cr")
		rating, err := rules.ParseTypedRating(ratingText)
		if err != nil {
			return Award{}, err
		}
		count, err := names.Number(strings.TrimRight(cmp.Or(countText, "1"), "x×*"), 1, maxEnemies)
		if err != nil {
			return Award{}, err
		}
		total += count
		award.enemies = append(award.enemies, enemies{count, rating})
	}
	if total > maxEnemies {
		return Award{}, fault.New(fault.Limit, "%d enemies are past the limit of %d", total, maxEnemies).
			Try("give the award in parts")
	}
	return award, nil
}

// AwardFor returns the XP award for beating the given characters, as text such
// as "3xCR2", or "" if none of them has a challenge rating.
func AwardFor(beaten []*sheet.Character) string {
	var ratings []string
	counts := map[string]int{}
	for _, c := range beaten {
		if !c.Rating.Given() {
			continue
		}
		rating := c.Rating.String()
		if counts[rating] == 0 {
			ratings = append(ratings, rating)
		}
		counts[rating]++
	}
	for i, rating := range ratings {
		ratings[i] = strconv.Itoa(counts[rating]) + "xCR" + rating
	}
	return strings.Join(ratings, ",")
}

// xpForEach returns the XP that an award gives to each member of a party.
func (a Award) xpForEach(tables *rules.Tables, party []*sheet.Character) int {
	switch {
	case a.deed != nil:
		return tables.Deed[*a.deed]
	case a.enemies == nil:
		return a.points
	}
	return fightXP(a.threat(), party)
}

// threat returns the sum of the beaten enemies' challenge ratings, times 1.5 if
// there are several enemies, rounded.
func (a Award) threat() int {
	total := new(big.Rat)
	for _, some := range a.enemies {
		total.Add(total, big.NewRat(int64(some.count*some.rating.Top), int64(some.rating.Bottom)))
	}
	if len(a.enemies) > 1 || a.enemies[0].count > 1 {
		total.Mul(total, big.NewRat(3, 2))
	}
	total.Add(total, big.NewRat(1, 2)) // add a half, so that the truncating division below rounds to nearest
	return int(new(big.Int).Quo(total.Num(), total.Denom()).Int64())
}

// fightXP returns each character's XP for a fight, by the game author's
// formula. It computes in whole hundredths, so that an exact half always rounds
// up.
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
