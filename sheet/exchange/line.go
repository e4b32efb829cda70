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

// Limits on a line.
const (
	// ChatMessage is the characters that the usual chats take in one message.
	ChatMessage = 2000
	MaxUnpacked = 8 << 20
	// A line names as many of its latest versions as fit a chat message, within these. After
	// more lost lines than that in a row, what both copies have ever changed is a conflict.
	mostRecent  = 128
	leastRecent = 16
	// mostGone is how many of the things that are gone keep their stamp in a line.
	mostGone = 24
)

// cargo is what every line holds.
type cargo struct {
	File  string         `json:"file"`
	Rules string         `json:"rules"`
	Sheet jsontext.Value `json:"sheet"`
	Gone  []id           `json:"gone"`
	// By stamps each thing of the sheet, in the order of their ids, and then each that is gone.
	By []int `json:"by"`
}

// parcel is a line's content. Its stamps are positions in Versions.
type parcel struct {
	cargo
	Versions  []version `json:"versions"` // the latest first
	Roots     []version `json:"roots"`
	Forgotten []version `json:"forgotten"`
}

// Send brings a ledger up to date with a character, and returns the text of their line.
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

// stamp lists some of the latest versions. An older stamp gives way to the first of them that
// this copy made, which follows it. That can only make a change seem newer than it is.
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

// gone returns the things that went last, and versions that follow the going of the rest.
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

// reread returns a character as a fresh reading of their file would have them.
func reread(c *sheet.Character) (*sheet.Character, error) {
	return sheet.Read(c.Rules(), string(c.Origin.Path), c.Bytes())
}

func rulesDigest(tables *rules.Tables) string {
	all := doc.List(tables.EffectsTable(), tables.HouseGear())
	for _, setting := range tables.Settings() {
		value := setting.Value()
		if tables.MostSplashed == rules.UsualSplashed { // which the digests in older lines do not cover
			value.Remove(rules.MostSplashedKey)
		}
		all.Append(value)
	}
	text, _ := json.Marshal(all) // it has only text and numbers
	return shortDigest(text)
}

// Line is one that has been received, and checked.
type Line struct {
	File       string // as the sender has it, and so not to be trusted as a path
	OtherRules bool   // it was made under other house rules

	character *sheet.Character
	things    things
	versions  []version // some of its past, with its own first
	roots     []version
	stamps    stamps
}

// Open checks the text of a line, and reads its sheet like any other.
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

// open starts a line, with no past.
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

// spreadOut gives a sheet the layout of one that jasci made.
func spreadOut(compact []byte) []byte {
	r, err := doc.Parse("", compact)
	if err != nil {
		return compact // and reading it says what is wrong
	}
	return r.Root.Restyled(inventory, attributes, body).File()
}
