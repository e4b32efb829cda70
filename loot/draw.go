package loot

import (
	"math"
	"slices"

	"jasci/roll/dice"
)

// Urn is the rows of a location that can come up, ready to draw from.
type Urn struct {
	die     *dice.Expr // whose faces give the rows; nil if their weights do
	sides   int        // the sum of those weights
	rows    []*Row
	highest []int   // the highest total that gives each of the rows
	chances []*Row  // those that are tried on their own
	loose   []claim // in place of the rows, where faces may have gaps and overlaps

	wordings map[*Row]*wording
	thrown   int // dice, in its results
	layout   *Layout
}

// AnyRoll is a total that meets every min_roll.
const AnyRoll = math.MaxInt

// Urn returns the rows that an Investigation total can find.
func (place *Location) Urn(total int) *Urn {
	u := &Urn{layout: place.Layout, wordings: map[*Row]*wording{}}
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
		u.fillByFaces(place)
	} else {
		u.fillByWeights(weighted)
	}
	return u
}

func (u *Urn) fillByFaces(place *Location) {
	u.die = place.Die
	if place.Layout.isLoose {
		u.loose = place.claims()
		return
	}
	for _, c := range place.claims() {
		u.rows = append(u.rows, c.row)
		u.highest = append(u.highest, c.high)
	}
}

// fillByWeights leaves whole weights as they are, so that a draw is a plain die.
func (u *Urn) fillByWeights(rows []*Row) {
	parts := func(row *Row) int { return max(1, int(math.Round(row.Weight*weightParts))) }
	unit := weightParts
	for _, row := range rows {
		for parts(row)%unit != 0 {
			unit /= 10
		}
	}
	u.rows = rows
	for _, row := range rows {
		u.sides += parts(row) / unit
		u.highest = append(u.highest, u.sides)
	}
}

// Draw picks a row, or each that has the face, and returns them with what was rolled. There
// is none if every row has a chance.
func (u *Urn) Draw(source *dice.Source) (rows []*Row, rolled int) {
	switch {
	case u.loose != nil:
		return u.drawLoosely(source)
	case len(u.rows) == 0:
		return nil, 0
	case u.die != nil:
		rolled = u.die.Roll(source)
	default:
		rolled = source.Roll(u.sides)
	}
	i, _ := slices.BinarySearch(u.highest, rolled)
	i = min(i, len(u.rows)-1)
	return u.rows[i : i+1], rolled
}

func (u *Urn) drawLoosely(source *dice.Source) (rows []*Row, rolled int) {
	for rows == nil {
		rolled = u.die.Roll(source)
		for _, c := range u.loose {
			if c.low <= rolled && rolled <= c.high {
				rows = append(rows, c.row)
			}
		}
	}
	return rows, rolled
}

// TryChances tries each row that has a chance, and returns those that come up.
func (u *Urn) TryChances(source *dice.Source) []*Row {
	var found []*Row
	for _, row := range u.chances {
		if row.chance.comesUp(source) {
			found = append(found, row)
		}
	}
	return found
}

// Size returns how many rows one Roll can give, or has to try.
func (u *Urn) Size() int { return 1 + len(u.chances) + len(u.loose) }
