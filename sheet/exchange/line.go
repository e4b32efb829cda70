package exchange

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/base64"
	"io"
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
	maxCopies   = 1000
	maxTick     = 1 << 50
)

// A line is this letter, and then in base 64 a checksum and a compressed parcel.
const (
	formatLetter   = "j"
	checksumLength = 6
)

var encoding = base64.RawURLEncoding.Strict()

// parcel is what a line holds. To keep it short, a copy is named by its position in Copies.
type parcel struct {
	File      string         `json:"file"`
	Rules     string         `json:"rules"`
	Sheet     jsontext.Value `json:"sheet"`
	Copies    []string       `json:"copies"`
	Seen      []int          `json:"seen"`
	Forgotten []int          `json:"forgotten"`
	Gone      []id           `json:"gone"`
	// By and Age give the stamp of each thing of the sheet, in the order of their ids, and
	// then of each that is gone: its copy, and how long before that copy's latest tick.
	By  []int `json:"by"`
	Age []int `json:"age"`
}

// Send brings a ledger up to date with a character, and returns the text of their line.
// file is the name of their sheet.
func Send(c *sheet.Character, file string, ledger *Ledger) (string, error) {
	root, err := reread(c)
	if err != nil {
		return "", err
	}
	now := takeApart(root)
	ledger.stampChanges(now)
	ledger.forgetOldest()
	p := parcel{File: file, Rules: rulesDigest(c.Rules()), Copies: slices.Sorted(maps.Keys(ledger.Seen))}
	p.Sheet, _ = json.Marshal(root) // it was read from JSON
	for _, name := range p.Copies {
		p.Seen = append(p.Seen, ledger.Seen[name])
		p.Forgotten = append(p.Forgotten, ledger.Forgotten[name])
	}
	for _, key := range slices.Sorted(maps.Keys(ledger.Records)) {
		if now[key] == nil {
			p.Gone = append(p.Gone, key)
		}
	}
	for _, key := range append(now.ids(), p.Gone...) {
		s := ledger.Records[key].stamp
		p.By = append(p.By, slices.Index(p.Copies, s.Copy))
		p.Age = append(p.Age, ledger.Seen[s.Copy]-s.Tick)
	}
	content, err := json.Marshal(p)
	if err != nil || len(content) > MaxUnpacked {
		return "", fault.New(fault.Limit,
			"the sheet is past the limit of %d MB for a line, or its file's name is not text",
			MaxUnpacked>>20).In(file).Try("send the file itself")
	}
	return seal(content), nil
}

// reread returns a character's JSON as a fresh reading of their file would have it.
func reread(c *sheet.Character) (*doc.Node, error) {
	fresh, err := sheet.Read(c.Rules(), string(c.Origin.Path), c.Bytes())
	if err != nil {
		return nil, err
	}
	return fresh.Document(), nil
}

func rulesDigest(tables *rules.Tables) string {
	all := doc.List(tables.EffectsTable(), tables.HouseGear())
	for _, setting := range tables.Settings() {
		all.Append(setting.Value())
	}
	text, _ := json.Marshal(all) // it has only text and numbers
	return shortDigest(text)
}

func seal(content []byte) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // the level is valid, and a buffer never fails
	w.Write(content)
	w.Close()
	sum := sha256.Sum256(packed.Bytes())
	return formatLetter + encoding.EncodeToString(append(sum[:checksumLength:checksumLength], packed.Bytes()...))
}

func unseal(text string) ([]byte, error) {
	rest, isOurs := strings.CutPrefix(text, formatLetter)
	data, err := encoding.DecodeString(rest)
	if !isOurs || err != nil || len(data) < checksumLength {
		return nil, garbled()
	}
	packed := data[checksumLength:]
	if sum := sha256.Sum256(packed); !bytes.HasPrefix(data, sum[:checksumLength]) {
		return nil, garbled()
	}
	content, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), MaxUnpacked+1))
	if err != nil {
		return nil, garbled()
	}
	if len(content) > MaxUnpacked {
		return nil, fault.New(fault.Limit, "the line unpacks to more than the limit of %d MB", MaxUnpacked>>20).
			Try("have it sent again")
	}
	return content, nil
}

func garbled() error {
	return fault.New(fault.Usage, "the line was cut short or mistyped").
		Try("copy all of it again, or have it sent again")
}

// LooksLikeLine reports whether text has only the characters of a line.
func LooksLikeLine(text string) bool {
	return strings.Trim(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_") == ""
}

// Line is one that has been received, and checked.
type Line struct {
	File       string // as the sender named it, and so not to be trusted as a path
	OtherRules bool   // it was made under other house rules

	character *sheet.Character
	things    things
	ledger    *Ledger
}

// Open checks the text of a line, and reads its sheet like any other.
func Open(tables *rules.Tables, text string) (*Line, error) {
	content, err := unseal(text)
	if err != nil {
		return nil, err
	}
	var p parcel
	if err := json.Unmarshal(content, &p); err != nil {
		return nil, garbled()
	}
	c, err := sheet.Read(tables, names.Clip(p.File), spreadOut(p.Sheet))
	if err != nil {
		return nil, fault.First(err).
			Try("the sheet in the line has this fault here: compare your house rules, and versions")
	}
	line := &Line{
		File:       p.File,
		OtherRules: p.Rules != rulesDigest(tables),
		character:  c,
		things:     takeApart(c.Document()),
	}
	line.ledger = p.ledger(line.things)
	if line.ledger == nil {
		return nil, garbled()
	}
	return line, nil
}

// spreadOut gives a sheet the layout of one that jasci made.
func spreadOut(compact []byte) []byte {
	r, err := doc.Parse("", compact)
	if err != nil {
		return compact // and reading it says what is wrong
	}
	return r.Root.Restyled(inventory, attributes, body).File()
}

// ledger returns the sender's, or nil if the parcel does not agree with itself.
func (p *parcel) ledger(sent things) *Ledger {
	ids := append(sent.ids(), p.Gone...)
	copies := len(p.Copies)
	if copies > maxCopies || len(p.Seen) != copies || len(p.Forgotten) != copies || len(p.Gone) > mostGone {
		return nil
	}
	if len(p.By) != len(ids) || len(p.Age) != len(ids) {
		return nil
	}
	l := &Ledger{Seen: clock{}, Forgotten: clock{}, Records: map[id]record{}}
	for i, name := range p.Copies {
		if p.Seen[i] > maxTick || p.Forgotten[i] > p.Seen[i] || len(name) > sheet.MaxName {
			return nil
		}
		l.Seen[name] = p.Seen[i]
		l.Forgotten[name] = p.Forgotten[i]
	}
	for i, key := range ids {
		by := p.By[i]
		if by < 0 || by >= copies || p.Age[i] < 0 || p.Age[i] >= p.Seen[by] || len(key) > sheet.MaxName {
			return nil
		}
		l.Records[key] = record{stamp{p.Copies[by], p.Seen[by] - p.Age[i]}, sent[key].digest()}
	}
	return l
}
