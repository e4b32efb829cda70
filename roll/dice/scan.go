package dice

import (
	"fmt"
	"strings"
	"unicode"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// scanner reads dice notation character by character. After an error it behaves
// as if the text had ended.
type scanner struct {
	runes []rune
	at    int
	err   *fault.Error
}

const usualHint = "dice look like d20, 3d6+2, 4d6kh3 or 2d10!"

// fail records an error at a position, unless an error is already recorded.
func (s *scanner) fail(code fault.Code, at int, format string, args ...any) {
	s.failWithHint(code, at, fmt.Sprintf(format, args...), usualHint)
}

func (s *scanner) failWithHint(code fault.Code, at int, message, hint string) {
	const longestShown = 70
	if s.err != nil {
		return
	}
	text := string(s.runes)
	if code == fault.BadDice && len(s.runes) < longestShown {
		hint += "\n" + names.Safe(text) + "\n" + strings.Repeat(" ", at) + "^"
	}
	s.err = fault.New(code, "bad dice %q at column %d: %s", names.Clip(text), at+1, message).Try("%s", hint)
	s.at = len(s.runes)
}

// peek returns the next character, converted to lower-case ASCII where
// possible, or 0 at the end of the text.
func (s *scanner) peek() rune {
	if s.at >= len(s.runes) {
		return 0
	}
	return plain(s.runes[s.at])
}

// plain returns the ASCII equivalent of a typographic sign, and lower-cases
// ASCII letters.
func plain(r rune) rune {
	switch {
	case r <= unicode.MaxASCII:
		return unicode.ToLower(r)
	case r == '−', unicode.Is(unicode.Pd, r):
		return '-'
	case r == '＋':
		return '+'
	case r == '×':
		return '*'
	case r == '÷':
		return '/'
	}
	return r
}

func (s *scanner) skipSpace() {
	for unicode.IsSpace(s.peek()) {
		s.at++
	}
}

// accept consumes whichever of the given strings comes next in the text, trying
// them in order, and reports whether any did.
func (s *scanner) accept(spellings ...string) bool {
	start := s.at
	for _, spelling := range spellings {
		if s.advanceOver(spelling) {
			return true
		}
		s.at = start
	}
	return false
}

func (s *scanner) advanceOver(spelling string) bool {
	for _, r := range spelling {
		if s.peek() != r {
			return false
		}
		s.at++
	}
	return true
}

// number reads an unsigned integer. If there are no digits it returns 1, as in
// d6 for 1d6.
func (s *scanner) number() (n int, found bool) {
	start := s.at
	for isDigit(s.peek()) {
		n = n*10 + int(s.peek()-'0')
		s.at++
		if n > MaxTotal {
			s.fail(fault.Limit, start, "the number is past the limit of %d", MaxTotal)
			return 1, true
		}
	}
	if s.at == start {
		return 1, false
	}
	return n, true
}

// requiredNumber reads digits, after a minus sign if there is one.
func (s *scanner) requiredNumber() int {
	sign := 1
	if s.accept("-") {
		sign = -1
	}
	n, found := s.number()
	if !found {
		s.fail(fault.BadDice, s.at, "expected a number")
	}
	return sign * n
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// comparison reads a comparison such as ">=8", and returns the range of values
// that pass it.
func (s *scanner) comparison() (values span, found bool) {
	values = anyValue
	operand := func() int {
		s.skipSpace()
		return s.requiredNumber()
	}
	switch {
	case s.accept(">=", "≥"):
		values.low = operand()
	case s.accept("<=", "≤"):
		values.high = operand()
	case s.accept(">"):
		values.low = operand() + 1
	case s.accept("<"):
		values.high = operand() - 1
	case s.accept("==", "="):
		values.low = operand()
		values.high = values.low
	default:
		return span{}, false
	}
	return values, true
}

// target reads the die faces that a rule such as a reroll applies to: a
// comparison such as <3, or a single face. With neither, it returns the given
// default face.
func (s *scanner) target(usual int) span {
	if values, found := s.comparison(); found {
		return values
	}
	if face, found := s.number(); found {
		return span{face, face}
	}
	return span{usual, usual}
}
