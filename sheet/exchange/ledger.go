package exchange

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"jasci/sheet"
	"jasci/sheet/doc"
)

// entry is a version that the local copy made, either from its own changes or
// by receiving a line.
type entry struct {
	Version  version       `json:"version"`
	Previous version       `json:"previous,omitzero"`
	Line     *arrival      `json:"line,omitzero"`
	Changes  map[id]record `json:"changes"`
	Sent     bool          `json:"sent,omitzero"`
}

// arrival records the versions that a received line added to the ledger's
// history.
type arrival struct {
	Version   version   `json:"version"`
	Parents   []version `json:"parents"`
	Roots     []version `json:"roots"`
	Forgotten []version `json:"forgotten"`
}

// record is one change to one thing of a sheet.
type record struct {
	Digest  string  `json:"digest"`           // hash of the new value; "" if the thing was removed
	Version version `json:"version,omitzero"` // "" means the version of the enclosing entry
}

// unknownDigest matches no value's digest, so a thing recorded with it always
// counts as changed.
const unknownDigest = "?"

// Ledger records every version that one copy of a sheet has made. It only
// grows, because a line that has been sent cannot be recalled. Undoing a
// receive takes some entries out of effect, but keeps them.
type Ledger struct {
	entries []*entry
	author  string
	parents ancestry

	// The remaining fields are derived from the entries that are in effect.
	chain   []*entry
	past    past
	order   []version // the versions in past, oldest first
	roots   past      // the first versions, which identify the character
	stamps  stamps
	digests map[id]string
}

// Stored is a ledger as a campaign saves it. Any field may be missing or
// damaged.
type Stored struct {
	Entries []byte
	Merged  []byte // the result of Ledger.Merged after the last receive that is not undone
	Former  Former
	// Author distinguishes the local copy of the sheet from every other copy.
	Author string
}

// ReadLedger rebuilds a character's ledger from its stored form. The character
// may be nil.
func ReadLedger(stored Stored, c *sheet.Character) *Ledger {
	l := &Ledger{author: stored.Author, parents: ancestry{}, past: past{}, roots: past{}, digests: map[id]string{}}
	l.stamps.of = map[id]version{}
	if err := json.Unmarshal(stored.Entries, &l.entries); err != nil || slices.Contains(l.entries, nil) {
		l.entries = nil
	}
	all := l.entries
	var last version
	if base := stored.Former.entry(c); base != nil {
		all = append([]*entry{base}, all...)
		last = base.Version
	}
	_ = json.Unmarshal(stored.Merged, &last) // leaves last unchanged if nothing was received
	isInEffect := inEffect(all, last)
	for _, e := range all {
		l.learn(e)
		if isInEffect[e.Version] {
			l.apply(e)
		} else if e.Sent {
			l.retract(e)
		}
	}
	return l
}

// inEffect returns the versions that are in effect: those leading up to the
// last receive, and the local versions sent after it.
func inEffect(entries []*entry, last version) map[version]bool {
	for _, e := range entries {
		if e.Previous == last && e.Line == nil && e.Sent {
			last = e.Version
		}
	}
	versions := map[version]bool{}
	for _, e := range slices.Backward(entries) {
		if e.Version == last {
			versions[last] = true
			last = e.Previous
		}
	}
	return versions
}

// learn records an entry's parent versions, which stay true whether or not the
// entry is in effect.
func (l *Ledger) learn(e *entry) {
	l.parents[e.Version] = []version{e.Previous}
	if line := e.Line; line != nil {
		l.parents[e.Version] = []version{e.Previous, line.Version}
		l.parents[line.Version] = append(l.parents[line.Version], line.Parents...)
	}
}

func (l *Ledger) apply(e *entry) {
	l.chain = append(l.chain, e)
	switch {
	case e.Line != nil:
		l.roots.add(e.Line.Roots...)
		l.stamps.forgotten = append(l.stamps.forgotten, e.Line.Forgotten...)
	case e.Previous == "":
		l.roots.add(e.Version)
	}
	l.see(e.Version)
	for key, r := range e.Changes {
		l.stamps.of[key] = cmp.Or(r.Version, e.Version)
		l.digests[key] = r.Digest
	}
}

// see adds a version to the ledger's past, after adding the version's
// ancestors.
func (l *Ledger) see(v version) {
	if l.past.has(v) {
		return
	}
	l.past.add(v)
	for _, parent := range slices.Backward(l.parents[v]) {
		l.see(parent)
	}
	l.order = append(l.order, v)
}

// retract marks the local changes in an entry that was sent and then undone as
// changed again, so that the next line tells the other copy of the undo.
func (l *Ledger) retract(e *entry) {
	for key, r := range e.Changes {
		if r.Version == "" {
			l.digests[key] = unknownDigest
		}
	}
}

func (l *Ledger) head() version {
	if len(l.chain) == 0 {
		return ""
	}
	return l.chain[len(l.chain)-1].Version
}

// add gives a new entry its version, appends it to the ledger and puts it into
// effect.
func (l *Ledger) add(e *entry) {
	e.Previous = l.head()
	e.Version = versionOf(append(encode(e), l.author...))
	l.entries = append(l.entries, e)
	l.learn(e)
	l.apply(e)
}

// noteChanges adds a version for the things that differ from the ledger's
// latest record, if any do.
func (l *Ledger) noteChanges(now things) {
	changes := map[id]record{}
	for key := range union(now, l.digests) {
		if digest := now[key].digest(); digest != l.digests[key] {
			changes[key] = record{Digest: digest}
		}
	}
	if len(changes) > 0 {
		l.add(&entry{Changes: changes})
	}
}

// Entries returns the ledger's entries, encoded for saving.
func (l *Ledger) Entries() []byte { return encode(l.entries) }

// Merged returns the ledger's latest version, encoded for saving after a
// receive.
func (l *Ledger) Merged() []byte { return encode(l.head()) }

// Knows reports whether a line and the ledger are for the same character, by
// whether they share a root version.
func (l *Ledger) Knows(line *Line) bool {
	for name := range pastOf(line.roots) {
		if _, isShared := l.roots[name]; isShared {
			return true
		}
	}
	return false
}

// Resembles reports whether more than half of a character's name and stats
// match the ledger's latest record.
func (l *Ledger) Resembles(c *sheet.Character) bool {
	marks := landmarks(c)
	alike := 0
	for key, mark := range marks {
		if l.digests[key] == mark.digest() {
			alike++
		}
	}
	return 2*alike > len(marks)
}

// LastNamed reports whether a name is the character name that the ledger last
// recorded.
func (l *Ledger) LastNamed(name string) bool {
	named := things{}
	named.add("", nameKey, doc.String(name))
	key := idOf("", nameKey)
	return l.digests[key] == named[key].digest()
}

func encode[T any](value T) []byte {
	data, _ := json.Marshal(value, json.Deterministic(true)) // cannot fail: the value has only text and numbers
	return data
}

func union[A, B any](a map[id]A, b map[id]B) map[id]bool {
	keys := map[id]bool{}
	for key := range maps.Keys(a) {
		keys[key] = true
	}
	for key := range maps.Keys(b) {
		keys[key] = true
	}
	return keys
}
