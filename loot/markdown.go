package loot

import (
	"bytes"
	"cmp"
	"regexp"
	"sort"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	tableast "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"jasci/sheet/fault"
)

// notes is a Markdown file, as its tables and lists are found.
type notes struct {
	source         []byte
	lineStarts     []int
	title, caption string
	grids          []*grid
}

// markdownGrids returns the tables and the lists in a text.
func markdownGrids(file, source string) ([]*grid, error) {
	if err := checkSize(file, source); err != nil {
		return nil, err
	}
	source = strings.ReplaceAll(source, "#\u00a0", "# ") // a heading that was copied from a web page
	source = withoutFrontMatter(source)
	grids := readNotes(source)
	if len(grids) == 0 && strings.Contains(source, "|") { // it may have been pasted as code
		grids = readNotes(codeMarks().ReplaceAllString(source, ""))
	}
	return grids, nil
}

var codeMarks = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("(?m)^[ \t]*(```.*)?") })

// checkSize refuses a text whose tables could be too large, before anything collects their cells.
func checkSize(file, source string) error {
	if strings.Count(source, "\n") > maxMarkdownLines {
		return invalid(file, "the file is past the limit of %d lines", maxMarkdownLines).Suggest(fault.SplitTable)
	}
	var cells, width int
	for line := range strings.Lines(source) {
		if strings.TrimSpace(line) == "" {
			width = 0
		}
		width = max(width, strings.Count(line, "|")-1) // as a short row is filled out
		cells += width
	}
	if cells > maxMarkdownCells {
		return invalid(file, "the file is past the limit of %d cells", maxMarkdownCells).Suggest(fault.SplitTable)
	}
	return nil
}

// withoutFrontMatter leaves empty lines in its place.
func withoutFrontMatter(source string) string {
	inside, isOpened := strings.CutPrefix(source, "---\n")
	matter, rest, isClosed := strings.Cut(inside, "\n---\n")
	if !isOpened || !isClosed || strings.Contains(matter, "\n\n") {
		return source
	}
	return strings.Repeat("\n", strings.Count(matter, "\n")+3) + rest
}

// readNotes parses only the blocks. What is inside one is parsed if it is wanted.
func readNotes(source string) []*grid {
	n := &notes{source: []byte(source)}
	offset := 0
	for line := range strings.Lines(source) {
		n.lineStarts = append(n.lineStarts, offset)
		offset += len(line)
	}
	_ = ast.Walk(blockParser().Parse(n.source), n.visit) // which has no error
	return n.grids
}

func blockParser() parser.Parser {
	options := []parser.Option{parser.WithDefaultParsers(false), parser.WithExtensions(extension.NewTableParser())}
	for order, kind := range []parser.BlockParser{
		parser.NewSetextHeadingParser(),
		parser.NewThematicBreakParser(),
		shallow{parser.NewListParser()},
		parser.NewListItemParser(),
		parser.NewCodeBlockParser(),
		parser.NewATXHeadingParser(),
		parser.NewFencedCodeBlockParser(),
		shallow{parser.NewBlockquoteParser()},
		parser.NewHTMLBlockParser(),
		parser.NewParagraphParser(),
	} {
		options = append(options, parser.WithBlockParsers(util.Prioritized(kind, order)))
	}
	return parser.New(options...)
}

// shallow leaves as text a list or a quotation that is deep inside others, as each level takes time on every line.
type shallow struct{ parser.BlockParser }

func (s shallow) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	const deepest = 12
	depth := 0
	for outer := parent; outer != nil; outer = outer.Parent() {
		depth++
	}
	if depth > deepest {
		return nil, parser.NoChildren
	}
	return s.BlockParser.Open(parent, reader, context)
}

func (n *notes) visit(node ast.Node, isEntering bool) (ast.WalkStatus, error) {
	if !isEntering {
		return ast.WalkContinue, nil
	}
	switch node := node.(type) {
	case *ast.Heading:
		n.title = inlineText(n.rawText(node))
		n.caption = ""
	case *ast.Paragraph:
		n.caption = ""
		raw := n.rawText(node)
		startsBold := strings.HasPrefix(raw, "**") && strings.Count(raw, "**") == 2
		if startsBold {
			n.caption = strings.TrimSuffix(inlineText(raw), ":")
		}
	case *tableast.Table:
		n.add(n.table(node))
		return ast.WalkSkipChildren, nil
	case *ast.List:
		_, isNested := node.Parent().(*ast.ListItem)
		if !isNested && node.ChildCount() > 1 {
			n.add(n.list(node))
		}
	}
	return ast.WalkContinue, nil
}

// newGrid starts one, under the heading and the caption that were seen last.
func (n *notes) newGrid(header record, width int) *grid {
	return &grid{title: n.title, caption: n.caption, header: header, width: width}
}

func (n *notes) add(g *grid) {
	n.caption = ""
	if len(g.rows) > 0 {
		n.grids = append(n.grids, g)
	}
}

// linesOf returns where a block's own text is.
func linesOf(node ast.Node) []text.Segment {
	switch node := node.(type) {
	case *ast.CodeBlock:
		return node.Value.Segments()
	case *ast.HTMLBlock:
		return node.Value.Segments()
	case ast.BlockNode:
		return node.Source()
	}
	return nil
}

func (n *notes) rawText(block ast.Node) string {
	return strings.TrimSpace(text.NewLinesFromSegments(linesOf(block)).Str(n.source))
}

// lineOf returns the number of the line that a block starts on, or 0 if it has no text.
func (n *notes) lineOf(block ast.Node) int {
	for ; block != nil; block = block.FirstChild() {
		if lines := linesOf(block); len(lines) > 0 {
			return sort.SearchInts(n.lineStarts, lines[0].Start+1)
		}
	}
	return 0
}

// restOfLine returns what follows an offset.
func (n *notes) restOfLine(offset int) string {
	rest, _, _ := bytes.Cut(n.source[offset:], []byte("\n"))
	return string(rest)
}

func (n *notes) table(table *tableast.Table) *grid {
	header := table.FirstChild()
	body := header.NextSibling()
	g := n.newGrid(n.row(header), header.ChildCount())
	g.separator = '|'
	if body == nil {
		return g
	}
	prose := 0 // the first line that is no row, which may follow the table directly
	for row := body.FirstChild(); row != nil; row = row.NextSibling() {
		line := n.lineOf(row)
		if line > 0 && !strings.Contains(n.restOfLine(n.lineStarts[line-1]), "|") {
			prose = cmp.Or(prose, line)
			continue
		}
		g.strayLine = prose
		g.add(n.row(row))
	}
	g.mendHeader()
	g.straighten()
	g.isMinor = len(g.rows) > 0 && headerScore(g.header, g.rows[0]) == 0 && !g.isNumbered()
	return g
}

// row has any cells past the last heading as one more, which the parser has left out.
func (n *notes) row(row ast.Node) record {
	var cells []string
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		cells = append(cells, inlineText(strings.ReplaceAll(n.rawText(cell), `\|`, "|")))
	}
	spare := ""
	last := linesOf(row.LastChild())
	if len(last) > 0 {
		spare = strings.Trim(n.restOfLine(last[0].Stop), "| \t")
	}
	return newRecord(n.lineOf(row), append(cells, spare))
}
