package loot

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"jasci/sheet"
	"jasci/sheet/names"
)

// faceRange is the faces from low to high.
type faceRange struct{ low, high int }

// The open ends of ranges such as "19+" and "2 or less".
const (
	upward   = math.MaxInt32 - 1
	downward = -upward
)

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

// parseFaces reads a range, or a list such as "1, 2, 8". They may be negative.
func parseFaces(cell string) ([]faceRange, bool) {
	if faces, ok := parseRange(cell); ok {
		return []faceRange{faces}, true
	}
	if !strings.ContainsAny(cell, "0123456789") || len(cell) > sheet.MaxName {
		return nil, false
	}
	var list []faceRange
	for entry := range strings.SplitSeq(faceWords.Replace(strings.ToLower(cell)), ",") {
		faces, ok := parseSigned(rangeMarks.Replace(strings.ReplaceAll(entry, " ", "")))
		if !ok {
			return nil, false
		}
		list = append(list, faces)
	}
	return list, true
}

var faceWords = strings.NewReplacer(
	" or less", "<", " or lower", "<", " or more", "+", " or higher", "+",
	" or ", ",", " and ", ",", "&", ",", ";", ",",
)

var signedRange = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(≤|<=|≥|>=)?([-+]?\d{1,9})(?:-([-+]?\d{1,9})|([-<+])|\.)?$`)
})

func parseSigned(text string) (faceRange, bool) {
	parts := signedRange().FindStringSubmatch(text)
	if parts == nil {
		return faceRange{}, false
	}
	low, _ := strconv.Atoi(parts[2])
	high, _ := strconv.Atoi(cmp.Or(parts[3], parts[2]))
	switch parts[1] + parts[4] {
	case "≤", "<=", "<", "-":
		low = downward
	case "≥", ">=", "+":
		high = upward
	}
	return faceRange{low, high}, true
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
	row.Faces = withoutFormulaGuard(b.cell(b.layout.facesRole()))
	if last := b.cell(AsLastFace); last != "" {
		row.Faces += "-" + last
	}
	faces, ok := parseFaces(row.Faces)
	if !ok {
		b.fail(b.layout.facesRole(), "%q is not a face or a range of faces", names.Clip(row.Faces)).
			Try("write such as 7 or 01-70; a spreadsheet turns 1-3 into a date unless the column is formatted as text")
	}
	row.faces = faces
}
