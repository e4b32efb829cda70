// Package doc holds a JSON file as an ordered tree that remembers each value's
// position and layout. Faults can then name a line, and a saved file differs
// from the original only where a value changed.
package doc

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"jasci/sheet/fault"
)

// Text decodes a file that is UTF-8, or UTF-16 with a byte-order mark.
func Text(file string, data []byte) (string, error) {
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := string(decoded)
	if err == nil && utf8.ValidString(text) && !strings.Contains(text, "\x00") {
		return text, nil
	}
	offset := strings.IndexFunc(text, func(r rune) bool { return r == 0 || r == utf8.RuneError })
	return "", faultAt(file, text, max(offset, 0), "the text is not in UTF-8").
		Try(`save the file as UTF-8 (in a spreadsheet, as "CSV UTF-8")`)
}

// WithUnixLineEnds converts every kind of line ending in a text to "\n".
func WithUnixLineEnds(text string) string {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

func faultAt(file, text string, offset int, format string, args ...any) *fault.Error {
	before := WithUnixLineEnds(text[:min(offset, len(text))])
	line := strings.Count(before, "\n") + 1
	lineStart := strings.LastIndexByte(before, '\n') + 1
	column := utf8.RuneCountInString(before[lineStart:]) + 1
	return fault.New(fault.FileInvalid, format, args...).At(file, line, column)
}
