package loot

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"jasci/sheet"
)

// faceRange is a run of a die's faces, with both ends included.
type faceRange struct{ low, high int }

// Stand-ins for the missing end of an open range of die faces, such as "19+" or
// "2 or less".
const (
	upward   = math.MaxInt32 - 1
	downward = -upward
)

func (r faceRange) isOpen() bool { return r.low == downward || r.high == upward }

// Regular expressions for the ways to write die faces in a table. They allow
// zero decimals, as in 7.00, which a spreadsheet may add.
const (
	dashes      = "-–—−‐‑"
	aDash       = `[` + dashes + `]`
	aFace       = `([-–−+]?\d{1,9})(?:[.,]00?)?`
	orLess      = aDash + `| +(?:or|and) (?:less|lower|fewer|under|below)`
	orMore      = ` ?\+| +(?:or|and) (?:more|higher|over|above|up)`
	rangeMark   = ` *(?:` + aDash + `|--|to|\.\.) *`
	aRange      = `(?:(≤|<=)|(≥|>=))? *` + aFace + `(?:` + rangeMark + aFace + `|(` + orLess + `)|(` + orMore + `))?`
	rangeJoiner = ` *(?:,? or |,? and |[,;&]) *`
)

var (
	wholeRange  = pattern(`(?i)^` + aRange + `\.?$`)
	rangeJoints = pattern(`(?i)(?:` + orMore + `|` + orLess + `)?(` + rangeJoiner + `|$)`)
)

// parseRange reads one range of die faces, such as 7, 01-70, 1 to 5, -2, 19+ or
// "2 or less".
func parseRange(text string) (faceRange, bool) {
	// A plain number is the usual case, and needs no regular expression.
	face, err := strconv.Atoi(text)
	if err == nil && face > downward && face < upward {
		return faceRange{face, face}, true
	}
	parts := wholeRange().FindStringSubmatch(text)
	if parts == nil {
		return faceRange{}, false
	}
	atMost, atLeast, first, last, andLess, andMore := parts[1], parts[2], parts[3], parts[4], parts[5], parts[6]
	faces := faceRange{faceValue(first), faceValue(cmp.Or(last, first))}
	if atMost != "" || andLess != "" {
		faces.low = downward
	}
	if atLeast != "" || andMore != "" {
		faces.high = upward
	}
	return faces, true
}

var minusSigns = strings.NewReplacer("−", "-", "–", "-")

func faceValue(text string) int {
	value, _ := strconv.Atoi(minusSigns.Replace(text)) // cannot fail: a regular expression has already matched the text as a number
	return value
}

// parseFaces reads a table cell of die faces: one range, or a list such as "1,
// 2, 8-10".
func parseFaces(cell string) ([]faceRange, bool) {
	if !mayStartWithFaces(cell) || len(cell) > sheet.MaxName {
		return nil, false
	}
	if faces, ok := parseRange(cell); ok {
		return []faceRange{faces}, true
	}
	var list []faceRange
	start := 0
	for _, joint := range rangeJoints().FindAllStringSubmatchIndex(cell, -1) {
		faces, ok := parseRange(cell[start:joint[2]])
		if !ok {
			return nil, false
		}
		list = append(list, faces)
		start = joint[3]
	}
	return list, start == len(cell)
}

// mayStartWithFaces is a quick test that rules out most texts that do not start
// with a die's faces.
func mayStartWithFaces(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return !unicode.IsLetter(first) && hasDigit(text)
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func isFaces(cell string) bool {
	_, ok := parseFaces(cell)
	return ok
}

func areFaces(cells []string) bool {
	return len(cells) > 0 && len(onlyFaces(cells)) == len(cells)
}

func onlyFaces(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isFaces(cell) })
}

// hasRange reports whether any cell in a column of die faces is a range or a
// list, such as 1-3, instead of one plain number.
func hasRange(faces []string) bool {
	return slices.ContainsFunc(faces, func(cell string) bool {
		_, isNumber := decimal(cell)
		return !isNumber
	})
}

func rangesOf(cells []string) (ranges []faceRange) {
	for _, cell := range cells {
		faces, _ := parseFaces(cell)
		ranges = append(ranges, faces...)
	}
	return ranges
}

// rise reports whether cells of die faces are in ascending order. A 0 after the
// first cell counts as the die's highest face, as on a d10.
func rise(cells []string) bool {
	previous := downward - 1
	for i, cell := range cells {
		faces, ok := parseFaces(cell)
		if !ok {
			return false
		}
		low := faces[0].low
		if i > 0 && previous > 0 {
			low = cmp.Or(low, upward)
		}
		if low <= previous {
			return false
		}
		previous = low
	}
	return true
}

// haveNoGap reports whether each range of faces starts just after the range before it.
func haveNoGap(ranges []faceRange) bool {
	for i := 1; i < len(ranges); i++ {
		if ranges[i].low != ranges[i-1].high+1 {
			return false
		}
	}
	return true
}

// countsUp reports whether cells of numbers ascend from a die's lowest face, as
// 1, 2-3, 6 do. Gaps are allowed.
func countsUp(cells []string) bool {
	ranges := rangesOf(cells)
	return len(cells) > 1 && rise(cells) && ranges[0].low != 0 && impliedDie(ranges) != nil
}

// fillsDie reports whether cells of numbers list all the faces of some die in
// ascending order, as 1, 2-3, 4-6 do.
func fillsDie(cells []string) bool {
	if !countsUp(cells) {
		return false
	}
	ranges := rangesOf(cells)
	die := impliedDie(ranges)
	if die.Dice() > 1 { // numbers from 2 to 12, or from 11 to 66, are almost surely 2d6 or d66
		return true
	}
	covered := 0
	for _, faces := range ranges {
		covered += cmp.Or(faces.high, die.Bound()) - cmp.Or(faces.low, die.Bound()) + 1
	}
	return covered == die.Bound()
}
