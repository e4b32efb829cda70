package exchange

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// Limits on a sync line, the text that carries a sheet to another machine.
const (
	// ChatMessage is the most characters that common chat services allow in one
	// message.
	ChatMessage = 2000
	MaxUnpacked = 8 << 20
	// The most and the fewest recent versions of a sheet that a sync line
	// lists. Between these bounds, a line lists as many as fit in a chat
	// message.
	//
	// If the receiver has missed more versions than a line lists, every value
	// that both copies of the sheet have ever changed is a conflict.
	mostRecent  = 128
	leastRecent = 16
	// mostGone is how many deletions from a sheet, such as used-up items, a
	// sync line lists individually, each with the version that made it.
	mostGone = 24
)

// cargo holds the fields common to the old and current formats of a sync line,
// the text that carries a sheet to another machine.
type cargo struct {
	File  string         `json:"file"`
	Rules string         `json:"rules"`
	Sheet jsontext.Value `json:"sheet"`
	Gone  []id           `json:"gone"`
	// By identifies the last change to each piece of the sheet, such as a stat.
	// The existing pieces come first, sorted by id, and then the deleted pieces
	// listed in Gone.
	By []int `json:"by"`
}

// parcel is the content of a sync line: a sheet and its recent history. Its By
// field holds indexes into Versions, giving the version that last changed each
// piece of the sheet.
type parcel struct {
	cargo
	Versions  []version `json:"versions"` // the sheet's recent versions, newest first
	Roots     []version `json:"roots"`
	Forgotten []version `json:"forgotten"`
}

// Send records a character's latest changes in the sheet's change log, and
// returns the line of text that carries the sheet to another machine.
func Send(c *sheet.Character, ledger *Ledger) (string, error) {
	fresh, err := reread(c)
	if err != nil {
		return "", err
	}
	now := takeApart(fresh)
	ledger.noteChanges(now)
	for _, e := range ledger.chain {
		e.Sent = true
	}

	p := parcel{Roots: ledger.roots.versions()}
	p.File = string(c.Origin.Path)
	p.Rules = rulesDigest(c.Rules())
	p.Sheet = encode(fresh.Document())
	p.Gone, p.Forgotten = ledger.gone()
	for recent := min(mostRecent, len(ledger.order)); ; recent /= 2 {
		p.stamp(ledger, append(now.ids(), p.Gone...), recent)
		content, err := json.Marshal(p)
		if err != nil || len(content) > MaxUnpacked {
			return "", fault.New(fault.Limit,
				"the sheet is past the limit of %d MB for a line, or its file's name is not text",
				MaxUnpacked>>20).In(p.File).Try("send the file itself")
		}
		text := seal(content)
		if len(Command+text) <= ChatMessage || recent <= leastRecent {
			return text, nil
		}
	}
}

// stamp writes into an outgoing sync line the sheet's recent versions, and
// which version last changed each piece of the sheet. An older change is
// credited to the oldest listed version that the local copy made. So a change
// may seem newer than it is, but never older.
func (p *parcel) stamp(ledger *Ledger, keys []id, recent int) {
	start := len(ledger.order) - recent
	older := pastOf(ledger.order[:start])
	first := slices.IndexFunc(ledger.chain, func(e *entry) bool { return !older.has(e.Version) })
	p.Versions = slices.Clone(ledger.order[start:])
	slices.Reverse(p.Versions)
	p.By = nil
	for _, key := range keys {
		v := ledger.stamps.of[key]
		if older.has(v) {
			v = ledger.chain[first].Version
		}
		if !slices.Contains(p.Versions, v) {
			p.Versions = append(p.Versions, v)
		}
		p.By = append(p.By, slices.Index(p.Versions, v))
	}
}

// gone returns the ids of the pieces most recently deleted from a shared sheet,
// such as used-up items. Older deletions are not listed. In their place, gone
// returns sheet versions that already include all of those deletions.
func (l *Ledger) gone() (keys []id, forgotten []version) {
	for _, e := range slices.Backward(l.chain) {
		for _, key := range slices.Sorted(maps.Keys(e.Changes)) {
			if l.digests[key] != "" || slices.Contains(keys, key) {
				continue
			}
			if len(keys) == mostGone {
				return keys, append(slices.Clip(l.stamps.forgotten), e.Version)
			}
			keys = append(keys, key)
		}
	}
	return keys, l.stamps.forgotten
}

// reread returns a character as it would be if saved and read back.
func reread(c *sheet.Character) (*sheet.Character, error) {
	return sheet.Read(c.Rules(), string(c.Origin.Path), c.Bytes())
}

func rulesDigest(tables *rules.Tables) string {
	all := doc.List(tables.EffectsTable(), tables.HouseGear())
	for _, setting := range tables.Settings() {
		value := setting.Value()
		if tables.MostSplashed == rules.UsualSplashed { // older versions of jasci hash the rules without the limit on bystanders hit by a blast
			value.Remove(rules.MostSplashedKey)
		}
		all.Append(value)
	}
	text, _ := json.Marshal(all) // cannot fail: the tables have only text and numbers
	return shortDigest(text)
}

// Line is a sheet and its recent history, decoded and checked from a sync line:
// the text that another machine's `jasci send` printed.
type Line struct {
	File       string // the sender's name for the file, which must not be trusted as a path
	OtherRules bool   // the sender has different house rules

	character *sheet.Character
	things    things
	versions  []version // the version of the sheet that was sent, then some of its ancestors
	roots     []version
	stamps    stamps
}

// Open decodes and checks a sync line from another machine, and validates the
// sheet in it like any other sheet.
func Open(tables *rules.Tables, text string) (*Line, error) {
	if !strings.HasPrefix(text, lineMark) {
		return openFormer(tables, text)
	}
	var p parcel
	if err := unseal(text, &p); err != nil {
		return nil, err
	}
	line, err := p.open(tables)
	if err != nil {
		return nil, err
	}
	keys := append(line.things.ids(), p.Gone...)
	if len(p.By) != len(keys) || len(p.Roots) == 0 {
		return nil, garbled()
	}
	for i, key := range keys {
		if p.By[i] < 0 || p.By[i] >= len(p.Versions) {
			return nil, garbled()
		}
		line.stamps.of[key] = p.Versions[p.By[i]]
	}
	line.stamps.forgotten = p.Forgotten
	line.roots = p.Roots
	line.versions = slices.Concat(p.Versions, p.Forgotten, p.Roots)
	return line, nil
}

// open reads the sheet that a sync line carries, and returns a Line whose
// version history is yet to be filled in.
func (p *cargo) open(tables *rules.Tables) (*Line, error) {
	c, err := sheet.Read(tables, names.Clip(p.File), spreadOut(p.Sheet))
	if err != nil {
		return nil, fault.First(err).
			Try("the sheet in the line has this fault here: compare your house rules, and versions")
	}
	return &Line{
		File:       p.File,
		OtherRules: p.Rules != rulesDigest(c.Rules()),
		character:  c,
		things:     takeApart(c),
		stamps:     stamps{of: map[id]version{}},
	}, nil
}

// spreadOut reformats a sheet's compact JSON in the layout of a sheet that
// jasci created.
func spreadOut(compact []byte) []byte {
	r, err := doc.Parse("", compact)
	if err != nil {
		return compact // the syntax error is reported later, when the sheet is read
	}
	return r.Root.Restyled(inventory, attributes, body).File()
}
