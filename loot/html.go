package loot

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// plainText strips the tags from HTML, and turns Foundry VTT's inline rolls and
// links into plain words.
func plainText(markup string) string {
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for tokens.Next() != html.ErrorToken {
		tokens.NextIsNotRawText() // without this, everything after a <title> would be one token
		raw := string(tokens.Raw())
		text.WriteString(shown(tokens.Token(), raw))
	}
	text.Write(tokens.Raw()) // an unclosed "<" is text
	return strings.Join(strings.Fields(withoutLinks(text.String())), " ")
}

func shown(token html.Token, raw string) string {
	switch token.Type {
	case html.TextToken:
		return token.Data
	case html.CommentToken, html.DoctypeToken:
		return ""
	}
	switch token.DataAtom {
	case atom.A, atom.B, atom.I, atom.U, atom.S, atom.Em, atom.Strong, atom.Span, atom.Code, atom.Sub, atom.Sup,
		atom.Small, atom.Mark, atom.Del, atom.Ins, atom.Font, atom.Abbr, atom.Kbd:
		return ""
	case atom.Img:
		for _, attribute := range token.Attr {
			if attribute.Key == "alt" {
				return attribute.Val
			}
		}
		return " "
	case atom.P, atom.Br, atom.Hr, atom.Div, atom.Section, atom.Article, atom.Aside, atom.Header, atom.Footer,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Ul, atom.Ol, atom.Li, atom.Dl, atom.Dt, atom.Dd,
		atom.Table, atom.Thead, atom.Tbody, atom.Tr, atom.Th, atom.Td, atom.Blockquote, atom.Pre, atom.Center,
		atom.Details, atom.Summary, atom.Figure, atom.Figcaption:
		return " "
	}
	return raw // keep an unknown tag, which may be a placeholder such as <name>
}

// Regular expressions for Foundry VTT's links: [[/command text]], @Kind[text]
// or &Kind[text], each perhaps with a {label}.
const (
	bracketed   = `((?:[^\[\]]|\[[^\[\]]*\])*)`
	doubledLink = `\[\[(?:/(\w+) *)?` + bracketed + `\]\]`
	markedLink  = `(?:@|\B&)(\w+)\[` + bracketed + `\]`
)

var (
	link = pattern(`(?:` + doubledLink + `|` + markedLink + `)(?:\{([^}]*)\})?`)
	// tableID matches the id of a Foundry VTT random table, or of a collection
	// of such tables.
	tableID = pattern(`(?i)(?:\b|_|roll)tables?\b`)
)

// leadsToTable is the warning for a table row that links to another table.
const leadsToTable = "%q leads to another table, which is not rolled for you"

// linksToTable reports whether a text contains a Foundry VTT link to a random
// table.
func linksToTable(text string) bool {
	return strings.Contains(text, "@") && slices.ContainsFunc(link().FindAllStringSubmatch(text, -1), func(parts []string) bool {
		kind, target := parts[3], parts[4]
		return tableID().MatchString(kind + " " + target)
	})
}

var settingWords = strings.NewReplacer("dc=", "DC ", "dc:", "DC ", "ability=", "", "skill=", "", "type=", "", "|", " ")

// withoutLinks replaces Foundry VTT's inline rolls and links, and a wiki's
// [[links]], with plain words.
func withoutLinks(text string) string {
	if !strings.Contains(text, "[") {
		return text
	}
	return link().ReplaceAllStringFunc(text, func(match string) string {
		parts := link().FindStringSubmatch(match)
		command, inner, kind, target, label := parts[1], parts[2], parts[3], parts[4], parts[5]
		switch {
		case kind != "" && !strings.ContainsAny(target, "|:="):
			return cmp.Or(label, target[strings.LastIndexByte(target, '.')+1:])
		case kind != "":
			return cmp.Or(label, settingWords.Replace(target))
		case command == "" && strings.Contains(inner, "|"):
			return inner[strings.LastIndexByte(inner, '|')+1:]
		}
		formula := settingWords.Replace(strings.Replace(inner, "#", " ", 1))
		labelHidesDice := diceInText().MatchString(formula) && !diceInText().MatchString(label)
		if label == "" || labelHidesDice {
			return strings.TrimSpace(formula + " " + label)
		}
		return label
	})
}
