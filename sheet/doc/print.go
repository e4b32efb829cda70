package doc

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// File returns n as the whole text of a file.
func (n *Node) File() []byte {
	text := n.appendTo(make([]byte, 0, 2048))
	if strings.HasPrefix(n.afterOpen, "\r\n") {
		return append(text, "\r\n"...)
	}
	return append(text, '\n')
}

// MarshalJSONTo writes the value without its layout, and with known keys in
// their standard spelling.
func (n *Node) MarshalJSONTo(out *jsontext.Encoder) error {
	switch n.Kind {
	case KindObject:
		return n.marshalChildren(out, jsontext.BeginObject, jsontext.EndObject)
	case KindList:
		return n.marshalChildren(out, jsontext.BeginArray, jsontext.EndArray)
	case KindString:
		return out.WriteToken(jsontext.String(n.Text))
	}
	return out.WriteValue(append(out.AvailableBuffer(), n.Text...))
}

func (n *Node) marshalChildren(out *jsontext.Encoder, begin, end jsontext.Token) error {
	if err := out.WriteToken(begin); err != nil {
		return err
	}
	for _, child := range n.Children {
		if n.Kind == KindObject {
			if err := out.WriteToken(jsontext.String(child.Key)); err != nil {
				return err
			}
		}
		if err := child.MarshalJSONTo(out); err != nil {
			return err
		}
	}
	return out.WriteToken(end)
}

// appendTo writes the value as it was laid out.
func (n *Node) appendTo(out []byte) []byte {
	switch {
	case n.quoted != "":
		return append(out, n.quoted...)
	case n.Kind == KindString:
		return appendQuoted(out, n.Text)
	case n.Kind == KindList:
		return n.appendChildren(out, '[', ']')
	case n.Kind == KindObject:
		return n.appendChildren(out, '{', '}')
	}
	return append(out, n.Text...)
}

func (n *Node) appendChildren(out []byte, begin, end byte) []byte {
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
			out = child.appendKey(out)
		}
		out = child.appendTo(out)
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

func (n *Node) appendKey(out []byte) []byte {
	if n.label != "" {
		return append(out, n.label...)
	}
	out = appendQuoted(out, n.Key)
	return append(out, ": "...)
}

func appendQuoted(out []byte, s string) []byte {
	out, _ = jsontext.AppendQuote(out, s) // its only error is bad UTF-8, which it replaces
	return out
}
