package sheet

import (
	"slices"

	"jasci/sheet/doc"
)

// put writes a value if it has changed.
func put[T comparable](n *doc.Node, key string, was, now T, asNode func(T) *doc.Node) {
	if now != was {
		set(n, key, now, asNode)
	}
}

// putClaimed is put for a key that the user may have for their own ends: see doc.Claim.
func putClaimed[T comparable](n *doc.Node, key string, was, now T, asNode func(T) *doc.Node) {
	if now != was {
		set(n, n.KeyFor(key), now, asNode)
	}
}

// set writes a value or, if that is empty, removes its key.
func set[T comparable](n *doc.Node, key string, value T, asNode func(T) *doc.Node) {
	var empty T
	if value == empty {
		remove(n, key)
		return
	}
	n.Set(key, asNode(value))
}

func putText(n *doc.Node, key, was, now string) { put(n, key, was, now, doc.String) }

// putInt is put for a number whose 0 is a value like any other.
func putInt(n *doc.Node, key string, was, now int) {
	if now != was {
		n.Set(key, doc.Int(now))
	}
}

// remove leaves null in place of a key that one of the user's own resembles,
// which without it would be read as a slip of the finger.
func remove(n *doc.Node, key string) {
	if anyResembles(n.OwnMembers(), key) {
		n.Set(key, doc.Null())
		return
	}
	n.Remove(key)
}

func removeIfEmpty(parent *doc.Node, key string) {
	if len(parent.Get(key).Children) == 0 {
		remove(parent, key)
	}
}

func anyResembles(own []*doc.Node, key string) bool {
	return slices.ContainsFunc(own, func(n *doc.Node) bool { return doc.SlipOf(n.Key, key) })
}
