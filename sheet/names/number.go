package names

import (
	"errors"
	"strconv"
	"strings"

	"jasci/sheet/fault"
)

// Number parses a typed whole number, and checks that it is within a range. The
// number is always decimal, so 010 is ten.
func Number(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	var refusal *fault.Error
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		refusal = fault.New(fault.Usage, "%q is not a whole number", Clip(text))
	case err != nil || n > most:
		refusal = fault.New(fault.Limit, "%s is past the limit of %d", Clip(text), most)
	case n < least:
		refusal = fault.New(fault.Usage, "%d is less than %d", n, least)
	default:
		return n, nil
	}
	return 0, refusal.Try("give a number from %d to %d", least, most)
}

// IsDigits reports whether text is one or more digits, and nothing else.
func IsDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
