package exchange

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"maps"
	"strings"

	"github.com/go-json-experiment/json"

	"jasci/sheet"
	"jasci/sheet/rules"
)

// This file reads format 2, the older format for syncing a sheet between
// machines. Format 2 dates each change by the name of the copy that made it and
// a counter (that copy's clock tick). It also syncs a body part's wound and
// maximum points as one value.

// formerMark is the letter that starts a sync line (an encoded sheet) in the
// older format 2. The rest of the line is base 64.
const formerMark = "j"

func decodeFormer(text string) []byte {
	data, err := base64.RawURLEncoding.Strict().DecodeString(strings.TrimPrefix(text, formerMark))
	if err != nil {
		return nil
	}
	return data
}

// joinFormer reassembles a sync line in the older format 2 from the words that
// a chat split it into. Such a line does not state its length, so words are
// joined until the checksum matches.
func joinFormer(words []string) (text string, count int) {
	const leastLetters, mostWords = 12, 100 // limits time spent testing ordinary chat as a sync line
	if len(words[0]) < leastLetters {
		return "", 0
	}
	for i, word := range words[:min(mostWords, len(words))] {
		text += word
		if isIntact(decodeFormer(text)) {
			return text, i + 1
		}
	}
	return "", 0
}

// formerParcel is the content of a sync line (an encoded sheet) in the older
// format 2. In that format, each copy of the sheet has a counter. For each
// change, the line says which copy made it, and how far that copy's counter has
// advanced since.
type formerParcel struct {
	cargo
	Copies    []string `json:"copies"`
	Seen      []int    `json:"seen"`
	Forgotten []int    `json:"forgotten"`
	Age       []int    `json:"age"`
}

func openFormer(tables *rules.Tables, text string) (*Line, error) {
	var p formerParcel
	if err := unpack(decodeFormer(text), &p); err != nil {
		return nil, err
	}
	line, err := p.open(tables)
	if err != nil {
		return nil, err
	}
	keys := append(formerThings(line.character).ids(), p.Gone...)
	copies := len(p.Copies)
	if len(p.Seen) != copies || len(p.Forgotten) != copies || len(p.By) != len(keys) || len(p.Age) != len(keys) {
		return nil, garbled()
	}
	for i, key := range keys {
		by := p.By[i]
		if by < 0 || by >= copies || p.Age[i] < 0 || p.Age[i] >= p.Seen[by] {
			return nil, garbled()
		}
		line.stamps.of[key] = tickVersion(p.Copies[by], p.Seen[by]-p.Age[i])
	}
	for _, part := range rules.Parts.Names {
		if key := idOf(maximum, part); line.things[key] != nil {
			line.stamps.of[key] = line.stamps.of[idOf(body, part)]
		}
	}
	for i, name := range p.Copies {
		line.roots = append(line.roots, tickVersion(name, p.Seen[i]))
		if p.Forgotten[i] > 0 {
			line.stamps.forgotten = append(line.stamps.forgotten, tickVersion(name, p.Forgotten[i]))
		}
	}
	line.versions = append([]version{versionOf([]byte(text))}, line.roots...)
	return line, nil
}

func formerThings(c *sheet.Character) things {
	all := takeApart(c)
	maps.DeleteFunc(all, func(_ id, t *thing) bool { return t.isOfBody() })
	for _, part := range entriesOf(c.Document(), body) {
		all.add(body, part.Key, part)
	}
	return all
}

// Former holds a shared sheet's two change logs (ledgers) in the older format
// 2, one written on receiving and one on sending. The Sent ledger is valid only
// if the Received ledger has not changed since Sent was written.
type Former struct{ Received, Sent []byte }

type formerLedger struct {
	Seen      past `json:"seen"`
	Forgotten past `json:"forgotten"`
	Records   map[id]struct {
		Copy   string `json:"copy"`
		Tick   int    `json:"tick"`
		Digest string `json:"digest"`
	} `json:"records"`
	Basis string `json:"basis"`
}

// current returns the up-to-date one of a shared sheet's two old-format change
// logs, or nil if neither is valid.
func (f Former) current() *formerLedger {
	var sent, received formerLedger
	sum := sha256.Sum256(f.Received)
	if json.Unmarshal(f.Sent, &sent) == nil && sent.Basis == hex.EncodeToString(sum[:8]) {
		return &sent
	}
	if json.Unmarshal(f.Received, &received) == nil {
		return &received
	}
	return nil
}

// entry converts a shared sheet's old-format change log to one entry of the
// current log, or returns nil if there is no old log. The entry treats the old
// changes as received from another machine. The character may be nil.
func (f Former) entry(c *sheet.Character) *entry {
	l := f.current()
	if l == nil {
		return nil
	}
	seen := l.Seen.versions()
	maps.DeleteFunc(l.Forgotten, func(_ string, tick int) bool { return tick == 0 })
	e := &entry{
		Version: versionOf(encode(l)),
		Line:    &arrival{Version: versionOf(encode(seen)), Parents: seen, Roots: seen},
		Changes: map[id]record{},
	}
	e.Line.Forgotten = l.Forgotten.versions()
	for key, r := range l.Records {
		e.Changes[key] = record{Digest: r.Digest, Version: tickVersion(r.Copy, r.Tick)}
	}
	if c != nil {
		e.splitParts(c)
	}
	return e
}

// splitParts upgrades an old-format change log, which records a body part as
// one value, to separate records for the part's wound and its maximum points.
// It skips any part that has changed since it was recorded.
func (e *entry) splitParts(c *sheet.Character) {
	whole := formerThings(c)
	now := takeApart(c)
	for _, part := range rules.Parts.Names {
		wound := idOf(body, part)
		most := idOf(maximum, part)
		r := e.Changes[wound]
		if r.Digest == "" || r.Digest != whole[wound].digest() {
			continue
		}
		e.Changes[wound] = record{Digest: now[wound].digest(), Version: r.Version}
		if now[most] != nil {
			e.Changes[most] = record{Digest: now[most].digest(), Version: r.Version}
		}
	}
}
