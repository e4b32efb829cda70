package doc

// A file of format 1 may have any key for the user's own ends. A key that jasci has
// given a meaning since is claimed only if its value fits. Where it does not, the key
// stays the user's, and jasci keeps its own value under the key's fallback.

// Fallback returns the key that stands in for one that the user has taken.
func Fallback(key string) string { return "jasci_" + key }

// Claim reads such a key, or its fallback. If neither fits, it returns usual.
func Claim[T any](object *Node, key string, usual T, read func(*Reader, *Node) T) T {
	value, isClaimed := claim(object, key, usual, read)
	if isClaimed {
		return value
	}
	value, _ = claim(object, Fallback(key), usual, read)
	return value
}

func claim[T any](object *Node, key string, usual T, read func(*Reader, *Node) T) (T, bool) {
	member := object.Find(key)
	if member == nil {
		return usual, false
	}
	value := usual
	if member.Given() {
		trial := &Reader{Root: member.Clone()}
		value = read(trial, trial.Root)
		if trial.Err() != nil {
			return usual, false
		}
	}
	member.Key = key
	member.Known = true
	return value, true
}

// KeyFor returns where jasci may write the value of a key that it claims.
func (n *Node) KeyFor(key string) string {
	member := n.Find(key)
	if member != nil && member.Known {
		return key
	}
	if fallback := n.Find(Fallback(key)); member == nil && (fallback == nil || !fallback.Known) {
		return key
	}
	return Fallback(key)
}
