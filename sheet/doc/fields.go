package doc

import (
	"iter"

	"jasci/sheet/names"
)

// Keys returns the vocabulary of an object, which has 64 keys at most.
func Keys(keys ...string) names.List { return names.List{What: "key", Names: keys} }

// Policy says what becomes of a key that is not in the vocabulary.
type Policy uint8

const (
	// Strict makes it a fault.
	Strict Policy = iota
	// Open leaves it to its owner, unless it looks like a slip of the finger.
	Open
)

// keySet is some positions in a vocabulary.
type keySet uint64

func (s keySet) has(i int) bool { return s&(1<<i) != 0 }

// Fields yields the members of an object whose keys are in keys, each with its
// position there. Null counts as left out, and so does a nil n.
func (r *Reader) Fields(n *Node, keys *names.List, policy Policy) iter.Seq2[int, *Node] {
	return func(yield func(int, *Node) bool) {
		var seen keySet
		var others []*Node
		for _, member := range r.members(n) {
			i := keys.Index(member.Key)
			if i < 0 {
				others = append(others, member)
				continue
			}
			if seen.has(i) {
				r.duplicate(member)
				continue
			}
			seen |= 1 << i
			member.Key = keys.Names[i]
			member.Known = true
			if member.Given() && !yield(i, member) {
				return
			}
		}
		if policy == Strict {
			r.refuseAll(others, keys)
		} else {
			r.checkOwn(others, keys, seen)
		}
	}
}

// Members returns the members of an object whose keys are the user's to choose.
func (r *Reader) Members(n *Node) []*Node {
	members := r.members(n)
	r.checkOwn(members, &names.List{}, 0)
	return members
}

func (r *Reader) members(n *Node) []*Node { return r.children(n, KindObject, "an object, in { }") }

func (r *Reader) duplicate(n *Node) {
	r.Fail(n, "duplicate key").Try("keys match whatever their case and spacing: keep one of the two")
}

func (r *Reader) refuseAll(unknown []*Node, keys *names.List) {
	for _, member := range unknown[:min(len(unknown), maxFaults)] {
		r.Check(member, names.Unknown(keys.What, member.Key, keys.Choices()))
	}
}

// checkOwn refuses keys of the user's own that repeat, or that look like one
// of the keys that were not seen.
func (r *Reader) checkOwn(own []*Node, keys *names.List, seen keySet) {
	taken := map[string]bool{}
	for _, member := range own {
		folded := names.Fold(member.Key)
		if taken[folded] {
			r.duplicate(member)
			continue
		}
		taken[folded] = true
		for i, key := range keys.Names {
			if !seen.has(i) && SlipOf(folded, key) {
				r.Fail(member, "unknown key").Try("did you mean %q? A key of your own must differ more from it", key)
				break
			}
		}
	}
}

// SlipOf reports whether typed would be taken for a mistyped key.
func SlipOf(typed, key string) bool {
	const shortestKey = 5 // shorter ones are a slip away from too many words
	if len(key) < shortestKey || len(typed) > 4*len(key) {
		return false
	}
	return names.OneSlip(names.Fold(typed), names.Fold(key))
}
