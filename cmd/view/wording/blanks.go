package wording

import (
	"fmt"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Fill replaces each {placeholder} in a text template with a field of an event.
// The last word inside the braces names the field. Text before that word, such
// as the " by " of "{ by other}", is left out when the field is empty.
func Fill(words string, e *roll.Event) string {
	var text strings.Builder
	for {
		before, rest, hasBlank := strings.Cut(words, "{")
		text.WriteString(before)
		if !hasBlank {
			return text.String()
		}
		var blank string
		blank, words, _ = strings.Cut(rest, "}")
		nameAt := strings.LastIndex(blank, " ") + 1
		text.WriteString(Prefixed(blank[:nameAt], blanks[blank[nameAt:]](e)))
	}
}

var blanks = map[string]func(*roll.Event) string{
	"item":    func(e *roll.Event) string { return e.Item },
	"name":    func(e *roll.Event) string { return e.Name },
	"quote":   func(e *roll.Event) string { return only(e.Name != "", strconv.Quote(e.Name)) },
	"other":   func(e *roll.Event) string { return e.Other },
	"cause":   func(e *roll.Event) string { return e.Cause },
	"place":   func(e *roll.Event) string { return e.Place },
	"remark":  func(e *roll.Event) string { return e.Remark },
	"quality": func(e *roll.Event) string { return e.Quality.String() },
	"count":   func(e *roll.Event) string { return strconv.Itoa(e.Count) },
	"amount":  func(e *roll.Event) string { return strconv.Itoa(e.Amount) },
	"max":     func(e *roll.Event) string { return strconv.Itoa(e.Max) },
	"to":      func(e *roll.Event) string { return number(e.To) },
	"change":  Change,
	"things":  func(e *roll.Event) string { return Times(e.Count, e.Item) },
	"turns":   func(e *roll.Event) string { return Count(e.Turns, "turn") },
	"points":  func(e *roll.Event) string { return Count(e.Amount, strings.TrimSuffix(names.Words(e.Name), "s")) },
	"part":    func(e *roll.Event) string { return wordsOf(e.Part) },
	"trait":   func(e *roll.Event) string { return wordsOf(e.Trait) },
	"roll":    func(e *roll.Event) string { return fmt.Sprintf("%s = %d", AppendDice(nil, e.Roll), e.Roll.Total) },
	"cover": func(e *roll.Event) string {
		if e.Cover == rules.NoCover {
			return "in the open"
		}
		return "into " + Cover(e.Cover)
	},

	"duration": func(e *roll.Event) string { return only(e.Turns > 0, Count(e.Turns, "turn")) },
	"meals":    func(e *roll.Event) string { return only(e.Count > 1, Count(e.Count, "meal")+" from then on") },
	"where":    func(e *roll.Event) string { return only(e.Place != "", "("+e.Place+")") },
	"feet":     func(e *roll.Event) string { return only(e.Feet > 0, Feet(e.Feet)) },
	"route":    func(e *roll.Event) string { return only(e.Feet > 0, Feet(e.Feet)+Prefixed(" toward ", e.Other)+",") },
}

func only(applies bool, text string) string {
	if !applies {
		return ""
	}
	return text
}

func number(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

func wordsOf[T fmt.Stringer](value *T) string {
	if value == nil {
		return ""
	}
	return names.Words((*value).String())
}
