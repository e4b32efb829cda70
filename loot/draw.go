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
	highest []int  // the highest total that gives each of the rows
	chances []*Row // those that are tried on their own
}

// AnyRoll is a total that meets every min_roll.
const AnyRoll = math.MaxInt

// Urn returns the rows that an Investigation total can find.
func (place *Location) Urn(total int) *Urn {
	u := &Urn{}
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

// Draw picks one row, and returns it with what was rolled. It is nil if every row has a chance.
func (u *Urn) Draw(source *dice.Source) (row *Row, rolled int) {
	switch {
	case len(u.rows) == 0:
		return nil, 0
	case u.die != nil:
		rolled = u.die.Roll(source)
	default:
		rolled = source.Roll(u.sides)
	}
	i, _ := slices.BinarySearch(u.highest, rolled)
	return u.rows[min(i, len(u.rows)-1)], rolled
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

// Result is a row that has come up on a table.
type Result struct {
	Text string `json:"text"`

	Row    *Row `json:"-"`
	Rolled int  `json:"-"` // to draw it
}

// Roll rolls once on the table: one draw, and a try at each chance.
func (u *Urn) Roll(source *dice.Source) []Result {
	var results []Result
	if row, rolled := u.Draw(source); row != nil {
		results = append(results, Result{Text: row.Text, Row: row, Rolled: rolled})
	}
	for _, row := range u.TryChances(source) {
		results = append(results, Result{Text: row.Text, Row: row})
	}
	return results
}

// Size returns how many rows one Roll can give, or has to try.
func (u *Urn) Size() int { return 1 + len(u.chances) }
