package campaign

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jasci/sheet"
	"jasci/sheet/exchange"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// share links a sheet that has been sent or received to its ledger, the record
// of those exchanges.
type share struct {
	Ledger string   `json:"ledger"`        // the prefix of the ledger's file names
	Sheet  string   `json:"sheet"`         // the sheet's last known path
	Names  []string `json:"names"`         // every name that the character has had
	From   string   `json:"from,omitzero"` // the sheet's path on the machine that sent the last line
	// Others lists the files known to hold a different character, however
	// similar.
	Others []string `json:"others,omitempty"`

	ledger    *exchange.Ledger // nil until the ledger is read
	isInUse   bool             // the ledger was read with its character, and so can be added to
	isChanged bool
}

// sharesFile lists the shares, newest last. Undo leaves this file alone, as it
// does the ledgers.
const sharesFile = store.Home + "/shared" + store.LastingExt

func newShare() *share { return &share{Ledger: strings.ToLower(rand.Text()[:16])} }

func (s *share) entriesPath() string {
	return store.Home + "/" + s.Ledger + ".ledger" + store.LastingExt
}

func (s *share) everNamed(name string) bool { return slices.Contains(s.Names, name) }

// mergedPath returns the path of the only ledger file that undo restores.
func (s *share) mergedPath() string { return store.Home + "/" + s.Ledger + ".merged" + store.Ext }

// In campaign format 2, a sheet has two ledger files, both named from the
// sheet's file name.
const formerReceivedExt = ".received" + store.Ext

func formerLedger(file string) string { return fingerprint(names.Fold(stem(path.Base(file)))) }

