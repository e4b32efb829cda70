package campaign

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/exchange"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// Send returns the line of text that updates the copy of a character's sheet on
// another machine.
func (c *Cast) Send(character *sheet.Character) (string, error) {
	if err := c.CheckSaved(character, "and so has no copy to keep in step"); err != nil {
		return "", err
	}
	if name := path.Base(string(character.Origin.Path)); !isSheetName(name) {
		return "", fault.New(fault.NotAllowed, "no other machine would take a sheet named %q", name).
			Try("rename the file, with letters, digits and hyphens, and .json")
	}
	shared, err := c.shareOf(character)
	if err != nil {
		return "", err
	}
	c.tie(shared, character.Origin.Path, character.Name)
	return exchange.Send(character, c.ledgerOf(shared, character))
}

// Delivery is the result of receiving one line from "jasci send".
type Delivery struct {
	exchange.Receipt
	Path   sheet.Path
	Before *sheet.Character // the character before the update; nil if the sheet is new
}

// Receive applies a line from "jasci send" to the sheet that it is for,
// creating the sheet if needed.
func (c *Cast) Receive(text string, prefer exchange.Preference) (Delivery, error) {
	line, err := exchange.Open(c.campaign.house, text)
	if err != nil {
		return Delivery{}, err
	}
	file, shared, err := c.receivingSheet(line)
	if err != nil {
		return Delivery{}, err
	}
	if !c.campaign.Store.Contains(file) {
		return Delivery{}, fault.New(fault.NotAllowed, "it is a link that leads out of the campaign folder").
			In(file.Path).Try("receive the line in the folder where the sheet really is")
	}
	if line.OtherRules {
		c.resolver.Warn("the line for %s was made under other house rules than these", file.Path)
	}
	mine, err := c.loadPath(sheet.Path(file.Path))
	if err != nil && !fault.Is(err, fault.FileMissing) {
		return Delivery{}, err
	}
	ledger := c.ledgerOf(shared, mine)
	receipt, err := exchange.Receive(line, mine, ledger, prefer)
	delivery := Delivery{Receipt: receipt, Path: sheet.Path(file.Path), Before: mine}
	if err != nil || receipt.Character == nil {
		return delivery, err
	}
	receipt.Character.Origin = originOf(file)
	if err := c.replace(mine, receipt.Character); err != nil {
		return Delivery{}, err
	}
	shared.From = line.File
	shared.isInUse = true
	c.tie(shared, delivery.Path, receipt.Character.Name)
	c.writeOwn(shared.mergedPath(), ledger.Merged())
	return delivery, nil
}

// replace puts a character from "jasci receive" in place of the one that their
// sheet held. If there was none, it adds the character as a new sheet.
func (c *Cast) replace(former, character *sheet.Character) error {
	if former == nil {
		return c.Add(character)
	}
	m := c.memberOf[former]
	if !bytes.Equal(former.Bytes(), character.Bytes()) {
		m.character = character
		c.memberOf[character] = m
	}
	return c.enlist(m)
}

// receivingSheet returns the sheet file that a line from "jasci send" is for,
// and that file's sync record. It prefers a sheet that has sync history in
// common with the line, then a sheet with the sender's file name, then a new
// file.
func (c *Cast) receivingSheet(line *exchange.Line) (*store.File, *share, error) {
	name := path.Base(line.File)
	if !isSheetName(name) {
		return nil, nil, fault.New(fault.Usage, "the line is for %q, which cannot be a sheet's file", names.Clip(name)).
			Try("have it sent again")
	}
	shares, err := c.loadShares()
	if err != nil {
		return nil, nil, err
	}
	for _, shared := range slices.Backward(shares) {
		if !c.ledgerOf(shared, nil).Knows(line) {
			continue
		}
		if file, err := c.fileOf(shared); file != nil || err != nil {
			return file, shared, err
		}
		c.resolver.Warn("the line is for %s, which is gone or is now somebody else", cmp.Or(shared.Sheet, name))
	}
	return c.sheetOfFileName(name, line.File)
}

// sheetOfFileName finds the sheet for a line from "jasci send" by file name, in
// any folder. It skips sheets that were last updated from a different file of
// the sender's. If no sheet matches, it returns a new file.
func (c *Cast) sheetOfFileName(name, sendersPath string) (*store.File, *share, error) {
	var paths []string
	var found *share
	for _, file := range c.everySheet() {
		if !names.Equal(stem(path.Base(file)), stem(name)) || isOtherJSON(file, c.peek(file)) {
			continue
		}
		character, err := c.loadPath(sheet.Path(file))
		if err != nil {
			return nil, nil, err
		}
		shared, err := c.shareOf(character)
		if err != nil {
			return nil, nil, err
		}
		if shared.From == "" || shared.From == sendersPath {
			paths = append(paths, file)
			found = shared
		}
	}
	if len(paths) == 0 {
		file, err := c.freeFile(name)
		return file, newShare(), err
	}
	file, err := c.campaign.soleMatch(name, paths)
	if fault.Is(err, fault.Ambiguous) {
		return nil, nil, fault.First(err).Try("rename all but one of them")
	}
	return file, found, err
}

func isOtherJSON(file string, data []byte) bool {
	_, isSheet := sheet.Glance(file, data)
	_, err := doc.ParseAny(file, data)
	return err == nil && !isSheet
}

// freeFile returns an unused file in the campaign folder, adding a number to
// the name if the name is taken.
func (c *Cast) freeFile(name string) (*store.File, error) {
	candidate := name
	for n := 2; ; n++ {
		file, err := c.campaign.Store.Read(candidate)
		if err != nil {
			return nil, err
		}
		if _, err := c.loadPath(sheet.Path(file.Path)); fault.Is(err, fault.FileMissing) {
			return file, nil
		}
		candidate = stem(name) + "-" + strconv.Itoa(n) + store.Ext
	}
}

// isSheetName reports whether a name is safe for a sheet's file on every
// system: a visible .json file that neither jasci nor Windows reserves.
func isSheetName(name string) bool {
	first, _, _ := strings.Cut(strings.ToLower(name), ".")
	isOurs := names.Equal(name, HouseRules) || names.Equal(name, PartyFile)
	isShortEnough := len(name) <= sheet.MaxName+len(store.Ext)
	return isFileName(name) && isJSON(name) && !isOurs && !names.IsWindowsDevice(first) && isShortEnough
}

// everySheet lists the files that may be sheets, including the sheets that this
// command line creates.
func (c *Cast) everySheet() []string {
	const deepestFolder = 8
	paths := c.campaign.sheetsBelow("", deepestFolder, false)
	for _, m := range c.members {
		if m.file != nil && !slices.Contains(paths, m.file.Path) {
			paths = append(paths, m.file.Path)
		}
	}
	return paths
}
