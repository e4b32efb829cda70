package dice

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// This file parses rolls as players type them: dice notation plus repeat counts
// such as "6#", words such as "adv", and @names that stand for numbers.

// MaxRepeats is the highest repeat count of a roll, such as the 6 in "6#4d6".
const MaxRepeats = 1_000_000_000

// Request is dice notation, and how many times to roll it.
type Request struct {
	Expr  *Expr
	Times int
	// Remark is a note that warns the user when their dice notation may not
	// mean what they intended, or "".
	Remark string
}

// Edge is advantage, disadvantage, both or neither.
type Edge struct{ Advantage, Disadvantage bool }

// Values looks up the number that an @name in dice notation stands for.
type Values func(name string) (int, error)

// ParseTyped parses the words of a command line as rolls, and applies the given
// advantage or disadvantage to each roll.
func ParseTyped(words []string, edge Edge, values Values) ([]Request, error) {
	var requests []Request
	for _, text := range rejoin(words) {
		request, err := parseRequest(text, edge, values)
		if err != nil {
			return nil, err
		}
		requests = append(requests, request)
	}
	return requests, nil
}

// rejoin reassembles the expressions that the shell split at spaces.
func rejoin(words []string) []string {
	var texts []string
	for _, word := range words {
		word = strings.TrimSpace(word)
		if len(texts) > 0 && continues(texts[len(texts)-1], word) {
			texts[len(texts)-1] += " " + word
		} else {
			texts = append(texts, word)
		}
	}
	return texts
}

func continues(text, word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	last, _ := utf8.DecodeLastRuneInString(text)
	_, isEdge := edgeWords[strings.ToLower(word)]
	switch {
	case len(text) > MaxLength: // stop joining words: the dice expression is already too long, and will be refused
		return false
	case isEdge, strings.LastIndexByte(text, '[') > strings.LastIndexByte(text, ']'):
		return true
	case strings.ContainsRune("+-*/x)[#<>=≤≥", plain(first)), strings.ContainsRune("+-*/(#<>=≤≥", plain(last)):
		return true
	case plain(last) == 'x': // a final x is either multiplication, which takes the next word, or exploding dice
		return !hasDie(text) || !hasDie(word) || strings.HasSuffix(strings.ToLower(text), " x")
	}
	return names.IsDigits(text) && hasDie(word)
}

func hasDie(text string) bool { return strings.ContainsAny(text, "dD") }

var edgeWords = map[string]Edge{
	"adv": {Advantage: true}, "advantage": {Advantage: true},
	"dis": {Disadvantage: true}, "disadvantage": {Disadvantage: true},
}

func parseRequest(text string, edge Edge, values Values) (Request, error) {
	text, edge = cutEdge(text, edge)
	times, text, err := cutTimes(text)
	if err != nil {
		return Request{}, err
	}
	text, err = substitute(text, values)
	if err != nil {
		return Request{}, err
	}
	text, err = withEdge(withImpliedD20(text, edge), edge)
	if err != nil {
		return Request{}, err
	}
	e, err := parseRoll(text)
	return Request{Expr: e, Times: times, Remark: remarkOn(text)}, err
}

// cutEdge strips words such as "adv" from the end of a typed roll, and notes
// the advantage or disadvantage that they ask for.
func cutEdge(text string, edge Edge) (string, Edge) {
	for {
		rest := strings.TrimRightFunc(text, unicode.IsLetter)
		more, isEdge := edgeWords[strings.ToLower(text[len(rest):])]
		if !isEdge || strings.HasSuffix(rest, "@") {
			return text, edge
		}
		edge.Advantage = edge.Advantage || more.Advantage
		edge.Disadvantage = edge.Disadvantage || more.Disadvantage
		text = strings.TrimSpace(rest)
	}
}

// cutTimes strips a repeat count such as "6#" or "6 " from the front of a roll.
func cutTimes(text string) (times int, rest string, err error) {
	afterDigits := strings.TrimLeft(text, "0123456789")
	digits := text[:len(text)-len(afterDigits)]
	rest, hasMark := strings.CutPrefix(strings.TrimSpace(afterDigits), "#")
	first, _ := utf8.DecodeRuneInString(rest)
	standsApart := rest != afterDigits && hasDie(rest) && (isDigit(first) || plain(first) == 'd' || first == '(')
	if digits == "" || !hasMark && !standsApart {
		return 1, text, nil
	}
	times, err = names.Number(digits, 1, MaxRepeats)
	return times, strings.TrimSpace(rest), err
}

// reference matches an @name in dice notation. It also matches a [label], so
// that an @ inside one is skipped.
var reference = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\[[^\]]*\]|@[\pL_]*(-[\pL_]{2,})*`)
})

// substitute replaces each @name in dice notation with its number, and keeps
// the name as a [label].
func substitute(text string, values Values) (string, error) {
	if !strings.Contains(text, "@") {
		return text, nil
	}
	var faults fault.List
	text = reference().ReplaceAllStringFunc(text, func(match string) string {
		name, isName := strings.CutPrefix(match, "@")
		if !isName {
			return match
		}
		value, err := values(name)
		if err != nil {
			faults = append(faults, fault.First(err))
		}
		return fmt.Sprintf("%d[%s]", value, name)
	})
	if len(faults) > 0 {
		return "", faults[0]
	}
	return text, nil
}

// withImpliedD20 turns a bare modifier such as +5 into a d20 roll with that
// modifier.
func withImpliedD20(text string, edge Edge) string {
	if text == "" && edge != (Edge{}) {
		return "d20"
	}
	first, _ := utf8.DecodeRuneInString(text)
	if plain(first) == '+' {
		return "d20" + text
	}
	if plain(first) != '-' {
		return text
	}
	if e, err := parseRoll(text); err == nil && e.Dice() == 0 {
		return "d20" + text
	}
	return text
}

// withEdge applies advantage or disadvantage by rewriting the first d20 as
// 2d20, keeping one die.
func withEdge(text string, edge Edge) (string, error) {
	if edge.Advantage == edge.Disadvantage {
		return text, nil
	}
	p := &parser{isRoll: true}
	if _, err := p.parse(text); err != nil {
		return "", err
	}
	d20 := p.firstD20
	if d20 == nil {
		return "", fault.New(fault.BadDice, "%q has no d20 to roll twice", names.Clip(text)).
			Try("for other dice, roll more and keep some, as in 2d6kh1")
	}
	if d20.selection != nil {
		return "", fault.New(fault.BadDice, "%q already keeps or drops some of its d20s", names.Clip(text)).
			Try("use either that or advantage")
	}
	keep := "kl1"
	if edge.Advantage {
		keep = "kh1"
	}
	rules := string(p.runes[d20.rules:d20.end])
	twice := "2d20" + keep + rules
	if d20.count > 1 {
		twice = fmt.Sprintf("(%s+%dd20%s)", twice, d20.count-1, rules)
	}
	return string(p.runes[:d20.start]) + twice + string(p.runes[d20.end:]), nil
}

// remarkOn returns a note that notation like 6x4d6 is one multiplied roll,
// since some dice bots read it as six rolls. For other notation it returns "".
func remarkOn(text string) string {
	times, dice, multiplies := strings.Cut(strings.ToLower(text), "x")
	times = strings.TrimSpace(times)
	if !multiplies || !names.IsDigits(times) || !hasDie(dice) {
		return ""
	}
	return fmt.Sprintf("%s multiplies one roll; for %s rolls, write %[2]s#%s", text, times, strings.TrimSpace(dice))
}
