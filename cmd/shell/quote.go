// Package shell quotes command lines for pasting into a shell, and splits the
// lines of jasci batch into words. Variables and globs are never expanded.
package shell

import (
	"fmt"
	"runtime"
	"strings"
	"unicode"

	"jasci/sheet/names"
)

// dialect is a family of shells that quote alike.
type dialect uint8

const (
	unix    dialect = iota // sh, bash, zsh and fish
	windows                // cmd.exe and PowerShell
)

func native() dialect {
	if runtime.GOOS == "windows" {
		return windows
	}
	return unix
}

// Join quotes words into a line that this system's shells split back into the
// same words.
func Join(words ...string) string { return native().join(words) }

func (d dialect) join(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = d.quote(word)
	}
	return strings.Join(quoted, " ")
}

func (d dialect) quote(word string) string {
	switch {
	case isPlain(word):
		return word
	case d == windows:
		return doubleQuote(word)
	case strings.ContainsFunc(word, names.Unsafe):
		return dollarQuote(word)
	}
	return singleQuote(word)
}

func isPlain(word string) bool {
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.,/:=+", r)
	}
	return word != "" && word[0] != '=' && !strings.ContainsFunc(word, special)
}

func singleQuote(word string) string {
	out := []byte{'\''}
	for i := range len(word) {
		// Inside single quotes fish reads \\ and \' as escapes, so such
		// backslashes go outside the quotes.
		rest := word[i+1:] + "'"
		startsEscape := word[i] == '\\' && (rest[0] == '\\' || rest[0] == '\'')
		if word[i] == '\'' || startsEscape {
			out = append(out, '\'', '\\', word[i], '\'')
		} else {
			out = append(out, word[i])
		}
	}
	return string(out) + "'"
}

// dollarQuote quotes a word as $'...', which keeps newlines and control
// characters on one line.
func dollarQuote(word string) string {
	var out strings.Builder
	out.WriteString("$'")
	for _, r := range word {
		if !names.Unsafe(r) && !strings.ContainsRune(`'"\`, r) {
			out.WriteRune(r)
			continue
		}
		for _, b := range []byte(string(r)) {
			fmt.Fprintf(&out, `\x%02x`, b)
		}
	}
	return out.String() + "'"
}

// fullWidth replaces the characters that cmd.exe or PowerShell acts on inside
// double quotes with Unicode lookalikes, such as ＄ for $. The two shells share
// no way to escape these characters, and jasci treats the lookalikes as the
// originals when it matches a name.
var fullWidth = strings.NewReplacer(
	`"`, "＂", "“", "＂", "”", "＂", "„", "＂",
	"$", "＄", "%", "％", "`", "｀",
)

func doubleQuote(word string) string {
	word = fullWidth.Replace(names.Safe(word))
	if stem, ok := strings.CutSuffix(word, `\`); ok { // a final backslash would escape the closing quote
		word = stem + "＼"
	}
	return `"` + word + `"`
}
