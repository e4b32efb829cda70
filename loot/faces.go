package loot

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// faceRange is the faces from low to high.
type faceRange struct{ low, high int }

// upward is the high end of a range such as 19+.
const upward = math.MaxInt32

var rangeMarks = strings.NewReplacer("–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "to", "-", "..", "-")

// parseRange reads 7, 01-70, 5–7 or 19+.
func parseRange(text string) (faceRange, bool) {
	if low, isOpen := strings.CutSuffix(text, "+"); isOpen {
		first, ok := parseFace(low)
		return faceRange{first, upward}, ok
	}
	low, high, isRange := strings.Cut(rangeMarks.Replace(text), "-")
	if !isRange {
		high = low
	}
	first, lowOK := parseFace(low)
	last, highOK := parseFace(high)
	return faceRange{first, last}, lowOK && highOK
}

// parseFace reads a whole number, which a spreadsheet may have given empty decimals.
func parseFace(text string) (int, bool) {
	whole, decimals, _ := strings.Cut(strings.Replace(strings.TrimSpace(text), ",", ".", 1), ".")
	face, err := strconv.Atoi(whole)
	return face, err == nil && face >= 0 && face < upward && len(decimals) < 3 && strings.Trim(decimals, "0") == ""
}

func (l *Layout) facesRole() Role {
	if l.has(AsFaces) {
		return AsFaces
	}
	return AsFirstFace
}

func (b *builder) readFaces(row *Row) {
	row.Faces = b.cell(b.layout.facesRole())
	if last := b.cell(AsLastFace); last != "" {
		row.Faces += "-" + last
	}
	faces, ok := parseRange(row.Faces)
	if !ok {
		b.fail(b.layout.facesRole(), "%q is not a face or a range of faces", names.Clip(row.Faces)).
			Try("write such as 7 or 01-70; a spreadsheet turns 1-3 into a date unless the column is formatted as text")
	}
	row.faces = []faceRange{faces}
}

// claim is some faces, and the row that has them.
type claim struct {
	faceRange
	row *Row
}

// claims returns the faces of a location's rows, from the lowest up.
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

// layOutFaces gives a location its die, and each row the weight of its faces.
func (b *builder) layOutFaces(place *Location) {
	claims := place.claims()
	if len(claims) == 0 {
		return
	}
	place.Die = b.layout.die
	if place.Die == nil {
		place.Die = b.impliedDie(claims)
	}
	var calc dice.Calc
	totals := calc.Of(place.Die)
	if err := calc.Err(); err != nil {
		b.failAt(b.layout.grid.header.line, b.layout.facesRole(), "%s", err).Try("use a simpler die, or weights")
	}
	if len(b.faults) > 0 {
		return
	}
	for _, c := range claims {
		c.row.faces = c.on(totals)
	}
	b.weigh(place, totals)
}

// impliedDie returns the one die that reaches the highest face, for a heading that names none.
func (b *builder) impliedDie(claims []claim) *dice.Expr {
	highest := 1
	hasZero := false
	for _, c := range claims {
		highest = max(highest, c.low)
		if c.high != upward {
			highest = max(highest, c.high)
		}
		hasZero = hasZero || c.low == 0 || c.high == 0
	}
	last := claims[len(claims)-1]
	if claims[0].low > 1 || last.high == upward || highest > dice.MaxOutcomes {
		b.failAt(claims[0].row.line, b.layout.facesRole(), "the faces do not say which die gives them").
			Try("head the column with the die, such as 2d6 or d20")
		return dice.Must("d1")
	}
	sides := highest
	if hasZero { // which stands for the 10 or the 100
		for sides = 10; sides < highest; {
			sides *= 10
		}
	}
	return dice.Must("d%d", sides)
}

// on returns the faces as a die with these totals has them, where 0 and 00 are the
// top of a d10 and a d100.
func (r faceRange) on(totals dice.Dist) []faceRange {
	top := totals[len(totals)-1].Value
	zeroIsTop := totals[0].Value == 1 && (top == 10 || top == 100 || top == 1000)
	switch {
	case r.high == upward:
		return []faceRange{{r.low, max(r.low, top)}}
	case !zeroIsTop || r.low > 0 && r.high > 0:
		return []faceRange{r}
	case r.low > 0:
		return []faceRange{{r.low, top}}
	case r.high > 0:
		return []faceRange{{1, r.high}, {top, top}}
	}
	return []faceRange{{top, top}}
}

// weigh goes up through the die's totals, each of which must have exactly one row.
func (b *builder) weigh(place *Location, totals dice.Dist) {
	role := b.layout.facesRole()
	rarest := slices.MinFunc(totals, func(a, b dice.Outcome) int { return cmp.Compare(a.Probability, b.Probability) })
	unit := max(rarest.Probability, 1.0/MaxWeight)
	all := faceRange{totals[0].Value, totals[len(totals)-1].Value}
	var previous claim
	for _, c := range place.claims() {
		switch {
		case c.low > c.high || c.low < all.low || c.high > all.high:
			b.failAt(c.row.line, role, "%s is not among the faces of %s", c.row.Faces, place.Die)
			return
		case previous.row != nil && c.low <= previous.high:
			b.failAt(c.row.line, role, "%s overlaps the %s of row %d",
				c.row.Faces, previous.row.Faces, previous.row.line).
				Try("give each face to one row")
			return
		case len(totals) > 0 && totals[0].Value < c.low:
			b.gap(c.row.line, totals[0].Value, c.low-1)
			return
		}
		for len(totals) > 0 && totals[0].Value <= c.high {
			c.row.Weight += totals[0].Probability / unit
			totals = totals[1:]
		}
		c.row.Weight = math.Round(c.row.Weight*weightParts) / weightParts
		previous = c
	}
	if len(totals) > 0 {
		b.gap(previous.row.line, totals[0].Value, all.high)
	}
}

func (b *builder) gap(line, low, high int) {
	faces := strconv.Itoa(low)
	if high > low {
		faces += "-" + strconv.Itoa(high)
	}
	b.failAt(line, b.layout.facesRole(), "there is a gap: no row has %s", faces).
		Try(`add a row for it, such as "nothing"`)
}

// checkQuantitiesAreNotFaces refuses a min and a max that divide a d20 or a d100 among the rows.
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
	if last := next - 1; len(place.Rows) > 1 && (last == 20 || last == 100) {
		b.failAt(place.Rows[0].line, AsLeast, "these could be quantities, or the faces of a d%d", last).
			Try("for faces, head them min_roll and max_roll; for quantities, use one column, with such as 1-10")
	}
}
