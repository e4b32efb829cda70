package wording

import (
	"fmt"
	"strconv"
	"strings"

	"jasci/roll"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Change formats an event's old and new values, as in "8 → 5".
func Change(e *roll.Event) string { return number(e.From) + " → " + number(e.To) }

// Cover names a degree of cover, as in "half cover".
func Cover(c rules.Cover) string { return names.Words(c.String()) + " cover" }

func Feet(n int) string { return strconv.Itoa(n) + " ft" }

// Count formats a number of things, as in "1 turn" and "2 turns".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// Times formats an item and its count, as in "knife" and "3 × knife".
func Times(n int, item string) string {
	if n == 1 {
		return item
	}
	return fmt.Sprintf("%d × %s", n, item)
}

// Prefixed returns text after a prefix, or nothing if there is no text.
func Prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// AppendDice appends a roll's notation and faces, with dropped dice in
// brackets.
func AppendDice(out []byte, r *roll.Rolled) []byte {
	out = append(out, r.Expression...)
	if len(r.Dice) == 0 {
		return out
	}
	out = append(out, " ("...)
	for i, die := range r.Dice {
		if i > 0 {
			out = append(out, ", "...)
		}
		if die.Dropped {
			out = append(out, '[')
		}
		out = strconv.AppendInt(out, int64(die.Face), 10)
		if die.Value != die.Face {
			out = append(out, "→"...)
			out = strconv.AppendInt(out, int64(die.Value), 10)
		}
		if die.Dropped {
			out = append(out, ']')
		}
	}
	return append(out, ')')
}

// And joins a list as it is spoken, as in "Sol, Kim and Ana".
func And(list []string) string {
	if len(list) < 2 {
		return strings.Join(list, "")
	}
	last := len(list) - 1
	return strings.Join(list[:last], ", ") + " and " + list[last]
}
