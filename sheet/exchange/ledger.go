package exchange

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-json-experiment/json"

	"jasci/sheet"
	"jasci/sheet/doc"
)

// entry is one version of a shared sheet in the local change log. A version
// comes from local edits, or from merging in a copy sent by another machine.
type entry struct {
	Version  version       `json:"version"`
	Previous version       `json:"previous,omitzero"`
	Line     *arrival      `json:"line,omitzero"`
	Changes  map[id]record `json:"changes"`
	Sent     bool          `json:"sent,omitzero"`
}

// arrival records which versions of a shared sheet the local copy learned of
// from one received sync line.
type arrival struct {
	Version   version   `json:"version"`
	Parents   []version `json:"parents"`
	Roots     []version `json:"roots"`
	Forgotten []version `json:"forgotten"`
}

// record is a logged change to one piece of a shared sheet, such as a stat.
type record struct {
	Digest  string  `json:"digest"`           // hash of the new value; "" if that piece of the sheet was removed
	Version version `json:"version,omitzero"` // the sheet version that made the change; "" means the version of the enclosing log entry
}

// unknownDigest matches the hash of no value, so a piece of a sheet that is
// logged with this hash always counts as changed.
const unknownDigest = "?"

// Ledger is the change log of one copy of a shared sheet: every version that
// the copy has made. It only grows, because a version sent to another machine
// cannot be recalled. After an undo of `jasci receive`, the undone versions
// stay in the log but no longer count.
type Ledger struct {
	entries []*entry
	author  string
	parents ancestry

	// The remaining fields are computed from the change log, leaving out the
	// entries that were undone.
	chain   []*entry
	past    past
	order   []version // every version of the sheet that this copy has seen, oldest first
	roots   past      // the sheet's earliest versions, which identify the character across machines
	stamps  stamps
	digests map[id]string
}

// Stored is a shared sheet's change log as it is saved in the campaign folder.
// Any field may be missing or damaged.
type Stored struct {
	Entries []byte
	Merged  []byte // the id, as JSON, of the version made by the last `jasci receive` that was not undone
	Former  Former
	// Author distinguishes the local copy of the sheet from every other copy.
	Author string
}

// ReadLedger rebuilds the change log of a character's shared sheet from its
// stored form. The character may be nil.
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
	_ = json.Unmarshal(stored.Merged, &last) // keeps the default version if no other copy was ever merged in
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

// inEffect returns the versions of a shared sheet that have not been undone:
// those leading up to the last `jasci receive`, and the local versions sent
// after it.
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

// learn records the parent versions of one entry in a shared sheet's change
// log. An entry keeps its parents even if it was undone.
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

// see marks a version of a shared sheet as seen by the local copy, after
// marking the version's ancestors.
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

// retract handles local changes to a sheet that were sent to another machine
// and then undone. It marks them as changed again, so that the next send passes
// on the undo.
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

// add gives a new change-log entry its version id, appends the entry to the log
// and makes it the sheet's current version.
func (l *Ledger) add(e *entry) {
	e.Previous = l.head()
	e.Version = versionOf(append(encode(e), l.author...))
	l.entries = append(l.entries, e)
	l.learn(e)
	l.apply(e)
}

// noteChanges logs a new version of a shared sheet, if any piece of the sheet
// differs from what was last logged.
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

// Entries returns a shared sheet's change log, encoded for saving.
func (l *Ledger) Entries() []byte { return encode(l.entries) }

// Merged returns the id of a shared sheet's latest version, encoded for saving
// after another machine's copy has been merged in.
func (l *Ledger) Merged() []byte { return encode(l.head()) }

// Knows reports whether a received sheet is the same character as the local
// one, by whether their histories have an earliest version in common.
func (l *Ledger) Knows(line *Line) bool {
	for name := range pastOf(line.roots) {
		if _, isShared := l.roots[name]; isShared {
			return true
		}
	}
	return false
}

// Resembles reports whether more than half of a character's name and stats
// match their latest values in a shared sheet's change log.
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

// LastNamed reports whether a name is the character's latest name in a shared
// sheet's change log.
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
