package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unsafe reports whether a terminal would act on a character instead of showing
// it.
func Unsafe(r rune) bool {
	control := r < ' ' || r >= 0x7f && r <= 0x9f
	separatorOrOverride := r >= 0x2028 && r <= 0x202e
	directionIsolate := r >= 0x2066 && r <= 0x2069
	return control || separatorOrOverride || directionIsolate
}

// Safe makes text safe to print: tabs and newlines become spaces, and other
// Unsafe characters become the replacement character.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n':
			return ' '
		case Unsafe(r):
			return utf8.RuneError
		}
		return r
	}, s)
}

// Clip shortens text that is too long to quote in a message.
func Clip(s string) string {
	const most = 120
	if len(s) <= most {
		return s
	}
	return strings.ToValidUTF8(s[:most], "") + "…"
}

var withoutApostrophes = strings.NewReplacer("'", "", "’", "")

// Split returns the words of a name, without the punctuation between them.
func Split(name string) []string {
	return strings.FieldsFunc(withoutApostrophes.Replace(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark, unicode.So)
	})
}

// Slug returns the stem of a file name for a character, valid on every system.
func Slug(name string) string {
	slug := strings.Join(Split(strings.ToLower(name)), "-")
	if IsWindowsDevice(slug) {
		return slug + "_"
	}
	return slug
}

// IsWindowsDevice reports whether Windows reserves a file name, such as nul,
// com1 or lpt². It errs on the side of yes.
func IsWindowsDevice(slug string) bool {
	letters := strings.TrimRight(slug, "0123456789¹²³")
	devices := []string{"con", "prn", "aux", "nul", "com", "lpt"}
	return slices.Contains(devices, letters) && utf8.RuneCountInString(slug) <= 4
}

// Unnumbered returns a character's name without the number that tells copies
// apart, so "Raider 2" becomes "Raider".
func Unnumbered(name string) string {
	if stem := strings.TrimRight(name, " 0123456789"); stem != "" {
		return stem
	}
	return name
}

// CutBrackets splits a name that ends in a remark, as in "Pot lid (Light)".
func CutBrackets(name string) (stem, remark string, found bool) {
	open := strings.LastIndexByte(name, '(')
	remark, closed := strings.CutSuffix(strings.TrimSpace(name[open+1:]), ")")
	if open <= 0 || !closed {
		return name, "", false
	}
	return strings.TrimSpace(name[:open]), remark, true
}
