package doc

import (
	"slices"
	"strconv"
	"strings"

	"jasci/sheet/names"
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
	Kind     Kind
	Known    bool   // jasci recognised this JSON key and standardised its spelling; false if the user added it
	Key      string // the value's key, if it is a member of a JSON object
	Text     string // a string's content, or another scalar as written
	Children []*Node

	offset     int    // where the key starts in the file, or the value if there is no key
	afterComma string // the file's white space between the previous comma and this value
	label      string // the key and its colon, exactly as the file has them
	quoted     string // a string with its quotes and escapes, exactly as the file has it
	afterOpen  string // white space after the opening bracket
	beforeEnd  string // white space before the closing bracket
}

func Null() *Node                 { return &Node{Kind: KindNull, Text: "null"} }
func Bool(b bool) *Node           { return &Node{Kind: KindBool, Text: strconv.FormatBool(b)} }
func Int(n int) *Node             { return &Node{Kind: KindNumber, Text: strconv.Itoa(n)} }
func String(s string) *Node       { return &Node{Kind: KindString, Text: s} }
func Object() *Node               { return &Node{Kind: KindObject} }
func List(entries ...*Node) *Node { return &Node{Kind: KindList, Children: entries} }

// Strings returns a JSON list of the given strings.
func Strings(texts []string) *Node {
	list := List()
	for _, text := range texts {
		list.Append(String(text))
	}
	return list
}

// Given reports whether a node has a value: it is neither nil nor null.
func (n *Node) Given() bool { return n != nil && n.Kind != KindNull }

// OrNil returns the node, or nil if the node is null or nil.
func (n *Node) OrNil() *Node {
	if !n.Given() {
		return nil
	}
	return n
}

// Get returns an object's member with exactly the given key, or nil. The object
// may be nil.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	for _, member := range n.Children {
		if member.Key == key {
			return member
		}
	}
	return nil
}

// Find returns an object's first member that has one of the given keys, in any
// case or spacing, or nil. The object may be nil.
func (n *Node) Find(keys ...string) *Node {
	if n == nil {
		return nil
	}
	list := names.List{Names: keys}
	for _, member := range n.Children {
		if list.Index(member.Key) >= 0 {
			return member
		}
	}
	return nil
}

// OwnMembers returns the members that the user added to a JSON object, whose
// keys mean nothing to jasci. The object may be nil.
func (n *Node) OwnMembers() []*Node {
	if n == nil || n.Kind != KindObject {
		return nil
	}
	var own []*Node
	for _, member := range n.Children {
		if !member.Known {
			own = append(own, member)
		}
	}
	return own
}

// Set gives an object's member a value, in place if the key exists, and returns
// the object.
func (n *Node) Set(key string, value *Node) *Node {
	value.Key = key
	value.Known = true
	old := n.Get(key)
	if old == nil {
		n.Append(value)
		return n
	}
	value.afterComma = old.afterComma
	value.label = old.label
	n.Children[slices.Index(n.Children, old)] = value
	return n
}

// Child returns the list or object under a key of a JSON object, creating it if
// necessary.
func (n *Node) Child(key string, kind Kind) *Node {
	child := n.Get(key)
	if child == nil || child.Kind != kind {
		child = &Node{Kind: kind}
		n.Set(key, child)
	}
	return child
}

// Append adds a last child to a list or object, laid out like the previous
// child.
func (n *Node) Append(child *Node) {
	child.afterComma = ""
	if len(n.Children) > 1 {
		child.afterComma = n.Children[len(n.Children)-1].afterComma
	}
	n.Children = append(n.Children, child)
}

// Remove deletes an object's member with the given key, if there is one.
func (n *Node) Remove(key string) {
	n.Children = slices.DeleteFunc(n.Children, func(member *Node) bool { return member.Key == key })
}

// Spread lays out an empty list or object to have one child per line, indented
// one level inside its parent (nil for the root). A node that already has
// children keeps its layout.
func (n *Node) Spread(parent *Node) *Node {
	switch {
	case len(n.Children) > 0:
	case parent == nil:
		n.afterOpen = "\n  "
		n.beforeEnd = "\n"
	case parent.isSpread():
		indent := strings.TrimLeft(parent.afterOpen, "\r\n")
		n.afterOpen = parent.afterOpen + indent
		n.beforeEnd = parent.afterOpen
	}
	return n
}

func (n *Node) isSpread() bool { return strings.ContainsAny(n.afterOpen, "\r\n") }

// Restyled returns a copy of a file's root object, laid out with one member per
// line. The values under the given keys also get one line per entry.
func (n *Node) Restyled(spreadKeys ...string) *Node {
	root := Object().Spread(nil)
	for _, member := range n.Children {
		restyled := &Node{Kind: member.Kind, Key: member.Key, Text: member.Text}
		if slices.Contains(spreadKeys, member.Key) {
			restyled.Spread(root)
		}
		restyled.appendBare(member.Children)
		root.Children = append(root.Children, restyled)
	}
	return root
}

// appendBare appends deep copies of JSON values, without their original white
// space.
func (n *Node) appendBare(children []*Node) {
	for _, child := range children {
		bare := &Node{Kind: child.Kind, Key: child.Key, Text: child.Text}
		bare.appendBare(child.Children)
		n.Children = append(n.Children, bare)
	}
}

// Clone returns a deep copy of a JSON value.
func (n *Node) Clone() *Node {
	clone := *n
	clone.Children = make([]*Node, len(n.Children))
	for i, child := range n.Children {
		clone.Children[i] = child.Clone()
	}
	return &clone
}

// CloneAround returns a deep copy of an object, except that the entries under
// one key are shared with the original.
func (n *Node) CloneAround(key string) *Node {
	clone := *n
	clone.Children = make([]*Node, len(n.Children))
	for i, member := range n.Children {
		if member.Key == key {
			clone.Children[i] = new(*member)
		} else {
			clone.Children[i] = member.Clone()
		}
	}
	return &clone
}

// Equal reports whether two nodes hold the same value, whatever their layout.
func (n *Node) Equal(other *Node) bool {
	if n.Kind != other.Kind || n.Text != other.Text {
		return false
	}
	return slices.EqualFunc(n.Children, other.Children, func(a, b *Node) bool {
		return a.Key == b.Key && a.Equal(b)
	})
}

// size counts the values in a tree, and the levels below its root.
func (n *Node) size() (values, depth int) {
	for _, child := range n.Children {
		childValues, childDepth := child.size()
		values += childValues
		depth = max(depth, childDepth+1)
	}
	return values + 1, depth
}

// RemoveOwnKeys deletes the keys that the user added and that mean nothing to
// jasci, at any depth of a JSON value.
func (n *Node) RemoveOwnKeys() {
	if n.Kind == KindObject {
		n.Children = slices.DeleteFunc(n.Children, func(member *Node) bool { return !member.Known })
	}
	for _, child := range n.Children {
		child.RemoveOwnKeys()
	}
}
