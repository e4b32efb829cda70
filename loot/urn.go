package loot

import (
	"math"
	"slices"
	"sort"

	"jasci/roll/dice"
	"jasci/sheet/fault"
)

// Urn is a random table made ready to roll on, with only the rows that can come
// up.
type Urn struct {
	die     *dice.Expr // the die that picks a row; nil if rows are picked by weight
	bonus   int        // a number added to each roll of the die
	claims  []claim    // each row with the range of die totals that picks it, lowest first
	isLoose bool       // the rows' ranges of die totals may have gaps and overlaps
	chances []*Row     // the rows with a percentage chance, each of which is rolled for separately
	shares  *Urn       // picks exactly one of the rows with percentage chances, if those add up to 100%

	knownDice map[*Row]*rowDice
	thrown    int // how many dice have been rolled for the text and quantities of picked rows
	layout    *Layout
}

// AnyRoll stands in for a searcher's Investigation total. It is high enough to
// meet every loot row's minimum roll.
const AnyRoll = math.MaxInt

// Urn prepares a table for rolling, without the rows whose min_roll is above
// the searcher's Investigation total.
func (place *Location) Urn(total int) *Urn {
	u := &Urn{layout: place.Layout, knownDice: map[*Row]*rowDice{}}
	var weighted []*Row
	allInReach := true
	for i := range place.Rows {
		switch row := &place.Rows[i]; {
		case row.MinRoll != nil && total < *row.MinRoll:
			allInReach = false
		case row.Chance > 0:
			u.chances = append(u.chances, row)
		case row.Weight > 0:
			weighted = append(weighted, row)
		}
	}
	if place.Die != nil && allInReach {
		u.die = place.Die
		u.claims = place.claims()
		u.isLoose = place.Layout.isLoose
		return u
	}
	u.claims = claimsByWeight(weighted, func(row *Row) float64 { return row.Weight })
	if len(weighted) == 0 && makeOneWhole(u.chances) {
		u.shares = &Urn{claims: claimsByWeight(u.chances, func(row *Row) float64 { return 100 * row.Chance })}
	}
	return u
}

// makeOneWhole reports whether the chances of some rows add up to between 99% and 101%.
func makeOneWhole(rows []*Row) bool {
	const leeway = 0.01 + 1e-9
	sum := 0.0
	for _, row := range rows {
		sum += row.Chance
	}
	return math.Abs(sum-1) <= leeway
}

// AddBonus adds a number to each roll of the die. It refuses a table where the total could fall between two rows.
func (u *Urn) AddBonus(bonus int) error {
	if bonus == 0 {
		return nil
	}
	if u.die == nil {
		return fault.New(fault.Usage, "the table has no die to add a bonus to").Try(`give its rows faces, as in "1-3: rain"`)
	}
	next := u.claims[0].low
	for _, c := range u.claims {
		if c.low > next {
			return fault.New(fault.Usage, "with a bonus the total could be %d, which no row has", next).Try("leave out --bonus")
		}
		next = max(next, c.high+1)
	}
	u.bonus = bonus
	return nil
}

// claimsByWeight gives each weighted row a range of faces on one die, in
// proportion to its weight. Whole weights are not scaled up, so weights of 1, 2
// and 3 make a d6.
func claimsByWeight(rows []*Row, weight func(*Row) float64) (claims []claim) {
	parts := func(row *Row) int { return max(1, int(math.Round(weight(row)*weightParts))) }
	unit := weightParts
	for _, row := range rows {
		for parts(row)%unit != 0 {
			unit /= 10
		}
	}
	sides := 0
	for _, row := range rows {
		faces := faceRange{sides + 1, sides + parts(row)/unit}
		claims = append(claims, claim{faces, row})
		sides = faces.high
	}
	return claims
}

// Draw rolls the table's die, and returns the row that comes up and the number
// rolled. Overlapping ranges give several rows. A table whose rows all have
// percentage chances gives none: see TryChances.
func (u *Urn) Draw(source *dice.Source) (rows []*Row, rolled int) {
	last := len(u.claims) - 1
	switch {
	case last < 0:
		return nil, 0
	case u.isLoose:
		return u.drawLoosely(source)
	case u.die != nil:
		rolled = u.die.Roll(source) + u.bonus
	default:
		rolled = source.Roll(u.claims[last].high)
	}
	i := sort.Search(last, func(i int) bool { return u.claims[i].high >= rolled })
	return []*Row{u.claims[i].row}, rolled
}

func (u *Urn) drawLoosely(source *dice.Source) (rows []*Row, rolled int) {
	for rows == nil {
		rolled = u.die.Roll(source) + u.bonus
		face := rolled
		if u.bonus != 0 {
			top := slices.MaxFunc(u.claims, func(a, b claim) int { return a.high - b.high }).high
			face = min(max(rolled, u.claims[0].low), top)
		}
		for _, c := range u.claims {
			if c.low <= face && face <= c.high {
				rows = append(rows, c.row)
			}
		}
	}
	return rows, rolled
}

// TryChances rolls separately for each row that has a percentage chance, and
// returns the rows that come up.
func (u *Urn) TryChances(source *dice.Source) []*Row {
	var found []*Row
	for _, row := range u.chances {
		if row.chance.comesUp(source) {
			found = append(found, row)
		}
	}
	return found
}

// Size returns the most rows that one roll on the table can involve, counting
// each row that is rolled for separately by its percentage chance.
func (u *Urn) Size() int {
	switch {
	case u.shares != nil:
		return 1
	case u.isLoose:
		return 1 + len(u.chances) + len(u.claims)
	}
	return 1 + len(u.chances)
}
