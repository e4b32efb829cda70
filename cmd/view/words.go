package view

import (
	"fmt"
	"strconv"
)

// longestName is the most columns that a name takes in a table.
const longestName = 24

// shortName is the most where a line has several names, or many columns.
const shortName = 14

func feet(n int) string { return strconv.Itoa(n) + " ft" }

// count words a number of things, as in "1 turn" and "2 turns".
func count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// times words an item and how many, as in "knife" and "3 × knife".
func times(n int, item string) string {
	if n == 1 {
		return item
	}
	return fmt.Sprintf("%d × %s", n, item)
}

func signed(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return "+" + strconv.Itoa(n)
}

// prefixed returns text after a prefix, or nothing if there is no text.
func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
