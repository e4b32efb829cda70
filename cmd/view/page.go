// Package view turns the results of commands into text and JSON. It applies
// none of the game's rules.
package view

import (
	"bufio"
	"strings"

	"jasci/cmd/view/wording"

	"github.com/rivo/uniseg"
)

// Short names for the most used functions of package wording.
var (
	feet     = wording.Feet
	count    = wording.Count
	times    = wording.Times
	prefixed = wording.Prefixed
)

// Width is the number of terminal columns that text output is wrapped to.
const Width = 80

// Value is a command's result. Its JSON is its exported fields.
type Value interface{ Text(*Page) }

// Page writes wrapped, coloured text. Write errors are left in the underlying
// bufio.Writer.
type Page struct {
	out       *bufio.Writer
	color     bool
	column    int
	termsAt   int // the terminal column where a printed roll's die and modifiers start
	spacesDue int // spaces held back until more text follows, so that no line ends in a space
}

func NewPage(out *bufio.Writer, color bool) *Page {
	return &Page{out: out, color: color, termsAt: usualTermsAt}
}

// put writes text at the current column, without wrapping.
func (p *Page) put(text string, s style) {
	visible := text
	if s != alarm { // the alarm style has a background, so its trailing spaces show
		visible = strings.TrimRight(text, " ")
	}
	if visible != "" {
		for ; p.spacesDue > 0; p.spacesDue-- {
			p.out.WriteByte(' ')
		}
		p.out.WriteString(p.paint(visible, s))
	}
	p.spacesDue += len(text) - len(visible)
	p.column += width(text)
}

func (p *Page) paint(text string, s style) string {
	if !p.color || s == normal {
		return text
	}
	return colors[s].Sprint(text)
}

// end finishes the current line.
func (p *Page) end() {
	p.out.WriteByte('\n')
	p.column = 0
	p.spacesDue = 0
}

// tab moves to a column, unless the line is already past that column.
func (p *Page) tab(column int) {
	if column > p.column {
		p.spacesDue += column - p.column
		p.column = column
	}
}

// flow writes styled text, wrapped at a given margin and with a hanging indent.
func (p *Page) flow(hang, margin int, spans ...span) {
	for _, s := range spans {
		switch {
		case p.column+width(s.text) <= margin:
			p.put(s.text, s.style)
		case s.solid && hang+width(s.text) <= margin:
			p.word(hang, margin, s.text, s.style)
		default:
			for word := range strings.SplitAfterSeq(s.text, " ") {
				p.word(hang, margin, word, s.style)
			}
		}
	}
}

// word writes a word on the current line or the next. A word longer than a
// whole line is split across lines.
func (p *Page) word(hang, margin int, word string, s style) {
	left := width(strings.TrimRight(word, " "))
	for left > 0 && p.column+left > margin {
		if hang+left > margin {
			head, rest := breakWord(word, margin-p.column)
			p.put(head, s)
			word = rest
			left -= width(head)
		}
		p.end()
		p.tab(hang)
	}
	p.put(word, s)
}

// breakWord splits a word to fit a number of columns, always leaving at least
// one character in the first piece.
func breakWord(word string, columns int) (head, rest string) {
	head, rest = fit(word, max(2, columns))
	if head == "" {
		head, rest, _, _ = uniseg.FirstGraphemeClusterInString(word, -1)
	}
	return head, rest
}

// line writes styled text as a line of its own, indented and wrapped.
func (p *Page) line(indent int, spans ...span) {
	p.tab(indent)
	p.flow(indent+2, Width, spans...)
	p.end()
}

// unwrapped writes styled text as one line, however long.
func (p *Page) unwrapped(indent int, spans ...span) {
	p.tab(indent)
	for _, s := range spans {
		p.put(s.text, s.style)
	}
	p.end()
}

// command writes a shell line unwrapped, so that it can be pasted.
func (p *Page) command(indent int, line string) { p.unwrapped(indent, accent.of(line)) }
