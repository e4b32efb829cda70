package exchange

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
)

// stamp says which copy made a change, and when by that copy's count.
type stamp struct {
	Copy string `json:"copy"`
	Tick int    `json:"tick"`
}

// clock has the latest tick that has been seen of each copy.
type clock map[string]int

func (c clock) hasSeen(s stamp) bool { return c[s.Copy] >= s.Tick }

func (c clock) hasSeenAll(other clock) bool {
	for name, tick := range other {
		if c[name] < tick {
			return false
		}
	}
	return true
}

func (c clock) absorb(other clock) {
	for name, tick := range other {
		c[name] = max(c[name], tick)
	}
}

func (c clock) sharesAnyWith(other clock) bool {
	for name := range other {
		if c[name] > 0 {
			return true
		}
	}
	return false
}

// record is the last change to a thing.
type record struct {
	stamp
	Digest string `json:"digest"` // "" for a thing that is gone
}

// mostGone is how many of the things that are gone a ledger keeps a record of.
const mostGone = 24

// Ledger is what one copy knows of its own past, and of the others'.
type Ledger struct {
	Salt    string        `json:"salt"`
	Seen    clock         `json:"seen"`
	Records map[id]record `json:"records"`
	// Forgotten covers the records of gone things that have been dropped.
	Forgotten clock `json:"forgotten"`
	// Basis is the caller's, to tell which other ledger this one grew from.
	Basis string `json:"basis,omitzero"`

	name  string // of this copy
	floor int    // a tick that this copy has used already
}

// ReadLedger parses a ledger. One that is missing or damaged is empty, and then the
// sheet has no shared past with any other.
func ReadLedger(data []byte) *Ledger {
	l := &Ledger{}
	if err := json.Unmarshal(data, l); err != nil || l.Seen == nil || l.Records == nil || l.Forgotten == nil {
		return &Ledger{Salt: rand.Text(), Seen: clock{}, Records: map[id]record{}, Forgotten: clock{}}
	}
	return l
}

// Bytes returns the ledger as a file.
func (l *Ledger) Bytes() []byte {
	data, _ := json.Marshal(l, json.Deterministic(true)) // it has only text and numbers
	return data
}

// KeptAt names this copy after its place, so that a copy of the whole campaign is another.
func (l *Ledger) KeptAt(place string) { l.name = shortDigest([]byte(l.Salt + place)) }

// Outlast keeps the ledger from using again any tick of another, which it replaces.
func (l *Ledger) Outlast(other *Ledger) { l.floor = other.Seen[l.name] }

// nextStamp goes by the minutes that pass too, so that a ledger which is restored from
// a backup repeats no tick.
func (l *Ledger) nextStamp() stamp {
	const epoch = 1_780_000_000 // keeps the numbers short
	minute := int(time.Now().Unix()-epoch) / 60
	l.Seen[l.name] = max(l.Seen[l.name]+1, l.floor+1, minute)
	return stamp{l.name, l.Seen[l.name]}
}

// stampChanges records whatever differs from when the ledger last looked at the sheet.
func (l *Ledger) stampChanges(now things) {
	var changed []id
	for key := range union(now, l.Records) {
		if now[key].digest() != l.Records[key].Digest {
			changed = append(changed, key)
		}
	}
	l.restamp(changed, now)
}

func (l *Ledger) restamp(changed []id, now things) {
	if len(changed) == 0 {
		return
	}
	next := l.nextStamp()
	for _, key := range changed {
		l.Records[key] = record{next, now[key].digest()}
	}
}

// forgetOldest keeps the ledger, and so each line, from growing with the years.
func (l *Ledger) forgetOldest() {
	var gone []id
	for key, r := range l.Records {
		if r.Digest == "" {
			gone = append(gone, key)
		}
	}
	slices.SortFunc(gone, func(a, b id) int { return cmp.Or(l.Records[b].Tick-l.Records[a].Tick, cmp.Compare(a, b)) })
	for _, key := range gone[min(mostGone, len(gone)):] {
		r := l.Records[key]
		l.Forgotten.absorb(clock{r.Copy: r.Tick})
		delete(l.Records, key)
	}
}

// isNewsTo reports whether the ledger may have a change to a thing that another has not seen.
func (l *Ledger) isNewsTo(other *Ledger, key id) bool {
	if r, ok := l.Records[key]; ok {
		return !other.Seen.hasSeen(r.stamp)
	}
	return !other.Seen.hasSeenAll(l.Forgotten)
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
