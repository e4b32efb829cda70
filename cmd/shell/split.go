package shell

import (
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"

	"jasci/sheet/fault"
)

// Split splits a command line into words, and drops any # comment.
func Split(line string) ([]string, error) { return native().split(line) }

// SplitPOSIX splits a command line by POSIX shell rules, even on Windows.
func SplitPOSIX(line string) ([]string, error) { return unix.split(line) }

func (d dialect) split(line string) ([]string, error) {
	words, err := shellquote.Split(d.simplify(strings.TrimSuffix(line, "\n")))
	if err != nil {
		return nil, fault.New(fault.Usage, "%s", strings.ToLower(err.Error())).
			Try(`close the quote; a name with an apostrophe goes in double quotes: "Ana's"`)
	}
	return words, nil
}

// simplify rewrites the three things that the shellquote library cannot parse:
// comments, $'...' and the backslashes of Windows paths.
func (d dialect) simplify(line string) string {
	var out strings.Builder
	var quote byte // the quote character that is open, or 0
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

// backslash reads the backslash at the start of a text. It returns the
// characters read, and their spelling for the shellquote library. On Windows, a
// backslash is an escape only before a space or a quote.
func (d dialect) backslash(text string) (piece, written string) {
	escape := text[:min(2, len(text))]
	if d == unix || strings.ContainsAny(escape, ` "'`) {
		return escape, escape
	}
	return `\`, `\\`
}

// undoDollarQuote returns the $'...' word at the start of text, and the same
// word in plain single quotes. Any other dollar sign is returned unchanged.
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
