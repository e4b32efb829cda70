package doc

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// Kind is the JSON type of a node.
type Kind uint8

const (
	KindNull Kind = iota
	KindBool
	KindNumber
	KindString
	KindList
	KindObject
)

// Node is one JSON value.
type Node struct {
	Kind  Kind
	Known bool   // Reader.Fields recognised the key, and gave it its standard spelling
	Key   string // in an object
	Text  string // a string's content, or another scalar as written
	Kids  []*Node

	at     int    // offset in the file of the key, or of the value if it has none
	gap    string // white space after the comma before this node
	label  string // the key and colon as written
	quoted string // a string as written
	open   string // white space after the opening bracket
	close  string // and before the closing one
}

func Null() *Node              { return &Node{Kind: KindNull, Text: "null"} }
func Bool(b bool) *Node        { return &Node{Kind: KindBool, Text: strconv.FormatBool(b)} }
func Int(n int) *Node          { return &Node{Kind: KindNumber, Text: strconv.Itoa(n)} }
func String(s string) *Node    { return &Node{Kind: KindString, Text: s} }
func Object() *Node            { return &Node{Kind: KindObject} }
func List(kids ...*Node) *Node { return &Node{Kind: KindList, Kids: kids} }

// Strings returns a list of strings.
func Strings(texts []string) *Node {
	list := List()
	for _, text := range texts {
		list.Append(String(text))
	}
	return list
}

// Get returns the member with exactly this key, or nil. n may be nil.
func (n *Node) Get(key string) *Node {
	if n != nil {
		for _, kid := range n.Kids {
			if kid.Key == key {
				return kid
			}
		}
	}
	return nil
}

// Set gives a member a value, in place if the key exists, and returns n.
func (n *Node) Set(key string, value *Node) *Node {
	value.Key, value.Known = key, true
	old := n.Get(key)
	if old == nil {
		n.Append(value)
		return n
	}
	value.gap, value.label = old.gap, old.label
	n.Kids[slices.Index(n.Kids, old)] = value
	return n
}

// Child returns the list or object under key, which it makes if need be.
func (n *Node) Child(key string, kind Kind) *Node {
	if kid := n.Get(key); kid == nil || kid.Kind != kind {
		n.Set(key, &Node{Kind: kind})
	}
	return n.Get(key)
}

// Append adds a node at the end, laid out like the one before it.
func (n *Node) Append(kid *Node) {
	kid.gap = ""
	if len(n.Kids) > 1 {
		kid.gap = n.Kids[len(n.Kids)-1].gap
	}
	n.Kids = append(n.Kids, kid)
}

// Remove drops the member with this key, if there is one.
func (n *Node) Remove(key string) {
	n.Kids = slices.DeleteFunc(n.Kids, func(kid *Node) bool { return kid.Key == key })
}

// Spread puts each member on a line of its own, one level inside parent (nil
// for the root). A node that has members already keeps its layout.
func (n *Node) Spread(parent *Node) *Node {
	switch {
	case len(n.Kids) > 0:
	case parent == nil:
		n.open, n.close = "\n  ", "\n"
	case strings.ContainsAny(parent.open, "\r\n"):
		n.open, n.close = parent.open+strings.TrimLeft(parent.open, "\r\n"), parent.open
	}
	return n
}

// Clone returns a deep copy.
func (n *Node) Clone() *Node {
	twin := *n
	twin.Kids = make([]*Node, len(n.Kids))
	for i, kid := range n.Kids {
		twin.Kids[i] = kid.Clone()
	}
	return &twin
}

// Equal reports whether two nodes hold the same value, whatever their layout.
func (n *Node) Equal(other *Node) bool {
	return n.Kind == other.Kind && n.Text == other.Text &&
		slices.EqualFunc(n.Kids, other.Kids, func(a, b *Node) bool { return a.Key == b.Key && a.Equal(b) })
}

// size counts the values in a tree, and the levels below its root.
func (n *Node) size() (values, depth int) {
	for _, kid := range n.Kids {
		v, d := kid.size()
		values, depth = values+v, max(depth, d+1)
	}
	return values + 1, depth
}

// File returns n as the whole text of a file.
func (n *Node) File() []byte {
	end := "\n"
	if strings.HasPrefix(n.open, "\r\n") {
		end = "\r\n"
	}
	return append(n.appendTo(make([]byte, 0, 2048)), end...)
}

func (n *Node) appendTo(out []byte) []byte {
	switch {
	case n.quoted != "":
		return append(out, n.quoted...)
	case n.Kind == KindString:
		return appendQuote(out, n.Text)
	case n.Kind == KindList:
		return append(n.appendKids(append(out, '[')), ']')
	case n.Kind == KindObject:
		return append(n.appendKids(append(out, '{')), '}')
	}
	return append(out, n.Text...)
}

func (n *Node) appendKids(out []byte) []byte {
	for i, kid := range n.Kids {
		switch {
		case i == 0:
			out = append(out, n.open...)
		case kid.gap != "":
			out = append(append(out, ','), kid.gap...)
		case strings.ContainsAny(n.open, "\r\n"):
			out = append(append(out, ','), n.open...)
		default:
			out = append(out, ", "...)
		}
		if n.Kind == KindObject && kid.label != "" {
			out = append(out, kid.label...)
		} else if n.Kind == KindObject {
			out = append(appendQuote(out, kid.Key), ": "...)
		}
		out = kid.appendTo(out)
	}
	if len(n.Kids) > 0 {
		out = append(out, n.close...)
	}
	return out
}

func appendQuote(out []byte, s string) []byte {
	out, _ = jsontext.AppendQuote(out, s) // its only error is bad UTF-8, which it replaces
	return out
}
