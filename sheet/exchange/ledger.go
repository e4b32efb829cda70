package exchange

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"jasci/sheet"
	"jasci/sheet/doc"
)

// entry is a version that this copy made: of its own changes, or by receiving a line.
type entry struct {
	Version  version       `json:"version"`
	Previous version       `json:"previous,omitzero"`
	Line     *arrival      `json:"line,omitzero"`
	Changes  map[id]record `json:"changes"`
	Sent     bool          `json:"sent,omitzero"`
}

// arrival is what a line added to the past.
type arrival struct {
	Version   version   `json:"version"`
	Parents   []version `json:"parents"`
	Roots     []version `json:"roots"`
	Forgotten []version `json:"forgotten"`
}

// record is a change to a thing.
type record struct {
	Digest  string  `json:"digest"`           // "" for a thing that is gone
	Version version `json:"version,omitzero"` // "" for that of its entry
}

// unknownDigest is that of no value, so that a thing which has it counts as changed.
const unknownDigest = "?"

// Ledger is every version that one copy has made. It only grows, because a line that
// has gone out cannot be called back. Undoing a receive sets some of it aside.
type Ledger struct {
	entries []*entry
	author  string
	parents ancestry

	// The rest follows from the entries that are in effect.
	chain   []*entry
	past    past
	order   []version // of the past, oldest first
	roots   past      // the first versions, by which a character is known
	stamps  stamps
	digests map[id]string
}

// Stored is a ledger as a campaign keeps it. Any of it may be missing or damaged.
type Stored struct {
	Entries []byte
	Merged  []byte // what Ledger.Merged gave after the last receive that is not undone
	Former  Former
	// Author tells this copy from every other.
	Author string
}

// ReadLedger returns the ledger of a character, who may be nil.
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
	_ = json.Unmarshal(stored.Merged, &last) // which is left as it is, if nothing was received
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

// inEffect returns the versions that lead to one, and those that were sent after it.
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

// learn notes what an entry grew from, which holds whether or not it is in effect.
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

// see adds a version to the past, after those that it grew from.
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

// retract has this copy's own changes in an entry, which were sent and then undone, count
// as changed again, so that the other copy hears of that.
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

// add names a new entry, and puts it into effect.
func (l *Ledger) add(e *entry) {
	e.Previous = l.head()
	e.Version = versionOf(append(encode(e), l.author...))
	l.entries = append(l.entries, e)
	l.learn(e)
	l.apply(e)
}

// noteChanges makes a version of whatever differs from the last.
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

// Entries returns those of the ledger as a file.
func (l *Ledger) Entries() []byte { return encode(l.entries) }

// Merged returns where the ledger stands after a receive, as a file.
func (l *Ledger) Merged() []byte { return encode(l.head()) }

// Knows reports whether a line is of the same character as the ledger.
func (l *Ledger) Knows(line *Line) bool {
	for name := range pastOf(line.roots) {
		if _, isShared := l.roots[name]; isShared {
			return true
		}
	}
	return false
}

// Resembles reports whether a character has most of the name and stats that were last recorded.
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

// LastNamed reports whether a name is the one that was last recorded.
func (l *Ledger) LastNamed(name string) bool {
	named := things{}
	named.add("", nameKey, doc.String(name))
	key := idOf("", nameKey)
	return l.digests[key] == named[key].digest()
}

func encode[T any](value T) []byte {
	data, _ := json.Marshal(value, json.Deterministic(true)) // it has only text and numbers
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
