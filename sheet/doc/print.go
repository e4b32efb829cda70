package doc

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// spelling says whether the JSON keys that jasci recognises are printed as the
// user spelled them, or in their standard form.
type spelling uint8

const (
	keysAsWritten spelling = iota
	standardKeys
)

// File returns a JSON value as the whole text of a file.
func (n *Node) File() []byte {
	text := n.appendTo(make([]byte, 0, 2048), keysAsWritten)
	if strings.HasPrefix(n.afterOpen, "\r\n") {
		return append(text, "\r\n"...)
	}
	return append(text, '\n')
}

// MarshalJSONTo writes a JSON value, with the keys that jasci recognises in
// their standard spelling. The encoder replaces the original white space with
// its own.
func (n *Node) MarshalJSONTo(out *jsontext.Encoder) error {
	return out.WriteValue(n.appendTo(out.AvailableBuffer(), standardKeys))
}

// appendTo appends the node's JSON text, in its original layout.
func (n *Node) appendTo(out []byte, keys spelling) []byte {
	switch {
	case n.quoted != "":
		return append(out, n.quoted...)
	case n.Kind == KindString:
		return appendQuoted(out, n.Text)
	case n.Kind == KindList:
		return n.appendChildren(out, keys, '[', ']')
	case n.Kind == KindObject:
		return n.appendChildren(out, keys, '{', '}')
	}
	return append(out, n.Text...)
}

func (n *Node) appendChildren(out []byte, keys spelling, begin, end byte) []byte {
	if len(n.Children) == 0 {
		return append(out, begin, end)
	}
	out = append(out, begin)
	out = append(out, n.afterOpen...)
	for i, child := range n.Children {
		if i > 0 {
			out = append(out, ',')
			out = append(out, n.spaceBefore(child)...)
		}
		if n.Kind == KindObject {
			out = child.appendKey(out, keys)
		}
		out = child.appendTo(out, keys)
	}
	out = append(out, n.beforeEnd...)
	return append(out, end)
}

func (n *Node) spaceBefore(child *Node) string {
	switch {
	case child.afterComma != "":
		return child.afterComma
	case n.isSpread():
		return n.afterOpen
	}
	return " "
}

func (n *Node) appendKey(out []byte, keys spelling) []byte {
	if n.label != "" && keys == keysAsWritten {
		return append(out, n.label...)
	}
	out = appendQuoted(out, n.Key)
	return append(out, ": "...)
}

func appendQuoted(out []byte, s string) []byte {
	out, _ = jsontext.AppendQuote(out, s) // the only error is invalid UTF-8, which AppendQuote replaces
	return out
}
