package loot

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"jasci/roll/dice"
	"jasci/sheet/names"
)

// parseAmount reads a whole number, a range such as 1-3, or dice such as 2d6 x 10.
func parseAmount(text string) (*dice.Expr, error) {
	if names.IsDigits(text) {
		return dice.Parse(cmp.Or(strings.TrimLeft(text, "0"), "0"))
	}
	if r, isRange := parseRange(text); isRange && r.low >= 0 && r.low <= r.high && r.high-r.low < dice.MaxSides {
		return dice.Between(r.low, r.high), nil
	}
	if strings.Contains(text, ",") {
		text = thousands().ReplaceAllString(text, "$1")
	}
	amount, err := dice.Parse(text)
	if err == nil && amount.Dice() == 0 && strings.ContainsAny(text, dashes+"/") {
		return nil, fmt.Errorf("%q is neither a count, a range from low to high, nor dice", names.Clip(text))
	}
	return amount, err
}

// Regular expressions for dice notation inside a text, with any arithmetic, as
// in "2d6+1". A minus with spaces around it is punctuation, not subtraction.
const (
	someDice = `\d*d(?:\d+|%)(?:k[hl]\d*|!)?`
	aTerm    = `(?: ?[+×*x] ?|[-−/])(?:` + someDice + `|\d{1,3}(?:,\d{3})+|\d+)`
)

var (
	diceInText = pattern(`(?i)` + someDice + `(` + aTerm + `)*`)
	thousands  = pattern(`,(\d{3})\b`)
	// unitFirst matches a unit at the start of a text, such as the gp of "3d6gp".
	unitFirst = pattern(`^(?i:[cgsh]p|ft|m|km|kg|lbs?)\b`)
	// restOfCalibre matches what follows the first number of a calibre, as in "5.56" or "12-gauge".
	restOfCalibre = pattern(`^(?i:\.\d|[- ](?:mm|ga|gauge|cal|caliber)\b)`)
	rangeFirst    = pattern(`(?i)^` + aRange + ` `)
	// arithmeticFirst matches an item's name that starts with arithmetic, which
	// may belong to the amount before it, as in "1d4 - 1 bandages".
	arithmeticFirst = pattern(`^[` + dashes + `+*/] ?\d`)
)

// writtenDice is dice notation found in a text, with its start and end offsets.
type writtenDice struct {
	start, end int
	*dice.Expr
}

// findDice returns the dice notation in a text that is to be rolled. It leaves
// out dice that are part of a name, such as R2-D2, and dice in brackets after a
// name, as in "knife (1d4)", which only describe the item.
func findDice(text string) (found []writtenDice) {
	depth := 0
	scanned := 0
	for _, at := range diceInText().FindAllStringSubmatchIndex(text, -1) {
		start, end, lastTerm := at[0], at[1], at[2]
		for ; scanned < start; scanned++ {
			if text[scanned] == '(' && scanned > 0 {
				depth++
			} else if text[scanned] == ')' {
				depth = max(0, depth-1)
			}
		}
		if lastTerm >= 0 && text[lastTerm] == ' ' && continuesName(text[end:]) { // the 9 of "2d6 x 9mm rounds" is no multiplier
			end = lastTerm
		}
		amount, err := parseAmount(text[start:end])
		if err == nil && depth == 0 && standsAlone(text, start, end) {
			found = append(found, writtenDice{start, end, amount})
		}
	}
	return found
}

var usualDice = []string{"D4", "D6", "D8", "D10", "D12", "D20", "D100"}

func standsAlone(text string, start, end int) bool {
	if text[start] == 'D' && names.IsDigits(text[start+1:end]) && !slices.Contains(usualDice, text[start:end]) {
		return false // a name such as "vitamin D3" is not a die
	}
	before, _ := utf8.DecodeLastRuneInString(text[:start])
	return !isInWord(before) && before != '-' && !continuesWord(text[end:])
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func continuesWord(rest string) bool {
	next, _ := utf8.DecodeRuneInString(rest)
	return isInWord(next) && !unitFirst().MatchString(rest)
}

func continuesName(rest string) bool { return continuesWord(rest) || restOfCalibre().MatchString(rest) }

// cutAmount splits an amount off the front or the back of an item's text. The amount is "" if there is none.
func cutAmount(text string) (amount, name string) {
	first, rest := cutFirstAmount(text)
	rest = strings.TrimPrefix(strings.TrimPrefix(rest, "x "), "× ")
	if first != "" && rest != "" && isAmount(first) && !startsWithUnit(rest) {
		return first, strings.TrimSpace(rest)
	}
	if stem, remark, hasRemark := names.CutBrackets(text); hasRemark && isAmount(strings.Trim(remark, "x×")) {
		return strings.Trim(remark, "x×"), stem
	}
	for _, times := range []string{" x", " ×"} {
		if i := strings.LastIndex(text, times); i > 0 && isAmount(strings.TrimSpace(text[i+len(times):])) {
			return strings.TrimSpace(text[i+len(times):]), strings.TrimRight(text[:i], ", ")
		}
	}
	return "", text
}

// cutFirstAmount splits a text after the dice or the range that it starts with, or else after its first word.
func cutFirstAmount(text string) (first, rest string) {
	word, rest, _ := strings.Cut(text, " ")
	if !hasDigit(word) {
		return "", text
	}
	if found := findDice(text); found != nil && found[0].start == 0 && strings.HasPrefix(text[found[0].end:], " ") {
		return text[:found[0].end], text[found[0].end+1:]
	}
	if span := rangeFirst().FindString(text); span != "" {
		return strings.TrimSpace(span), text[len(span):]
	}
	return strings.Trim(word, "[]x×"), rest
}

// isAmount reports whether part of an item's text is a count, a range or dice.
// A gun's calibre, such as 5.56, is not an amount.
func isAmount(text string) bool {
	amount, err := parseAmount(text)
	if err != nil {
		return false
	}
	return names.IsDigits(text) || amount.Dice() > 0
}

var units = []string{
	"mm", "cm", "m", "ft", "foot", "feet", "in", "inch", "inches", "gauge", "ga", "cal", "caliber",
	"oz", "lb", "lbs", "kg", "g", "l", "ml", "liter", "litre", "gallon", "volt", "v", "pack",
}

func startsWithUnit(name string) bool {
	first, _, _ := strings.Cut(name, " ")
	return slices.Contains(units, strings.ToLower(strings.TrimRight(first, ".")))
}
