package doc

// Users may add any key to a sheet for their own data, so a key that jasci
// adopted later may already be in use. jasci claims such a key only if its
// value is valid for jasci's meaning. Otherwise the key stays the user's, and
// jasci keeps its own value under a fallback key.

// Fallback returns the JSON key that jasci uses when the user already keeps
// other data under the usual key.
func Fallback(key string) string { return "jasci_" + key }

// Claim reads a JSON key that the user may already use for other data. If the
// key is missing or its value is not valid, Claim tries the same key prefixed
// with "jasci_", and then returns the given default.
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

// KeyFor returns the JSON key under which jasci may write a value without
// overwriting the user's data: the usual key, or that key prefixed with
// "jasci_" if the user has taken the usual key or the prefixed key is already
// in use.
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
