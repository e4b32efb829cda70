package loot

import "strings"

var (
	// frontMatter matches the YAML block between --- lines at the top of a
	// Markdown file. A block that contains an empty line matches only if it
	// starts with "key:".
	frontMatter = pattern(`\A---[ \t]*\n(?:(?:[^\n]+\n)*?|\s*[\w-]+:(?s:.*?)\n)(?:---|\.\.\.)[ \t]*(?:\n|\z)`)
	// commentOrCode matches an Obsidian or HTML comment. It also matches code,
	// so that comment marks inside code are left alone.
	commentOrCode = pattern("(?ms)%%.*?(?:%%|\\z)|<!--.*?(?:-->|\\z)|^```.*?(?:^```|\\z)|`[^`\n]*`")
)

// visibleText is Markdown without its front matter and its comments.
type visibleText struct {
	source     []byte
	lineStarts []int // the offset in source of each line of the file, hidden lines included
}

func withoutHidden(file, source string) (*visibleText, error) {
	v := &visibleText{lineStarts: []int{0}}
	matter := frontMatter().FindString(source)
	v.pass(matter, false)
	source = source[len(matter):]
	done := 0
	for _, at := range findComments(source) {
		start, end := at[0], at[1]
		v.pass(source[done:start], true)
		if comment := source[start:end]; comment[0] == '%' && strings.Count(comment, "%%") < 2 {
			return nil, invalid(file, "this comment never ends").At(file, len(v.lineStarts), 0).Try("end it with %%%%")
		}
		startsLine := len(v.source) == v.lineStarts[len(v.lineStarts)-1]
		if startsLine && strings.HasPrefix(source[end:], "\n") { // drop the comment's newline too, as an empty line would end a Markdown table
			end++
		}
		v.pass(source[start:end], false)
		done = end
	}
	v.pass(source[done:], true)
	return v, nil
}

func findComments(source string) (comments [][]int) {
	if !strings.Contains(source, "%%") && !strings.Contains(source, "<!--") {
		return nil
	}
	for _, at := range commentOrCode().FindAllStringIndex(source, -1) {
		if source[at[0]] != '`' {
			comments = append(comments, at)
		}
	}
	return comments
}

// pass records where each line starts in a part of a Markdown file, and keeps
// the part's text only if it is visible.
func (v *visibleText) pass(part string, isVisible bool) {
	for line := range strings.Lines(part) {
		if isVisible {
			v.source = append(v.source, line...)
		}
		if strings.HasSuffix(line, "\n") {
			v.lineStarts = append(v.lineStarts, len(v.source))
		}
	}
}
