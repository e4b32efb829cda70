package loot

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"
	"sync"

	"jasci/roll/dice"
	"jasci/sheet/fault"
)

// claim pairs a range of a die's faces with the table row that comes up on
// those faces.
type claim struct {
	faceRange
	row *Row
}

// claims returns each range of die faces in a table with its row, lowest range
// first.
func (place *Location) claims() []claim {
	var claims []claim
	for i := range place.Rows {
		for _, faces := range place.Rows[i].faces {
			claims = append(claims, claim{faces, &place.Rows[i]})
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(a.low, b.low) })
	return claims
}

// chooseDie picks the die to roll for a table whose rows list die faces.
// Working out a die's odds can be slow, so the faces are checked against the
// die only when the table is used.
func (b *builder) chooseDie(place *Location) {
	claims := place.claims()
	if len(claims) == 0 {
		return
	}
	place.Die = b.layout.dieFor(claims)
	if place.Die == nil {
		b.failAt(claims[0].row.line, b.layout.facesRole(), "the faces do not say which die gives them").
			Try("put the die in the heading, such as 2d6 or d20")
		return
	}
	place.check = sync.OnceValue(place.layOutFaces)
}

// layOutFaces checks that a table's rows cover the faces of its die, and
// weights each row by how likely its faces are.
func (place *Location) layOutFaces() error {
	var calc dice.Calc
	totals := calc.Of(place.Die)
	if err := calc.Err(); err != nil {
		return place.badFaces(place.Layout.grid.header.line, "%s", err).Try("use a simpler die, or weights")
	}
	if place.Layout.isLoose {
		place.weigh(totals)
		return place.checkOftenCovered(totals)
	}
	reach := place.reach(totals)
	for i := range place.Rows {
		row := &place.Rows[i]
		var faces []faceRange
		for _, written := range row.faces {
			faces = append(faces, written.fitTo(totals)...)
		}
		row.faces = faces
	}
	place.weigh(totals)
	return place.checkCovered(totals, reach)
}

// reach returns the lowest and highest roll that a table's rows may list. This
// is normally the range of the table's die. A heading with a bonus, such as
// 2d6+CHA, removes both limits. An open-ended row, such as 21+, removes the
// limit at that end.
func (place *Location) reach(totals dice.Dist) faceRange {
	if place.Layout.die.modifier != "" {
		return faceRange{downward, upward}
	}
	reach := faceRange{totals[0].Value, totals[len(totals)-1].Value}
	for _, c := range place.claims() {
		if c.low == downward {
			reach.low = downward
		}
		if c.high == upward {
			reach.high = upward
		}
	}
	return reach
}

func (place *Location) badFaces(line int, format string, args ...any) *fault.Error {
	return place.Layout.badCell(line, place.Layout.facesRole(), format, args...)
}

// dieFor returns the die that a table's heading names, or else the die that the
// rows' numbers imply (a d20 for 1 to 20), or nil.
func (l *Layout) dieFor(claims []claim) *dice.Expr {
	die := l.die.Expr
	if die == nil {
		ranges := make([]faceRange, len(claims))
		for i, c := range claims {
			ranges[i] = c.faceRange
		}
		return impliedDie(ranges)
	}
	if digits := dice.Digits(die.Bound()); digits != nil && die.Dice() == 1 && claims[0].low > 10 && !l.isLoose {
		return digits
	}
	return die
}

// impliedDie guesses the die from a table's ranges of faces, such as 2d6 for 2
// to 12, or returns nil. An open-ended range such as 19+ could fit any size of
// die, so then only 2d6 and 3d6 are guessed.
func impliedDie(ranges []faceRange) *dice.Expr {
	all := faceRange{upward, 1}
	hasZero := false
	isOpen := false
	for _, faces := range ranges {
		if faces.low == downward {
			faces.low = faces.high
			isOpen = true
		}
		if faces.high == upward {
			faces.high = faces.low
			isOpen = true
		}
		all.low = min(all.low, faces.low)
		all.high = max(all.high, faces.low, faces.high)
		hasZero = hasZero || faces.low == 0 || faces.high == 0
	}
	switch {
	case all == faceRange{2, 12}:
		return dice.Must("2d6")
	case all == faceRange{3, 18}:
		return dice.Must("3d6")
	case isOpen:
		return nil
	case all == faceRange{11, 66}:
		return dice.Digits(66)
	case all.low < 0 || all.low > 1 || all.high > dice.MaxOutcomes:
		return nil
	}
	sides := all.high
	if hasZero { // a face written 0 or 00 is the 10 of a d10 or the 100 of a d100
		for sides = 10; sides < all.high; {
			sides *= 10
		}
	}
	return dice.Must("d%d", sides)
}

