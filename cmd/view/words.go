package view

import (
	"strconv"

	"jasci/cmd/view/wording"
)

// longestName is the most columns that a name takes in a table.
const longestName = 24

// shortName is the most where a line has several names, or many columns.
const shortName = 14

func signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// These are used all over.
var (
	feet     = wording.Feet
	count    = wording.Count
	times    = wording.Times
	prefixed = wording.Prefixed
)
