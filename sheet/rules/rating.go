package rules

import (
	"math/big"
	"strconv"
	"strings"

	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// MaxRating is the highest challenge rating.
const MaxRating = 100

// Rating is a challenge rating, as an exact fraction. The zero value means no
// rating.
type Rating struct{ Top, Bottom int }

// ParseRating parses a challenge rating written like 2, 0.5 or 1/2.
func ParseRating(text string) (Rating, bool) {
	topText, bottomText, isFraction := strings.Cut(text, "/")
	if !isFraction {
		whole, decimals, _ := strings.Cut(text, ".")
		topText = whole + decimals
		bottomText = "1" + strings.Repeat("0", len(decimals))
	}
	top, err := strconv.ParseUint(topText, 10, 24)
	if err != nil {
		return Rating{}, false
	}
	bottom, err := strconv.ParseUint(bottomText, 10, 16)
	if err != nil || bottom == 0 || top > MaxRating*bottom {
		return Rating{}, false
	}
	return Rating{int(top), int(bottom)}, true
}

// ParseTypedRating parses a challenge rating that the user typed. Its fault
// distinguishes a rating that is too high from a malformed rating.
func ParseTypedRating(text string) (Rating, error) {
	if rating, ok := ParseRating(text); ok {
		return rating, nil
	}
	refusal := fault.New(fault.Usage, "%q is not a rating", names.Clip(text))
	if value, isNumber := doc.ParseDecimal(text); isNumber && value > MaxRating {
		refusal = fault.New(fault.Limit, "a rating of %s is past the limit of %d", names.Clip(text), MaxRating)
	}
	return Rating{}, refusal.Try("give a number up to %d, such as 2 or 1/2", MaxRating)
}

// Given reports whether the challenge rating is set.
func (r Rating) Given() bool { return r.Bottom > 0 }

// String returns the rating as a whole number, or a fraction in its lowest terms.
func (r Rating) String() string { return big.NewRat(int64(r.Top), int64(max(1, r.Bottom))).RatString() }

// Node returns the rating as JSON for a sheet.
func (r Rating) Node() *doc.Node {
	if r.Top%r.Bottom == 0 {
		return doc.Int(r.Top / r.Bottom)
	}
	return doc.String(r.String())
}

// ReadRating reads a challenge rating from a sheet's JSON.
func ReadRating(r *doc.Reader, n *doc.Node) Rating {
	rating, ok := ParseRating(strings.TrimSpace(r.String(n)))
	if !ok {
		r.Fail(n, "should be a number up to %d, such as 2 or \"1/2\"", MaxRating)
	}
	return rating
}
