// Package names matches names as people type them, suggests corrections and
// makes users' text safe to print.
package names

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what matters for matching: no case, accents, Unicode
// form, spaces, hyphens or underscores. Marks that tell letters apart in other
// scripts, such as Japanese voicing or Indic vowels, are kept.
func Fold(s string) string {
	if !IsASCII(s) {
		return foldUnicode(s)
	}
	var buf [64]byte
	out := buf[:0]
	for i := range len(s) {
		if !isSeparator(s[i]) {
			out = append(out, lower(s[i]))
		}
	}
	if string(out) == s {
		return s
	}
	return string(out)
}

// plainSpelling maps to ASCII the characters that Unicode normalization leaves
// alone, but that people type as ASCII.
var plainSpelling = map[rune]string{
	'ß': "ss", 'ø': "o", 'ł': "l", 'đ': "d", '’': "'", '⁄': "/",
}

func foldUnicode(s string) string {
	var out strings.Builder
	for _, r := range norm.NFKD.String(s) {
		r = unicode.ToLower(unicode.ToUpper(r))
		isAccent := r >= 0x300 && r <= 0x36f
		if isAccent || r == '_' || unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) {
			continue
		}
		if plain, ok := plainSpelling[r]; ok {
			out.WriteString(plain)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Equal reports whether Fold(a) == Fold(b), without allocating for ASCII.
func Equal(a, b string) bool {
	if a == b {
		return true
	}
	for {
		a = skipSeparators(a)
		b = skipSeparators(b)
		switch {
		case startsBeyondASCII(a), startsBeyondASCII(b):
			return Fold(a) == Fold(b)
		case a == "" || b == "":
			return a == b
		case lower(a[0]) != lower(b[0]):
			return false
		}
		a = a[1:]
		b = b[1:]
	}
}

func skipSeparators(s string) string {
	for s != "" && isSeparator(s[0]) {
		s = s[1:]
	}
	return s
}

func startsBeyondASCII(s string) bool { return s != "" && s[0] >= utf8.RuneSelf }

// IsASCII reports whether a string has only one-byte characters.
func IsASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func isSeparator(c byte) bool { return c == ' ' || c == '-' || c == '_' || c >= '\t' && c <= '\r' }

func lower(c byte) byte {
	if c >= 'A' && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// Words turns a snake_case name into the words that a person reads.
func Words(name string) string { return strings.ReplaceAll(name, "_", " ") }

// Handle returns a name as one word that can be typed in a command, such as
// big-sal.
func Handle(name string) string { return cmp.Or(Slug(name), name) }
