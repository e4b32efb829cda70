package doc

// Users may add any key to a sheet for their own data, so a key that jasci
// adopted later may already be in use. jasci claims such a key only if its
// value is valid for jasci's meaning. Otherwise the key stays the user's, and
// jasci keeps its own value under a fallback key.

// Fallback returns the JSON key that jasci uses when the user already keeps
// other data under the usual key.
func Fallback(key string) string { return "jasci_" + key }

// Claim reads a jasci setting from a JSON key that the user may already use for
// other data. If the key is missing or its value is invalid, Claim tries the
// same key prefixed with "jasci_". If that fails too, it returns the caller's
// default.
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

// KeyFor returns the JSON key under which jasci can write a value without
// overwriting the user's data. That is normally the given key. If the user has
// taken that key, the result is the key prefixed with "jasci_". Once jasci has
// written the prefixed key, it keeps to it.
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
