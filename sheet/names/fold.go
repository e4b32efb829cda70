// Package names matches names as people type them, suggests corrections and
// makes users' text safe to print.
package names

import (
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

func foldUnicode(s string) string {
	var out strings.Builder
	for _, r := range norm.NFKD.String(s) {
		r = unicode.ToLower(unicode.ToUpper(r))
		switch {
		case r >= 0x300 && r <= 0x36f, r == '_', unicode.IsSpace(r), unicode.Is(unicode.Pd, r):
		case r == 'ß':
			out.WriteString("ss")
		case r == 'ø':
			out.WriteByte('o')
		case r == 'ł':
			out.WriteByte('l')
		case r == 'đ':
			out.WriteByte('d')
		case r == '’':
			out.WriteByte('\'')
		default:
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
	for i, j := 0, 0; ; i, j = i+1, j+1 {
		for i < len(a) && isSeparator(a[i]) {
			i++
		}
		for j < len(b) && isSeparator(b[j]) {
			j++
		}
		switch {
		case i < len(a) && a[i] >= utf8.RuneSelf, j < len(b) && b[j] >= utf8.RuneSelf:
			return Fold(a) == Fold(b)
		case i == len(a) || j == len(b):
			return i == len(a) && j == len(b)
		case lower(a[i]) != lower(b[j]):
			return false
		}
	}
}

// IsASCII reports whether s has only one-byte characters.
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
