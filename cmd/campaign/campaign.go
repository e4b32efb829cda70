// Package campaign is a folder of sheets: which one a name means, the house
// rules, the Loot Sheet and the fight that is on.
package campaign

import (
	"cmp"
	"io"
	"os"
	"strings"

	"jasci/loot"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// HouseRules is the file in the campaign folder that changes the tables.
const HouseRules = "jasci.rules.json"

// Process is what a campaign needs to know of the program's own streams.
type Process struct {
	Stdin      io.Reader
	IsKeyboard bool   // Stdin is a terminal
	Sheet      string // that the user has named as their own
	// PrintsTo reports whether the output goes to a file.
	PrintsTo func(path string) bool
}

// Campaign is the folder as one transaction sees it: a command, or a whole batch.
// Each file is read at most once, and nothing is written before Save.
type Campaign struct {
	Store *store.Store

	house      *rules.Tables // of the house rules' edition; nil before UseRules
	process    Process
	rulesFile  string
	stdinTaken bool

	sheets    map[*store.File]*sheet.Character
	edited    map[*store.File]bool
	stock     map[inEdition]*sheet.Character // by kind
	loot      map[inEdition]loot.Table       // by file
	newFiles  map[string][]byte              // that are not sheets
	folders   map[string]*folder
	found     map[string]*store.File // by the file's name as it was typed
	files     map[string]*store.File // by its path
	roster    []*rosterEntry         // nil until needed
	party     partyFile
	fight     savedFight
	lastFight savedFight
}

// inEdition names something that each edition reads in its own way.
type inEdition struct {
	name    string
	edition rules.Edition
}

// Open returns the campaign in a store. It reads nothing yet.
func Open(s *store.Store, process Process) *Campaign {
	return &Campaign{
		Store:     s,
		process:   process,
		sheets:    map[*store.File]*sheet.Character{},
		edited:    map[*store.File]bool{},
		stock:     map[inEdition]*sheet.Character{},
		loot:      map[inEdition]loot.Table{},
		newFiles:  map[string][]byte{},
		folders:   map[string]*folder{},
		files:     map[string]*store.File{},
		found:     map[string]*store.File{},
		fight:     savedFight{path: FightFile},
		lastFight: savedFight{path: lastFightFile},
	}
}

// UseRules reads the tables with the house rules in a file or, for "", with the
// campaign's own. Sheets that were read under other rules are read anew.
func (c *Campaign) UseRules(file string) error {
	if c.house != nil && file == c.rulesFile {
		return nil
	}
	tables, err := c.readRules(file)
	if err != nil {
		return fault.Abridge(err, fault.FixInTurn)
	}
	if err := c.stageSheets(); err != nil {
		return err
	}
	clear(c.sheets)
	clear(c.stock)
	clear(c.loot)
	c.house = tables
	c.rulesFile = file
	return nil
}

func (c *Campaign) readRules(file string) (*rules.Tables, error) {
	if _, err := os.Stat(c.Store.Dir()); err != nil {
		return nil, fault.New(fault.FileMissing, "there is no campaign folder %s", c.Store.Dir()).
			Suggest(fault.CheckCampaignFolder)
	}
	data, err := c.inputOr(file, HouseRules)
	if err != nil {
		return nil, err
	}
	file = cmp.Or(file, HouseRules)
	tables := rules.Default()
	if data == nil {
		return tables, nil
	}
	// The shell has emptied the file already in: jasci rules --json > jasci.rules.json
	if len(data) == 0 && c.process.PrintsTo(c.Store.Join(file)) {
		return tables, nil
	}
	return tables, tables.Override(file, data)
}

// Save commits all that has been kept, as one step with these commands, or as no step if there are none.
func (c *Campaign) Save(commands []string, journal []byte) error {
	if err := c.stageSheets(); err != nil {
		return err
	}
	c.fight.stage()
	c.lastFight.stage()
	if len(commands) == 0 {
		return c.Store.CommitWithoutStep()
	}
	return c.Store.Commit(commands, journal)
}

// stageSheets gives each edited file its new bytes. Whatever a command did, it
// never leaves a sheet that would not open.
func (c *Campaign) stageSheets() error {
	for file := range c.edited {
		data := c.sheets[file].Bytes()
		err := c.sheets[file].Check()
		if len(data) > store.MaxFile {
			err = fault.New(fault.Limit, "it would be over %d MB", store.MaxFile>>20)
		}
		file.Data = data
		if err != nil {
			return fault.New(fault.Limit, "this would leave %s invalid: %s", file.Path, fault.First(err).Message).
				Try("use a smaller number")
		}
	}
	clear(c.edited)
	return nil
}

// character returns the character in a file. A fault names the file as shown.
func (c *Campaign) character(file *store.File, shown string) (*sheet.Character, error) {
	if character := c.sheets[file]; character != nil {
		return character, nil
	}
	if file.Data == nil {
		return nil, fault.New(fault.FileMissing, "the sheet is missing").In(file.Path).
			Try("put it back, or name another")
	}
	character, err := sheet.Read(c.house, shown, file.Data)
	if err != nil {
		return nil, err
	}
	character.Origin = originOf(file)
	if holder := character.HolderFile(); holder != "" && !c.hasFile(holder) {
		character.ForgetHolderSheet()
	}
	c.sheets[file] = character
	return character, nil
}

// hasFile reports whether a real path is a file, or is to be one once saved.
func (c *Campaign) hasFile(real string) bool {
	if c.Store.HasFile(real) {
		return true
	}
	for file := range c.sheets {
		if file.Real == real {
			return true
		}
	}
	return false
}

func originOf(file *store.File) sheet.Origin {
	return sheet.Origin{Path: sheet.Path(file.Path), File: file.Real}
}

// Exactly is Typed with the file's extension, so that it never falls back on a character's name.
func Exactly(path sheet.Path) string { return Typed(path) + string(path)[len(stem(string(path))):] }

// Typed returns a SHEET argument that means a file, and no other.
func Typed(path sheet.Path) string {
	name := stem(string(path))
	if strings.HasPrefix(name, "-") || isStock(name) {
		return "./" + name
	}
	return name
}
