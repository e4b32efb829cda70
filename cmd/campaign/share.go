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

// share is the sync record of a sheet that "jasci send" and "jasci receive"
// keep up to date across machines. It links the sheet to its ledger, the log of
// the sheet's versions.
type share struct {
	Ledger string   `json:"ledger"`        // the prefix of the names of the files that log the sheet's versions
	Sheet  string   `json:"sheet"`         // the sheet's last known path
	Names  []string `json:"names"`         // every name that the character has had
	From   string   `json:"from,omitzero"` // the sheet's path on the machine that sent the last update
	// Others lists the sheet files known to hold someone other than the synced
	// character, however alike the two are.
	Others []string `json:"others,omitempty"`

	ledger    *exchange.Ledger // the log of the sheet's versions; nil until it is read
	isInUse   bool             // the sheet's version log was loaded for writing, not only for reading
	isChanged bool
}

// sharesFile lists the sheets that are synced with other machines, newest last.
// Undo never changes this file, or the logs of those sheets' versions.
const sharesFile = store.Home + "/shared" + store.LastingExt

func newShare() *share { return &share{Ledger: strings.ToLower(rand.Text()[:16])} }

func (s *share) entriesPath() string {
	return store.Home + "/" + s.Ledger + ".ledger" + store.LastingExt
}

func (s *share) everNamed(name string) bool { return slices.Contains(s.Names, name) }

// mergedPath returns the path of the file that names a synced sheet's latest
// version as of the last "jasci receive". It is the only sync file that undo
// restores.
func (s *share) mergedPath() string { return store.Home + "/" + s.Ledger + ".merged" + store.Ext }

// In older (format 2) campaign folders, a synced sheet's versions are logged in
// two files, both named from the sheet's file name.
const formerReceivedExt = ".received" + store.Ext

func formerLedger(file string) string { return fingerprint(names.Fold(stem(path.Base(file)))) }

func fingerprint(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}

// readOwn returns the contents of a file in the .jasci folder, including this
// command's unsaved writes. It returns nil if the file cannot be read.
func (c *Cast) readOwn(path string) []byte {
	file, err := c.campaign.Store.Read(path)
	if err != nil { // the error is reported later, when the command saves
		return nil
	}
	if data, isWritten := c.ownFiles[file]; isWritten {
		return data
	}
	return file.Data
}

func (c *Cast) writeOwn(path string, data []byte) {
	file, _ := c.campaign.Store.Read(path) // Read returns a usable file even with its "too many files" error
	c.ownFiles[file] = data
}

// ledgerOf reads the log of a synced sheet's versions. A caller that passes a
// nil character must not modify the log.
func (c *Cast) ledgerOf(s *share, character *sheet.Character) *exchange.Ledger {
	if s.isInUse || s.ledger != nil && character == nil {
		return s.ledger
	}
	host, _ := os.Hostname() // without a host name, the folder's path alone identifies this copy of the sheet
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

// loadShares returns the sync record of every sheet that has been sent or
// received. The records are listed in sharesFile, unless that file is damaged
// or the campaign folder is an older (format 2) one. Unlisted records are
// rebuilt from the sheets' version logs, and come first.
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

// unlistedShare rebuilds a sheet's sync record from a version log that
// sharesFile omits, by working out which sheet the log belongs to.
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

// fileOf finds the file of a synced sheet, or returns nil if the sheet is gone.
// The file may have moved, or its character may have been renamed. So fileOf
// looks for one of the character's recorded names: first at the last known
// path, then in files that no other synced sheet claims. Failing that, it
// accepts any name at the last known path. The character found must always
// resemble the one that was synced.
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
	file, err := c.campaign.soleMatch(c.nameAt(paths[0]), paths)
	if fault.Is(err, fault.Ambiguous) {
		return nil, fault.First(err).Try("move the one that is shared back to %s", cmp.Or(s.Sheet, "its former name"))
	}
	return file, err
}

func (c *Cast) isInPlace(s *share) bool {
	character, err := c.loadPath(sheet.Path(s.Sheet))
	return err == nil && s.everNamed(character.Name) && c.fits(s, s.Sheet)
}

// fits reports whether the character in a file resembles the one in a synced
// sheet's version log, and is not known to be someone else.
func (c *Cast) fits(s *share, file string) bool {
	character, err := c.loadPath(sheet.Path(file))
	return err == nil && !slices.Contains(s.Others, file) && c.ledgerOf(s, nil).Resembles(character)
}

// shareOf returns the record that syncs a character's sheet with other
// machines, or a new record if there is none.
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

// tie updates a sheet's sync record with its current path and character name,
// and marks the record for saving.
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

// excludeFromShares stops a new sheet from being mistaken for an earlier sheet
// with the same path or character name, when syncing with another machine.
func (c *Cast) excludeFromShares(file, name string) {
	shares, _ := c.loadShares() // the campaign must be readable, since a sheet has just been created
	for _, s := range shares {
		if (s.Sheet == file || s.everNamed(name)) && !slices.Contains(s.Others, file) {
			s.Others = append(s.Others, file)
			s.isChanged = true
		}
	}
}

// stageShares queues the list of synced sheets, and their changed version logs,
// to be saved with the command.
func (c *Cast) stageShares() {
	if !slices.ContainsFunc(c.shares, func(s *share) bool { return s.isChanged }) {
		return
	}
	for _, s := range c.shares {
		if s.isChanged && s.isInUse {
			c.writeOwn(s.entriesPath(), s.ledger.Entries())
		}
	}
	list, _ := json.Marshal(c.shares, jsontext.AllowInvalidUTF8(true)) // cannot fail: the records hold only strings
	c.writeOwn(sharesFile, list)
}

// RecordRename notes a character's new name in their sheet's sync record, so
// that "jasci send" and "jasci receive" still recognize them.
func (c *Cast) RecordRename(character *sheet.Character, name string) error {
	s, err := c.shareOf(character)
	if err != nil || !slices.Contains(c.shares, s) {
		return err
	}
	c.tie(s, character.Origin.Path, name)
	return nil
}

// IsShared reports whether a sheet has been through "jasci send" or "jasci
// receive" under its present path.
func (c *Cast) IsShared(file string) bool {
	if slices.ContainsFunc(c.listedShares(), func(s *share) bool { return s.Sheet == file }) {
		return true
	}
	former := store.Home + "/" + formerLedger(file)
	return c.campaign.Store.HasFile(former+store.LastingExt) || c.campaign.Store.HasFile(former+formerReceivedExt)
}
