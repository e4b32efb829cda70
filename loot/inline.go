package loot

import (
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
	"github.com/yuin/goldmark/v2/util"
)

// inline makes HTML of one paragraph.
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

// timesSign matches the asterisk of 1d6*10, which is no emphasis.
var timesSign = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([\d)])\*([\d(])`) })

// inlineText returns a cell or a heading without its emphasis, links and tags.
func inlineText(raw string) string {
	const longestParsed = 4000 // some markup takes time by the square of its length
	if !strings.ContainsAny(raw, "*_`[<&\\\n") || len(raw) > longestParsed {
		return raw
	}
	source := []byte(timesSign().ReplaceAllString(raw, `$1\*$2`))
	paragraph, asHTML := inline()
	var markup strings.Builder
	_ = asHTML.Render(&markup, source, paragraph.Parse(source)) // into memory
	return plainText(markup.String())
}
