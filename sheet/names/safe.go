package names

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Unsafe reports whether a terminal would act on r instead of showing it:
// control characters, line separators and overrides of the text direction.
func Unsafe(r rune) bool {
	return r < ' ' || r >= 0x7f && r <= 0x9f || r >= 0x2028 && r <= 0x202e || r >= 0x2066 && r <= 0x2069
}

// Safe returns s with a replacement character for everything Unsafe.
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

// Shell joins words into a line that sh, bash, zsh and fish all split back
// into the same words, expanding nothing.
func Shell(words ...string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if word == "" || word[0] == '=' || strings.ContainsFunc(word, needsQuotes) {
			quoted[i] = quote(word)
		}
	}
	return strings.Join(quoted, " ")
}

func quote(word string) string {
	out := []byte{'\''}
	for i := range len(word) {
		// Inside single quotes fish reads \\ and \' as escapes, so those go outside.
		if c := word[i]; c == '\'' || c == '\\' && (i+1 == len(word) || word[i+1] == '\\' || word[i+1] == '\'') {
			out = append(out, '\'', '\\', c, '\'')
		} else {
			out = append(out, c)
		}
	}
	return string(out) + "'"
}

func needsQuotes(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.,/:=+", r)
}

// Slug returns the stem of a file name for a character, valid on every system.
func Slug(name string) string {
	words := strings.FieldsFunc(strings.ToLower(strings.NewReplacer("'", "", "’", "").Replace(name)), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark, unicode.So)
	})
	slug := strings.Join(words, "-")
	switch strings.TrimRight(slug, "0123456789") {
	case "con", "prn", "aux", "nul", "com", "lpt": // devices on Windows
		if len(slug) <= 4 {
			return slug + "_"
		}
	}
	return slug
}
