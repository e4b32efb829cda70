package doc

// In a format 1 file, the user may use any key for their own data. So a key
// that jasci gave a meaning later is claimed only if its value is valid for
// that meaning. Otherwise the key stays the user's, and jasci keeps its own
// value under a fallback key.

// Fallback returns the key that jasci uses when the user has taken the usual
// key.
func Fallback(key string) string { return "jasci_" + key }

// Claim reads a key that the user may have taken, or else that key's fallback.
// If neither holds a valid value, it returns the given default.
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

// KeyFor returns the key under which jasci may write a claimed value: the usual
// key, or its fallback if the user has taken the usual key or the fallback is
// already in use.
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
