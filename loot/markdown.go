package loot

import (
	"bytes"
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	tableast "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"jasci/sheet/fault"
)

// notes collects the tables and lists of a Markdown file while its blocks are
// walked.
type notes struct {
	*visibleText
	title, caption string
	grids          []*grid
	openList       *grid // the latest list, which may yet be continued; nil once other content follows it
}

// markdownGrids returns the tables and the lists in a text.
func markdownGrids(file, source string) ([]*grid, error) {
	if err := checkSize(file, source); err != nil {
		return nil, err
	}
	source = strings.ReplaceAll(source, "#\u00a0", "# ") // a heading copied from a web page may have a no-break space after its #
	grids, err := readNotes(file, source)
	if err == nil && len(grids) == 0 && strings.Contains(source, "|") { // a table may have been pasted as code
		return readNotes(file, codeMarks().ReplaceAllString(source, ""))
	}
	return grids, err
}

var codeMarks = pattern("(?m)^[ \t]*(```.*)?")

// checkSize refuses Markdown with too many lines or table cells, before parsing
// spends memory on them.
func checkSize(file, source string) error {
	if strings.Count(source, "\n") > maxMarkdownLines {
		return invalid(file, "the file is past the limit of %d lines", maxMarkdownLines).Suggest(fault.SplitTable)
	}
	var cells, width int
	for line := range strings.Lines(source) {
		if strings.TrimSpace(line) == "" {
			width = 0
		}
		width = max(width, strings.Count(line, "|")-1) // the parser pads a short row to the table's width
		cells += width
	}
	if cells > maxMarkdownCells {
		return invalid(file, "the file is past the limit of %d cells", maxMarkdownCells).Suggest(fault.SplitTable)
	}
	return nil
}

// readNotes returns the tables and lists of a Markdown text. It parses only the
// block structure, and leaves inline markup such as emphasis until it is
// needed.
func readNotes(file, source string) ([]*grid, error) {
	visible, err := withoutHidden(file, source)
	if err != nil {
		return nil, err
	}
	n := &notes{visibleText: visible}
	_ = ast.Walk(blockParser().Parse(n.source), n.visit) // visit returns no error
	return slices.DeleteFunc(n.grids, func(g *grid) bool {
		return len(g.rows) == 0 || len(g.rows) == 1 && g.format == FormatList
	}), nil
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

// shallow is a parser that leaves deeply nested lists and quotations as text,
// because each level of nesting costs time on every line.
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
	_, isInList := node.Parent().(*ast.ListItem)
	switch node := node.(type) {
	case *ast.Heading:
		n.title = inlineText(n.rawText(node))
		n.setCaption("")
	case *ast.Paragraph:
		if !isInList && !n.addNumberedLines(node) {
			n.setCaption(n.rawText(node))
		}
	case *tableast.Table:
		n.grids = append(n.grids, n.table(node))
		n.setCaption("")
		return ast.WalkSkipChildren, nil
	case *ast.List:
		if !isInList {
			n.addList(node)
		}
	}
	return ast.WalkContinue, nil
}

// setCaption decides whether a Markdown paragraph is the next table's caption.
// A caption either starts in bold, or is a single line with no heading above
// it. Any paragraph also ends the list being read.
func (n *notes) setCaption(raw string) {
	n.openList = nil
	n.caption = ""
	isBold := strings.HasPrefix(raw, "**") && strings.Count(raw, "**") == 2
	isTitle := n.title == "" && !strings.Contains(raw, "\n")
	if isBold || isTitle {
		n.caption = strings.TrimSuffix(inlineText(raw), ":")
	}
}

// linesOf returns the segments of the source that hold a Markdown block's text,
// without that of its children.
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

// lineOf returns the line number where a Markdown block starts, or 0 if the
// block has no text.
func (n *notes) lineOf(block ast.Node) int {
	for ; block != nil; block = block.FirstChild() {
		if lines := linesOf(block); len(lines) > 0 {
			return n.lineAt(lines[0].Start)
		}
	}
	return 0
}

func (n *notes) lineAt(offset int) int { return sort.SearchInts(n.lineStarts, offset+1) }

// restOfLine returns the source from an offset to the end of its line.
func (n *notes) restOfLine(offset int) string {
	rest, _, _ := bytes.Cut(n.source[offset:], []byte("\n"))
	return string(rest)
}

func (n *notes) table(table *tableast.Table) *grid {
	header := table.FirstChild()
	body := header.NextSibling()
	g := &grid{format: FormatTable, title: n.title, caption: n.caption, separator: '|', width: header.ChildCount()}
	g.header = n.row(g, header)
	if body == nil {
		return g
	}
	prose := 0 // the number of the first line with no pipe: prose, which may follow a table with no blank line
	for row := body.FirstChild(); row != nil; row = row.NextSibling() {
		line := n.lineOf(row)
		if line > 0 && !strings.Contains(n.restOfLine(n.lineStarts[line-1]), "|") {
			prose = cmp.Or(prose, line)
			continue
		}
		g.strayLine = prose
		g.add(n.row(g, row))
	}
	g.mendHeader()
	g.straighten()
	g.isMinor = len(g.rows) > 0 && headerScore(g.header, g.rows[0]) == 0 && !g.hasFacesFirst()
	return g
}

// row returns the cells of a Markdown table's row. Any text past the last
// column, which the parser drops, becomes one more cell.
func (n *notes) row(g *grid, row ast.Node) record {
	var cells []string
	for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
		cells = append(cells, g.cellText(strings.ReplaceAll(n.rawText(cell), `\|`, "|")))
	}
	spare := ""
	last := linesOf(row.LastChild())
	if len(last) > 0 {
		spare = strings.Trim(n.restOfLine(last[0].Stop), "| \t")
	}
	return newRecord(n.lineOf(row), append(cells, spare))
}