func fingerprint(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// readOwn returns the contents of a file in the .jasci folder, including this
// line's unsaved writes. It returns nil if the file cannot be read.
func (c *Cast) readOwn(path string) []byte {
	file, err := c.campaign.Store.Read(path)
	if err != nil { // saving reports the error
		return nil
	}
	if data, isWritten := c.ownFiles[file]; isWritten {
		return data
	}
	return file.Data
}

func (c *Cast) writeOwn(path string, data []byte) {
	file, _ := c.campaign.Store.Read(path) // even past the limit on files, Read returns a file to write to
	c.ownFiles[file] = data
}

// ledgerOf reads a share's ledger. If character is nil, the ledger must not be
// modified.
func (c *Cast) ledgerOf(s *share, character *sheet.Character) *exchange.Ledger {
	if s.isInUse || s.ledger != nil && character == nil {
		return s.ledger
	}
	host, _ := os.Hostname() // without a host name, the folder alone tells copies apart
	former := store.Home + "/" + s.Ledger
	s.isInUse = character != nil
	s.ledger = exchange.ReadLedger(exchange.Stored{
		Entries: c.readOwn(s.entriesPath()),
		Merged:  c.readOwn(s.mergedPath()),
		Former:  exchange.Former{Received: c.peek(former + formerReceivedExt), Sent: c.peek(former + store.LastingExt)},
		Author:  s.Ledger + host + c.campaign.Store.RealDir(),
	}, character)
	return s.ledger
}

func (c *Cast) peek(path string) []byte {
	data, _ := c.campaign.Store.Peek(path) // an unreadable file counts as missing
	return data
}

func (c *Cast) listedShares() []*share {
	var shares []*share
	if err := json.Unmarshal(c.readOwn(sharesFile), &shares); err != nil {
		return nil
	}
	return slices.DeleteFunc(shares, func(s *share) bool { return s == nil || names.Slug(s.Ledger) != s.Ledger })
}

// loadShares returns every share: first the ledgers that sharesFile omits, then
// the shares that it lists. It omits ledgers of campaign format 2, and all
// ledgers if it is damaged.
func (c *Cast) loadShares() ([]*share, error) {
	if c.shares != nil {
		return c.shares, nil
	}
	listing, err := c.campaign.Store.List(store.Home)
	if err != nil {
		return nil, err
	}
	c.shares = c.listedShares()
	for _, file := range listing.Files {
		ledger, _, _ := strings.Cut(file, ".")
		isLedger := strings.HasSuffix(file, store.LastingExt) || strings.HasSuffix(file, formerReceivedExt)
		isListed := slices.ContainsFunc(c.shares, func(s *share) bool { return s.Ledger == ledger })
		if isLedger && len(ledger) == len(fingerprint("")) && !isListed {
			c.shares = slices.Insert(c.shares, 0, c.unlistedShare(ledger))
		}
	}
	return c.shares, nil
}

// unlistedShare rebuilds the share for a ledger that sharesFile omits, by
// working out which sheet the ledger belongs to.
func (c *Cast) unlistedShare(name string) *share {
	s := &share{Ledger: name}
	ledger := c.ledgerOf(s, nil)
	var paths []string
	for _, file := range c.everySheet() {
		if formerLedger(file) == name {
			paths = append(paths, file)
		}
		if character := c.nameAt(file); ledger.LastNamed(character) {
			s.Names = []string{character}
		}
	}
	if len(paths) == 1 {
		s.Sheet = paths[0]
	}
	return s
}

// nameAt returns the name of the character in a file, or "". It takes no lock,
// because it is called for every sheet.
func (c *Cast) nameAt(file string) string {
	if character := c.campaign.sheets[c.campaign.files[file]]; character != nil {
		return character.Name
	}
	summary, _ := sheet.Glance(file, c.peek(file))
	return summary.Name
}

// fileOf returns a share's sheet, or nil if the sheet is gone. It tries, in
// order: a character with one of the share's names at the last known path; such
// a character in a file that no other share claims; any character at the last
// known path. In each case the character must resemble the ledger's record.
func (c *Cast) fileOf(s *share) (*store.File, error) {
	if c.isInPlace(s) {
		return c.campaign.Store.Read(s.Sheet)
	}
	if _, err := c.loadPath(sheet.Path(s.Sheet)); s.Sheet != "" && err != nil && !fault.Is(err, fault.FileMissing) {
		return nil, err
	}
	var paths []string
	for _, file := range c.everySheet() {
		isTheirs := func(other *share) bool { return other.Sheet == file && c.isInPlace(other) }
		if s.everNamed(c.nameAt(file)) && c.fits(s, file) && !slices.ContainsFunc(c.shares, isTheirs) {
			paths = append(paths, file)
		}
	}
	if len(paths) == 0 && c.fits(s, s.Sheet) {
		paths = []string{s.Sheet}
	}
	if len(paths) == 0 {
		return nil, nil
	}
	file, err := c.campaign.only(c.nameAt(paths[0]), paths)
	if fault.Is(err, fault.Ambiguous) {
		return nil, fault.First(err).Try("move the one that is shared back to %s", cmp.Or(s.Sheet, "its former name"))
	}
	return file, err
}

func (c *Cast) isInPlace(s *share) bool {
	character, err := c.loadPath(sheet.Path(s.Sheet))
	return err == nil && s.everNamed(character.Name) && c.fits(s, s.Sheet)
}

// fits reports whether the character in a file resembles the record in a
// share's ledger, and is not known to be someone else.
func (c *Cast) fits(s *share, file string) bool {
	character, err := c.loadPath(sheet.Path(file))
	return err == nil && !slices.Contains(s.Others, file) && c.ledgerOf(s, nil).Resembles(character)
}

// shareOf returns a character's share, or a new share if the character has
// none.
func (c *Cast) shareOf(character *sheet.Character) (*share, error) {
	shares, err := c.loadShares()
	if err != nil {
		return nil, err
	}
	here := string(character.Origin.Path)
	for _, s := range slices.Backward(shares) {
		mayBeTheirs := s.Sheet == here || s.everNamed(character.Name)
		if !mayBeTheirs || !c.fits(s, here) {
			continue
		}
		file, err := c.fileOf(s)
		if err != nil || file != nil && file.Path == here {
			return s, err
		}
	}
	return newShare(), nil
}

// tie updates a share with its character's current path and name, and marks the
// share for saving.
func (c *Cast) tie(s *share, path sheet.Path, name string) {
	s.isChanged = true
	s.Sheet = string(path)
	if !s.everNamed(name) {
		s.Names = append(s.Names, name)
	}
	if slices.Contains(c.shares, s) {
		return
	}
	c.shares = append(c.shares, s)
	for _, file := range c.everySheet() {
		if file != s.Sheet && c.nameAt(file) == name {
			s.Others = append(s.Others, file)
		}
	}
}

// excludeFromShares marks a new sheet as a different character in every share
// that has its path or name.
func (c *Cast) excludeFromShares(file, name string) {
	shares, _ := c.loadShares() // the campaign must be readable, since a sheet has just been created
	for _, s := range shares {
		if (s.Sheet == file || s.everNamed(name)) && !slices.Contains(s.Others, file) {
			s.Others = append(s.Others, file)
			s.isChanged = true
		}
	}
}

// stageShares queues the list of shares and the changed ledgers to be saved
// with the command.
func (c *Cast) stageShares() {
	if !slices.ContainsFunc(c.shares, func(s *share) bool { return s.isChanged }) {
		return
	}
	for _, s := range c.shares {
		if s.isChanged && s.isInUse {
			c.writeOwn(s.entriesPath(), s.ledger.Entries())
		}
	}
	list, _ := json.Marshal(c.shares, jsontext.AllowInvalidUTF8(true)) // cannot fail, since shares hold only strings
	c.writeOwn(sharesFile, list)
}

// RecordRename records a character's new name in their share, so that a rename does
// not separate them from their ledger.
func (c *Cast) RecordRename(character *sheet.Character, name string) error {
	s, err := c.shareOf(character)
	if err != nil || !slices.Contains(c.shares, s) {
		return err
	}
	c.tie(s, character.Origin.Path, name)
	return nil
}

// IsShared reports whether a sheet has been sent or received under its present path.
func (c *Cast) IsShared(file string) bool {
	if slices.ContainsFunc(c.listedShares(), func(s *share) bool { return s.Sheet == file }) {
		return true
	}
	former := store.Home + "/" + formerLedger(file)
	return c.campaign.Store.HasFile(former+store.LastingExt) || c.campaign.Store.HasFile(former+formerReceivedExt)
}