// fitTo adapts a range of faces to the die that is rolled: on a d20, 19+
// becomes 19-20. It reads 0 as 10 on a d10, and 00 as 100 on a d100.
func (r faceRange) fitTo(totals dice.Dist) []faceRange {
	top := totals[len(totals)-1].Value
	zeroIsTop := totals[0].Value == 1 && (top == 10 || top == 100 || top == 1000) && r.low >= 0
	switch {
	case r.high == upward:
		return []faceRange{{r.low, max(r.low, top)}}
	case r.low == downward:
		return []faceRange{{min(r.high, totals[0].Value), r.high}}
	case !zeroIsTop || r.low > 0 && r.high > 0:
		return []faceRange{r}
	case r.low > 0:
		return []faceRange{{r.low, top}}
	case r.high > 0:
		return []faceRange{{1, r.high}, {top, top}}
	}
	return []faceRange{{top, top}}
}

// totalsIn returns those of a die's possible totals that lie within this range
// of faces.
func (r faceRange) totalsIn(totals dice.Dist) dice.Dist {
	first := sort.Search(len(totals), func(i int) bool { return totals[i].Value >= r.low })
	end := sort.Search(len(totals), func(i int) bool { return totals[i].Value > r.high })
	return totals[first:max(first, end)]
}

// weigh sets each row's weight in proportion to its chance on the table's die.
// The die's rarest total weighs 1.
//
// Cumulative chances keep this fast even when many rows' ranges overlap, as
// they may in a Foundry VTT table.
func (place *Location) weigh(totals dice.Dist) {
	rarest := slices.MinFunc(totals, func(a, b dice.Outcome) int { return cmp.Compare(a.Probability, b.Probability) })
	unit := max(rarest.Probability, 1.0/MaxWeight)
	upTo := make(dice.Dist, len(totals)) // each total, with the chance of rolling that total or less
	sum := 0.0
	for i, total := range totals {
		sum += total.Probability
		upTo[i] = dice.Outcome{Value: total.Value, Probability: sum}
	}
	chanceUpTo := func(face int) float64 {
		if below := (faceRange{downward, face}).totalsIn(upTo); len(below) > 0 {
			return below[len(below)-1].Probability
		}
		return 0
	}
	for _, c := range place.claims() {
		weight := c.row.Weight + max(0, chanceUpTo(c.high)-chanceUpTo(c.low-1))/unit
		c.row.Weight = math.Round(weight*weightParts) / weightParts
	}
}

// checkOftenCovered refuses a Foundry VTT table whose rows cover under 1% of
// its die's rolls, since a roll that hits no row is rolled again.
func (place *Location) checkOftenCovered(totals dice.Dist) error {
	const leastChance = 0.01
	chance := 0.0
	next := downward
	for _, c := range place.claims() {
		chance += faceRange{max(c.low, next), c.high}.totalsIn(totals).Chance()
		next = max(next, c.high+1)
	}
	if chance < leastChance {
		return place.badFaces(place.Rows[0].line, "%s would hardly ever give a row", place.Die).Try("correct the die")
	}
	return nil
}

// checkCovered refuses a table unless each total of its die picks exactly one
// row.
func (place *Location) checkCovered(totals dice.Dist, reach faceRange) error {
	var previous claim
	for _, c := range place.claims() {
		switch {
		case c.low > c.high || c.low < reach.low || c.high > reach.high:
			return place.badFaces(c.row.line, "%s is not among the faces of %s", c.row.Faces, place.Die)
		case previous.row != nil && c.low <= previous.high:
			return place.badFaces(c.row.line, "%s overlaps the %s of row %d", c.row.Faces, previous.row.Faces, previous.row.line).
				Try("give each face to one row")
		case len(totals) > 0 && totals[0].Value < c.low:
			return place.gap(c.row.line, totals[0].Value, c.low-1)
		}
		totals = totals[len(c.totalsIn(totals)):]
		previous = c
	}
	if len(totals) > 0 {
		return place.gap(previous.row.line, totals[0].Value, totals[len(totals)-1].Value)
	}
	return nil
}

func (place *Location) gap(line, low, high int) error {
	faces := strconv.Itoa(low)
	if high > low {
		faces += "-" + strconv.Itoa(high)
	}
	return place.badFaces(line, "there is a gap: no row has %s", faces).Try(`add a row for it, such as "nothing"`)
}

// checkQuantitiesAreNotFaces refuses a table whose min and max columns read
// like 1-10, 11-20, since those could be a die's faces as well as quantities.
func (b *builder) checkQuantitiesAreNotFaces(place *Location) {
	if !b.layout.has(AsMost) || b.layout.has(AsWeight) || b.layout.has(AsChance) || b.layout.hasFaces() {
		return
	}
	next := 1
	for _, row := range place.Rows {
		most := row.Quantity.Bound()
		if most < next || row.Quantity.String() != dice.Between(next, most).String() {
			return
		}
		next = most + 1
	}
	last := next - 1
	isLargeDie := len(place.Rows) > 1 && (last == 20 || last == 100)
	isSmallDie := len(place.Rows) > 2 && last > len(place.Rows) && slices.Contains(usualDice, fmt.Sprint("D", last))
	if isLargeDie || isSmallDie {
		b.failAt(place.Rows[0].line, AsLeast, "these could be quantities, or the faces of a d%d", last).
			Try("for faces, head them min_roll and max_roll; for quantities, use one column, with such as 1-10")
	}
}
