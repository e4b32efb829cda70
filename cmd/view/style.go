package view

import (
	"fmt"
	"strings"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"

	"jasci/sheet/names"
)

// style is the colour and weight of text. No meaning may depend on style alone.
type style uint8

const (
	normal style = iota
	strong
	faint
	bad
	good
	wary
	accent
	alarm
	won
	lost
	grave
)

var colors = [...]*color.Color{
	strong: forcedColor(color.Bold),
	faint:  forcedColor(color.Faint),
	bad:    forcedColor(color.FgRed),
	good:   forcedColor(color.FgGreen),
	wary:   forcedColor(color.FgYellow),
	accent: forcedColor(color.FgCyan),
	alarm:  forcedColor(color.Bold, color.FgWhite, color.BgRed),
	won:    forcedColor(color.Bold, color.FgGreen),
	lost:   forcedColor(color.Bold, color.FgYellow),
	grave:  forcedColor(color.Bold, color.FgRed),
}

// forcedColor returns a colour that is always enabled. Each Page decides for
// itself whether to print in colour, so the library must not.
func forcedColor(attributes ...color.Attribute) *color.Color {
	c := color.New(attributes...)
	c.EnableColor()
	return c
}

// span is text in one style. All text is printed as spans, and making a span
// removes the control characters that a terminal would act on.
type span struct {
	text  string
	style style
	solid bool // the text is not broken at its spaces when a line wraps
}

func (s style) of(text string) span { return span{text: names.Safe(text), style: s} }

func (s style) f(format string, args ...any) span { return s.of(fmt.Sprintf(format, args...)) }

// whole returns a copy of the styled text that line wrapping does not break at
// its spaces.
func (s span) whole() span {
	s.solid = true
	return s
}

func spaces(n int) span { return span{text: strings.Repeat(" ", max(0, n)), solid: true} }

// width returns the number of terminal columns that text takes.
func width(text string) int {
	if names.IsASCII(text) {
		return len(text)
	}
	return uniseg.StringWidth(text)
}

// fit splits text into the longest prefix that fits a number of columns, and
// the rest.
func fit(text string, columns int) (head, rest string) {
	rest = text
	state := -1
	for rest != "" {
		_, after, clusterWidth, nextState := uniseg.FirstGraphemeClusterInString(rest, state)
		columns -= clusterWidth
		if columns < 0 {
			break
		}
		rest = after
		state = nextState
	}
	return text[:len(text)-len(rest)], rest
}

// clip shortens text to a number of columns, and marks a cut with an ellipsis.
func clip(text string, columns int) string {
	text = names.Safe(text)
	if width(text) <= columns {
		return text
	}
	head, _ := fit(text, columns-1)
	return head + "…"
}
