// Package campaign manages a folder of character sheets. It finds the sheet
// that a name means, and loads the house rules, the GM's loot tables and the
// current fight.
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

// HouseRules is the file in the campaign folder that overrides the rule tables.
const HouseRules = "jasci.rules.json"

// Process is what a campaign needs to know of the program's standard streams
// and environment.
type Process struct {
	Stdin      io.Reader
	IsKeyboard bool   // Stdin is a terminal
	Sheet      string // the sheet that the user has named as their own, or ""
	// PrintsTo reports whether standard output is redirected to the file at
	// path.
	PrintsTo func(path string) bool
}

// Campaign is the campaign folder during one transaction: a command, or a whole
// batch. Each file is read at most once, and nothing is written before Save.
type Campaign struct {
	Store *store.Store

	house      *rules.Tables // the rule tables with house rules applied; nil before UseRules
	process    Process
	rulesFile  string
	stdinTaken bool

	sheets    map[*store.File]*sheet.Character
	edited    map[*store.File]bool
	stock     map[inEdition]*sheet.Character // built-in NPCs, by name and rules edition
	loot      map[inEdition]loot.Table       // the GM's loot tables, by file and rules edition
	newFiles  map[string][]byte              // the contents of new files other than sheets, by path
	folders   map[string]*folder
	found     map[string]*store.File // sheet files, by the name that was typed
	files     map[string]*store.File // files already read, by path
	roster    []*rosterEntry         // the index of sheets by character name; nil until loaded
	party     partyFile
	fight     savedFight
	lastFight savedFight
}

// inEdition is the cache key for a loot table or an NPC, which each edition of
// the rules reads differently.
type inEdition struct {
	name    string
	edition rules.Edition
}

// Open returns the campaign that is kept in a store's folder. It reads nothing
// yet.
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

// UseRules loads the rule tables with the house rules in file, or with the
// campaign's own house rules if file is "". Sheets that were read under other
// rules will be read again.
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
	// Ignore an empty house rules file that is also standard output. In "jasci
	// rules --json > jasci.rules.json", the shell empties it before jasci
	// starts.
	if len(data) == 0 && c.process.PrintsTo(c.Store.Join(file)) {
		return tables, nil
	}
	return tables, tables.Override(file, data)
}

// Save writes the changes that commands have handed over with Cast.Keep, and
// records the given command lines as one undo step. With no commands, it adds
// no undo step.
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

// stageSheets encodes each edited sheet into its file, ready to commit. It
// refuses a sheet that would not load again, whatever the command did.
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

// character returns the character in a file, parsing the file only once. The
// shown parameter is the file name to use in parse errors.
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

// hasFile reports whether a resolved path is an existing file, or a sheet that
// is yet to be saved.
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

// FileArgument is like SheetArgument, but keeps the file's extension, so that
// the argument cannot be mistaken for a character's name.
func FileArgument(path sheet.Path) string {
	return SheetArgument(path) + string(path)[len(stem(string(path))):]
}

// SheetArgument returns the SHEET argument that a user would type for a sheet's file.
func SheetArgument(path sheet.Path) string {
	name := stem(string(path))
	if strings.HasPrefix(name, "-") || isStock(name) {
		return "./" + name
	}
	return name
}
