package loot

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// plainText returns what a reader sees of some HTML, and of the rolls and links in it.
func plainText(markup string) string {
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(markup))
	for tokens.Next() != html.ErrorToken {
		raw := string(tokens.Raw())
		text.WriteString(shown(tokens.Token(), raw))
	}
	text.Write(tokens.Raw()) // a "<" that never came to be a tag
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
	case 0, atom.Name, atom.Color, atom.Type, atom.Value: // a blank to fill in, such as <name>
		return raw
	}
	return " "
}

// link matches [[/command text]], @Kind[text] or &Kind[text], each perhaps with a {label}.
var link = sync.OnceValue(func() *regexp.Regexp {
	const bracketed = `((?:[^\[\]]|\[[^\[\]]*\])*)`
	return regexp.MustCompile(`(?:\[\[(?:/(\w+) *)?` + bracketed + `\]\]|[@&](\w+)\[` + bracketed + `\])(?:\{([^}]*)\})?`)
})

var settingWords = strings.NewReplacer("dc=", "DC ", "dc:", "DC ", "ability=", "", "skill=", "", "type=", "", "|", " ")

// withoutLinks puts into words Foundry's inline rolls and links, and the [[links]] of a wiki.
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
		if label == "" || diceInText().MatchString(formula) && !diceInText().MatchString(label) {
			return strings.TrimSpace(formula + " " + label)
		}
		return label
	})
}
