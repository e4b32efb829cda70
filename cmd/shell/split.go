package shell

import (
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"

	"jasci/sheet/fault"
)

// Split returns the words of a line, without its comment.
func Split(line string) ([]string, error) { return native().split(line) }

// SplitPOSIX is Split for a line from a POSIX shell, whatever this system is.
func SplitPOSIX(line string) ([]string, error) { return unix.split(line) }

func (d dialect) split(line string) ([]string, error) {
	words, err := shellquote.Split(d.simplify(strings.TrimSuffix(line, "\n")))
	if err != nil {
		return nil, fault.New(fault.Usage, "%s", strings.ToLower(err.Error())).
			Try(`close the quote; a name with an apostrophe goes in double quotes: "Ana's"`)
	}
	return words, nil
}

// simplify rewrites the three things that shellquote does not know: comments,
// $'...' and the backslashes of Windows paths.
func (d dialect) simplify(line string) string {
	var out strings.Builder
	var quote byte // the one that is open
	startsWord := true
	for rest := line; rest != ""; {
		piece := rest[:1]
		written := piece
		switch c := rest[0]; {
		case c == '\\' && quote != '\'':
			piece, written = d.backslash(rest)
		case c == quote:
			quote = 0
		case quote != 0:
		case c == '\'' || c == '"':
			quote = c
		case c == '#' && startsWord:
			return out.String()
		case c == '$':
			piece, written = undoDollarQuote(rest)
		}
		out.WriteString(written)
		startsWord = piece == " " || piece == "\t"
		rest = rest[len(piece):]
	}
	return out.String()
}

// backslash returns the piece that text starts with, and what to write for it.
func (d dialect) backslash(text string) (piece, written string) {
	escape := text[:min(2, len(text))]
	if d == unix || strings.ContainsAny(escape, ` "'`) {
		return escape, escape
	}
	return `\`, `\\`
}

// undoDollarQuote is like backslash, for text that starts with a dollar sign.
func undoDollarQuote(text string) (piece, written string) {
	inside, opened := strings.CutPrefix(text, "$'")
	inside, _, closed := strings.Cut(inside, "'")
	if !opened || !closed {
		return "$", "$"
	}
	word, err := strconv.Unquote(`"` + inside + `"`)
	if err != nil {
		return "$", "$"
	}
	return "$'" + inside + "'", singleQuote(word)
}
