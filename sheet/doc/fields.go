package doc

import (
	"iter"

	"jasci/sheet/names"
)

// Keys returns the list of keys that a JSON object may have. Reader.Fields
// supports at most 64 keys.
func Keys(keys ...string) names.List { return names.List{What: "key", Names: keys} }

// Policy says how Reader.Fields treats an unknown key.
type Policy uint8

const (
	// Strict makes an unknown JSON key an error.
	Strict Policy = iota
	// Open accepts an unknown JSON key as the user's own data, unless it looks
	// like a typo of a known key.
	Open
)

// keySet is a bit set of positions in a list of keys.
type keySet uint64

func (s keySet) has(i int) bool { return s&(1<<i) != 0 }

// Fields yields the members of a JSON object whose keys are in the given list,
// each with its key's position in that list. Null members are skipped, and a
// nil object has no members.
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

// Members returns the members of a JSON object whose keys are names that the
// user chooses, and not a fixed list. Duplicate keys are an error.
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

// checkOwn checks the keys that the user added to a JSON object. A duplicate
// key is an error. So is a likely typo of a jasci key that the object lacks.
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

// SlipOf reports whether a typed key looks like a typo of a known key.
func SlipOf(typed, key string) bool {
	const shortestKey = 5 // shorter keys are one typo away from too many words
	if len(key) < shortestKey || len(typed) > 4*len(key) {
		return false
	}
	return names.OneSlip(names.Fold(typed), names.Fold(key))
}
