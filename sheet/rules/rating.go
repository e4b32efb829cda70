package rules

import (
	"strconv"
	"strings"
)

// MaxRating is the highest challenge rating.
const MaxRating = 100

// Rating is a challenge rating, as an exact fraction. The zero value is none.
type Rating struct{ Top, Bottom int }

// ParseRating reads 2, 0.5 or 1/2.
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
