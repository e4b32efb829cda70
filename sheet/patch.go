package sheet

import (
	"slices"

	"jasci/sheet/doc"
)

// put writes a key's value to a JSON object, if the value has changed.
func put[T comparable](n *doc.Node, key string, was, now T, asNode func(T) *doc.Node) {
	if now != was {
		set(n, key, now, asNode)
	}
}

// putClaimed writes a changed value to a JSON object, under a fallback key if
// the user already uses the usual key for something else: see doc.Claim.
func putClaimed[T comparable](n *doc.Node, key string, was, now T, asNode func(T) *doc.Node) {
	if now != was {
		set(n, n.KeyFor(key), now, asNode)
	}
}

// set writes a key's value to a JSON object, or removes the key if the value is
// zero.
func set[T comparable](n *doc.Node, key string, value T, asNode func(T) *doc.Node) {
	var empty T
	if value == empty {
		remove(n, key)
		return
	}
	n.Set(key, asNode(value))
}

func putText(n *doc.Node, key, was, now string) { put(n, key, was, now, doc.String) }

// putInt writes a number to a JSON object if it has changed. Unlike put, it
// writes 0 instead of removing the key.
func putInt(n *doc.Node, key string, was, now int) {
	if now != was {
		n.Set(key, doc.Int(now))
	}
}

// remove deletes a key from a JSON object. If a key that the user added
// resembles it, remove writes null instead, so that the user's key is not read
// as a typo of the missing key.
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
