package campaign

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path"
	"slices"
	"strings"

	"jasci/sheet"
	"jasci/sheet/exchange"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// A sheet that has been sent or received has up to two ledgers, which go by its file's
// name. Receiving writes the one, which undo takes back. Sending writes the other, which
// undo leaves, because a line that has gone out cannot be called back.

func ledgerPaths(file string) (received, sent string) {
	start := store.Home + "/" + fingerprint([]byte(names.Fold(stem(path.Base(file)))))
	return start + ".received" + store.Ext, start + store.LastingExt
}

func fingerprint(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// ledgers is those of one sheet.
type ledgers struct {
	received, sent *store.File
	current        *exchange.Ledger
}

// ledgersOf takes the sent ledger for the current one, if it grew from the received one.
func (c *Cast) ledgersOf(file string) (ledgers, error) {
	receivedPath, sentPath := ledgerPaths(file)
	received, err := c.campaign.Store.Read(receivedPath)
	if err != nil {
		return ledgers{}, err
	}
	sent, err := c.campaign.Store.Read(sentPath)
	if err != nil {
		return ledgers{}, err
	}
	lastSent := exchange.ReadLedger(c.dataOf(sent))
	current := lastSent
	if basis := fingerprint(c.dataOf(received)); lastSent.Basis != basis {
		current = exchange.ReadLedger(c.dataOf(received))
		current.Basis = basis
	}
	host, _ := os.Hostname() // without one, the folder alone tells copies apart
	current.KeptAt(host + received.Real)
	current.Outlast(lastSent)
	return ledgers{received, sent, current}, nil
}

// dataOf returns one of jasci's own files, as this command line has it.
func (c *Cast) dataOf(file *store.File) []byte {
	if data, ok := c.ownFiles[file]; ok {
		return data
	}
	return file.Data
}

// IsShared reports whether a sheet has ever been sent or received.
func (c *Campaign) IsShared(file string) bool {
	received, sent := ledgerPaths(file)
	return c.Store.HasOwn(sent) || c.Store.HasOwn(received)
}

// Send returns the text that carries a character to another copy of their sheet.
func (c *Cast) Send(character *sheet.Character) (string, error) {
	m := c.memberOf[character]
	if m.file == nil {
		return "", fault.New(fault.NotAllowed, "%s is never saved, and so has no copy to keep in step", m.label()).
			Suggest(fault.SaveFirst).For(m.typed)
	}
	name := path.Base(m.file.Path)
	if !isSheetName(name) {
		return "", fault.New(fault.NotAllowed, "no other machine would take a sheet named %q", name).
			Try("rename the file, with letters, digits and hyphens, and .json")
	}
	l, err := c.ledgersOf(name)
	if err != nil {
		return "", err
	}
	text, err := exchange.Send(character, name, l.current)
	c.ownFiles[l.sent] = l.current.Bytes()
	return text, err
}

// Delivery is what came of receiving a line.
type Delivery struct {
	exchange.Receipt
	Path   sheet.Path
	Before *sheet.Character // nil if the sheet is new
}

// Receive brings in the text of a line.
func (c *Cast) Receive(text string, prefer exchange.Preference) (Delivery, error) {
	line, err := exchange.Open(c.campaign.house, text)
	if err != nil {
		return Delivery{}, err
	}
	file, err := c.campaign.addressee(line.File)
	if err != nil {
		return Delivery{}, err
	}
	if line.OtherRules {
		c.resolver.Warn("the line for %s was made under other house rules than these", file.Path)
	}
	mine, err := c.copyIn(file)
	if err != nil {
		return Delivery{}, err
	}
	l, err := c.ledgersOf(file.Path)
	if err != nil {
		return Delivery{}, err
	}
	receipt, err := exchange.Receive(line, mine, l.current, prefer)
	if err == nil && receipt.Character != nil {
		c.ownFiles[l.received] = l.current.Bytes()
		c.replace(file, mine, receipt.Character)
	}
	return Delivery{Receipt: receipt, Path: sheet.Path(file.Path), Before: mine}, err
}

// copyIn returns the character that this command line has for a file, or nil if there is none.
func (c *Cast) copyIn(file *store.File) (*sheet.Character, error) {
	if i := slices.IndexFunc(c.members, func(m *member) bool { return m.file == file }); i >= 0 {
		return c.members[i].character, nil
	}
	if file.Data == nil && c.campaign.sheets[file] == nil {
		return nil, nil
	}
	return c.loadFile(file, file.Path)
}

// replace gives a file another character. former is nil if it had none.
func (c *Cast) replace(file *store.File, former, character *sheet.Character) {
	character.Origin = originOf(file)
	if former == nil {
		c.enlist(&member{character: character, file: file, typed: file.Path, isNew: true})
		return
	}
	if bytes.Equal(former.Bytes(), character.Bytes()) {
		return
	}
	m := c.memberOf[former]
	m.character = character
	m.replaced = true
	c.memberOf[character] = m
}

// isSheetName reports whether a name is that of a plain, visible sheet on every system.
func isSheetName(name string) bool {
	isPlain := !strings.ContainsAny(name, `/\:*?"<>|`) && name == names.Safe(name) && !isHidden(name)
	first, _, _ := strings.Cut(strings.ToLower(name), ".")
	isOurs := names.Equal(name, HouseRules) || names.Equal(name, PartyFile)
	isShortEnough := len(name) <= sheet.MaxName+len(store.Ext)
	return isPlain && isJSON(name) && !isOurs && !names.IsWindowsDevice(first) && isShortEnough
}

// addressee returns the campaign's sheet of a file name, or else where it is to be made.
func (c *Campaign) addressee(name string) (*store.File, error) {
	if !isSheetName(name) {
		return nil, fault.New(fault.Usage, "the line is for %q, which cannot be a sheet's file", names.Clip(name)).
			Try("have it sent again")
	}
	paths, err := c.filesBelow("", name, deepestFolder)
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		paths = []string{name}
	}
	file, err := c.only(name, paths)
	if fault.Is(err, fault.Ambiguous) {
		return nil, fault.First(err).Try("rename all but one of them")
	}
	if err == nil && !c.Store.Contains(file) {
		return nil, fault.New(fault.NotAllowed, "it is a link that leads out of the campaign folder").In(file.Path).
			Try("receive the line in the folder where the sheet really is")
	}
	return file, err
}

// deepestFolder is how far down a received sheet is looked for.
const deepestFolder = 8

// filesBelow finds the files of a name in a folder and in those below it, other than
// the bestiary, links and other campaigns.
func (c *Campaign) filesBelow(dir, name string, depth int) ([]string, error) {
	f, err := c.folder(dir)
	if err != nil {
		return nil, err
	}
	files := f.like(name)
	if f.has[name] {
		files = []string{name}
	}
	var paths []string
	for _, file := range files {
		paths = append(paths, dir+file)
	}
	for _, sub := range f.subfolders {
		inner := dir + sub + "/"
		if depth == 0 || inner == Bestiary || c.Store.IsLink(dir+sub) || c.Store.HasFolder(inner+store.Home) {
			continue
		}
		found, err := c.filesBelow(inner, name, depth-1)
		if err != nil {
			return nil, err
		}
		paths = append(paths, found...)
	}
	return paths, nil
}
