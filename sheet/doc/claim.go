package doc

// A file of format 1 may have any key for the user's own ends. A key that jasci has
// given a meaning since is claimed only if its value fits. Where it does not, the key
// stays the user's, and jasci keeps its own value under the key's fallback.

// Fallback returns the key that stands in for one that the user has taken.
func Fallback(key string) string { return "jasci_" + key }

// Claim reads such a key, or its fallback. If neither fits, it returns usual.
func Claim[T any](object *Node, key string, usual T, read func(*Reader, *Node) T) T {
	for _, key := range []string{key, Fallback(key)} {
		member := object.Find(key)
		if member == nil {
			continue
		}
		value := usual
		trial := &Reader{Root: member.Clone()}
		if member.Given() {
			value = read(trial, trial.Root)
		}
		if trial.Err() == nil {
			member.Key = key
			member.Known = true
			return value
		}
	}
	return usual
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
