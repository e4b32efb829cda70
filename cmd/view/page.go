// Package view turns results into text and JSON. It computes no rule.
package view

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"jasci/sheet/names"
)

// Width is the number of columns that text fits.
const Width = 80

// Value is a result. Its JSON is its exported fields.
type Value interface{ Text(*Page) }

// style is an ANSI colour code. Nothing may depend on it alone.
type style string

const (
	normal style = ""
	strong style = "1"
	faint  style = "2"
	bad    style = "31"
	good   style = "32"
	wary   style = "33"
	accent style = "36"
	alarm  style = "1;37;41"
	won    style = "1;32"
	lost   style = "1;33"
	grave  style = "1;31"
)

// span is text in one style. Making one is the only way onto a page, and
// removes whatever a terminal would act on.
type span struct {
	text  string
	style style
	solid bool // wraps as one word
}

func (s style) of(text string) span { return span{text: names.Safe(text), style: s} }

func (s style) f(format string, args ...any) span { return s.of(fmt.Sprintf(format, args...)) }

func (s span) whole() span {
	s.solid = true
	return s
}

func width(text string) int {
	if names.IsASCII(text) {
		return len(text)
	}
	return uniseg.StringWidth(text)
}

func spaces(n int) span { return span{text: strings.Repeat(" ", max(0, n)), solid: true} }

// fit splits text after at most n columns.
func fit(text string, n int) (head, rest string) {
	rest, state := text, -1
	for rest != "" {
		_, after, w, next := uniseg.FirstGraphemeClusterInString(rest, state)
		if n -= w; n < 0 {
			break
		}
		rest, state = after, next
	}
	return text[:len(text)-len(rest)], rest
}

// Page writes wrapped, coloured text. Errors in writing stay with the writer.
type Page struct {
	out    *bufio.Writer
	color  bool
	column int
	gap    int // spaces that are due before the next text
}

// NewPage returns a page that writes to out.
func NewPage(out *bufio.Writer, color bool) *Page { return &Page{out: out, color: color} }

// put writes text as it is, holding back trailing spaces.
func (p *Page) put(text string, s style) {
	body := text
	if s != alarm {
		body = strings.TrimRight(text, " ")
	}
	if body != "" {
		for ; p.gap > 0; p.gap-- {
			p.out.WriteByte(' ')
		}
		if p.color && s != normal {
			p.out.WriteString("\x1b[" + string(s) + "m" + body + "\x1b[0m")
		} else {
			p.out.WriteString(body)
		}
	}
	p.gap, p.column = p.gap+len(text)-len(body), p.column+width(text)
}

func (p *Page) end() {
	p.out.WriteByte('\n')
	p.column, p.gap = 0, 0
}

// tab moves to a column, unless the line is past it.
func (p *Page) tab(column int) { p.put(spaces(column-p.column).text, normal) }

// flow writes spans up to a margin, and carries on at hang in new lines.
func (p *Page) flow(hang, margin int, spans ...span) {
	for _, s := range spans {
		if p.column+width(s.text) <= margin {
			p.put(s.text, s.style)
		} else if s.solid && hang+width(s.text) <= margin {
			p.word(hang, margin, s.text, s.style)
		} else {
			for word := range strings.SplitAfterSeq(s.text, " ") {
				p.word(hang, margin, word, s.style)
			}
		}
	}
}

func (p *Page) word(hang, margin int, word string, s style) {
	w := width(strings.TrimRight(word, " "))
	for w > 0 && p.column+w > margin {
		if hang+w > margin { // too long for any line
			var head string
			head, word = fit(word, max(2, margin-p.column))
			if head == "" { // one character that is wider still
				head, word, _, _ = uniseg.FirstGraphemeClusterInString(word, -1)
			}
			p.put(head, s)
			w -= width(head)
		}
		p.end()
		p.tab(hang)
	}
	p.put(word, s)
}

// line writes spans as a line of their own, indented and wrapped.
func (p *Page) line(indent int, spans ...span) {
	p.tab(indent)
	p.flow(indent+2, Width, spans...)
	p.end()
}

// command writes a shell line unwrapped, so that it can be pasted.
func (p *Page) command(indent int, line string) {
	p.tab(indent)
	p.put(names.Safe(line), accent)
	p.end()
}
