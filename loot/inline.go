package loot

import (
	"strings"
	"sync"

	"jasci/sheet/names"

	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/util"
)

// inline returns the parser and the renderer that convert one paragraph of
// Markdown to HTML.
var inline = sync.OnceValues(func() (parser.Parser, html.Renderer) {
	paragraph := parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 1),
			util.Prioritized(parser.NewLinkParser(), 2),
			util.Prioritized(parser.NewAutoLinkParser(), 3),
			util.Prioritized(parser.NewRawHTMLParser(), 4),
			util.Prioritized(parser.NewEmphasisParser(), 5),
		),
	)
	return paragraph, html.New(html.WithUnsafe())
})

var (
	// timesSign matches the multiplication sign in 1d6*10, which Markdown must
	// not read as emphasis.
	timesSign = pattern(`([\d)])\*([\d(])`)
	// unseen matches Obsidian Markdown to leave out of a table's text:
	// ~~struck-out text~~, an ![[embedded file]], and a block's trailing ^id.
	unseen = pattern(`(?m)~~[^~\n]+~~|!\[\[[^\]\n]*\]\]|(?:^|\s)\^[A-Za-z0-9-]+$`)
	// highlighted matches Obsidian's markup for highlighting, ==text==.
	highlighted = pattern(`==(\S(?:[^=\n]*\S)?)==`)
	// rollerLink matches a roll on another table by Obsidian's dice roller, and captures its label or its target.
	rollerLink = pattern("`dice[-+]?: *\\d*\\[\\[(?:[^\\]|`]*\\|)?([^\\]`]*)\\]\\][^`]*`")
	// rollerDice matches a plain roll by Obsidian's dice roller, and captures
	// its dice.
	rollerDice = pattern("`dice(?:[-+]|-mod)?: *([^`|]*)[^`]*`")
)

// cellText strips the Markdown from a table cell, and returns a dash if the
// cell has only markup. It records a warning if the cell links to another
// table.
func (g *grid) cellText(raw string) string {
	text := inlineText(raw)
	if text == raw {
		return text
	}
	if rollerLink().MatchString(raw) || linksToTable(raw) {
		g.notice(leadsToTable, names.Clip(splitEntry(text).text))
	}
	if text == "" && len(g.header.cells) > 0 {
		return "-"
	}
	return text
}

// inlineText returns a cell or a heading without its emphasis, links and tags.
func inlineText(raw string) string {
	const longestParsed = 4000 // parsing some Markdown takes quadratic time, so longer text is left as it is
	if !strings.ContainsAny(raw, "*_`[<&\\\n~=^") || len(raw) > longestParsed {
		return raw
	}
	if strings.ContainsAny(raw, "`~=^!") {
		raw = rollerLink().ReplaceAllString(raw, "`$1`")
		raw = rollerDice().ReplaceAllString(raw, "`$1`")
		raw = highlighted().ReplaceAllString(raw, "$1")
		raw = unseen().ReplaceAllString(raw, "")
	}
	source := []byte(timesSign().ReplaceAllString(raw, `$1\*$2`))
	paragraph, asHTML := inline()
	var markup strings.Builder
	_ = asHTML.Render(&markup, source, paragraph.Parse(source)) // writing to memory cannot fail
	return plainText(markup.String())
}
