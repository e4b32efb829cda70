package view

import (
	"fmt"
	"strconv"
	"strings"

	"jasci/sheet/names"
)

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

// bar draws condition points, one block each while they fit.
func bar(cp, most int) span {
	const longest = 12
	full, all := cp, most
	if most > longest {
		full, all = (cp*longest+most-1)/most, longest
		if cp < most {
			full = min(full, all-1)
		}
	}
	s := good
	if cp*4 <= most {
		s = bad
	} else if cp < most {
		s = wary
	}
	return s.of(strings.Repeat("█", full) + strings.Repeat("░", all-full)).whole()
}

// joined puts a separator between spans.
func joined(spans []span, separator string) (out cell) {
	for i, s := range spans {
		if i > 0 {
			out = append(out, normal.of(separator))
		}
		out = append(out, s)
	}
	return out
}

// clip cuts text to some columns.
func clip(text string, room int) string {
	if text = names.Safe(text); width(text) <= room {
		return text
	}
	head, _ := fit(text, room-1)
	return head + "…"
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
