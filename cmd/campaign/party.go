package campaign

import (
	"maps"
	"slices"

	"jasci/roll"
	"jasci/roll/camp"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/store"
)

// PartyFile is the file that lists the party's members and the in-game day.
const PartyFile = "jasci.campaign.json"

const partyFormat = 1

var partyKeys = doc.Keys("format", "party", "day")

// aheadKey is a key in the party file. Its value says how many nights each
// character is ahead of the rest of the party. If the user's own data already
// has this key, doc.Claim picks another.
const aheadKey = "nights_ahead"

// Company is the party's members, and the in-game day that they have reached.
type Company struct {
	Sheets []sheet.Path
	camp.Calendar
}

// partyFile is the party's members and the in-game day, as the campaign holds
// them between command lines.
type partyFile struct {
	file *store.File // nil until the file is read
	root *doc.Node
	Company
}

func (c *Campaign) readParty() (*partyFile, error) {
	if c.party.file != nil {
		return &c.party, nil
	}
	file, err := c.Store.Read(PartyFile)
	if err != nil {
		return nil, err
	}
	party := partyFile{file: file, Company: Company{Calendar: camp.Calendar{Day: 1}}}
	if file.Data == nil {
		party.root = doc.Object().Spread(nil).Set("format", doc.Int(partyFormat))
	} else if err := party.parse(); err != nil {
		return nil, fault.Abridge(err, fault.FixInTurn)
	}
	c.party = party
	return &c.party, nil
}

func (p *partyFile) parse() error {
	r, err := doc.Parse(PartyFile, p.file.Data)
	if err != nil {
		return err
	}
	if err := r.Format(partyFormat); err != nil {
		return err
	}
	p.root = r.Root
	for _, n := range r.Fields(r.Root, &partyKeys, doc.Open) {
		switch n.Key {
		case "day":
			p.Day = r.Int(n, 1, camp.MaxDay)
		case "party":
			for _, entry := range r.List(n) {
				p.Sheets = append(p.Sheets, sheet.Path(r.String(entry)))
			}
		}
	}
	p.Ahead = doc.Claim(r.Root, aheadKey, nil, readAhead)
	return r.Err()
}

func readAhead(r *doc.Reader, object *doc.Node) map[sheet.Path]int {
	if object.Kind != doc.KindObject {
		r.Fail(object, "should be an object")
	}
	ahead := map[sheet.Path]int{}
	for _, n := range object.Children { // the keys of this JSON object are file names, so two may differ only in case
		ahead[sheet.Path(n.Key)] = r.Int(n, 0, camp.MaxDay)
	}
	return ahead
}

func (p *partyFile) writeAhead(ahead map[sheet.Path]int) {
	key := p.root.KeyFor(aheadKey)
	if len(ahead) == 0 {
		p.root.Remove(key)
		return
	}
	object := doc.Object()
	for _, path := range slices.Sorted(maps.Keys(ahead)) {
		object.Set(string(path), doc.Int(ahead[path]))
	}
	p.root.Set(key, object)
}

func (p *partyFile) keep(company Company) {
	if !slices.Equal(company.Sheets, p.Sheets) {
		list := doc.List()
		for _, path := range company.Sheets {
			list.Append(doc.String(string(path)))
		}
		p.root.Set("party", list)
	}
	p.root.Set("day", doc.Int(company.Day))
	if !maps.Equal(company.Ahead, p.Ahead) {
		p.writeAhead(company.Ahead)
	}
	p.Company = company
	p.file.Data = p.root.File()
}

// Company returns the party's members and the in-game day.
func (c *Cast) Company() (Company, error) {
	if c.company != nil {
		return *c.company, nil
	}
	party, err := c.campaign.readParty()
	if err != nil {
		return Company{}, err
	}
	return party.Company, nil
}

// SetDay sets the in-game day, and forgets any nights that a character has
// passed ahead of the rest of the party.
func (c *Cast) SetDay(day int) error {
	company, err := c.Company()
	if err != nil {
		return err
	}
	company.Calendar = camp.Calendar{Day: day}
	c.company = &company
	return nil
}

func (c *Cast) companyChanged() bool {
	if c.company == nil {
		return false
	}
	was := c.campaign.party.Company
	isSame := c.company.Day == was.Day &&
		slices.Equal(c.company.Sheets, was.Sheets) &&
		maps.Equal(c.company.Ahead, was.Ahead)
	return !isSame
}

// SetParty sets the party's members. If everyone left in the party has already
// passed the night, the in-game day advances.
func (c *Cast) SetParty(args []string) error {
	company, err := c.Company()
	if err != nil {
		return err
	}
	members, err := c.All(args...)
	if err != nil {
		return err
	}
	company.Sheets = nil
	for _, character := range members {
		if err := c.CheckSaved(character, "and so cannot be in the party"); err != nil {
			return err
		}
		company.Sheets = append(company.Sheets, character.Origin.Path)
	}
	company.Calendar = company.After(members, nil)
	c.company = &company
	return nil
}

// TheParty loads the party's members. It returns nil if no party is set.
func (c *Cast) TheParty() ([]*sheet.Character, error) {
	company, err := c.Company()
	if err != nil || len(company.Sheets) == 0 {
		return nil, err
	}
	files, err := c.partyFiles()
	if err != nil {
		return nil, err
	}
	return c.All(names.By(files, func(file *store.File) string { return file.Path })...)
}

func (c *Cast) partyFiles() ([]*store.File, error) {
	company, err := c.Company()
	if err != nil {
		return nil, err
	}
	if len(company.Sheets) == 0 {
		return nil, fault.New(fault.FileMissing, "no party is set, and no sheet has that name").Suggest(fault.SetParty)
	}
	files := make([]*store.File, len(company.Sheets))
	for i, listed := range company.Sheets {
		files[i], err = c.campaign.fileNamed(string(listed))
		if err != nil {
			return nil, err
		}
		if files[i] == nil {
			return nil, fault.New(fault.FileMissing, "the sheet of this member of the party is gone").
				In(string(listed)).Suggest(fault.MendParty)
		}
	}
	return files, nil
}

// passDays advances the in-game calendar by the nights that passed during the
// command. A death also advances it, if all the surviving party members have
// already passed the night. passDays returns the new day, or 0 if the day has
// not changed.
func (c *Cast) passDays() int {
	log := c.resolver.Log
	hasNights := log.Has(roll.Slept) || log.Has(roll.StayedAwake)
	if !hasNights && !log.Has(roll.Died) || len(c.inFile) == 0 {
		return 0
	}
	was, err := c.Company()
	if err != nil && hasNights {
		c.resolver.Warn("the day stays as it is: %s", fault.First(err))
	}
	if err != nil || !hasNights && len(was.Ahead) == 0 {
		return 0
	}
	now := Company{Sheets: was.Sheets, Calendar: was.After(c.readable(was.Sheets), log)}
	c.company = &now
	if now.Day == was.Day {
		return 0
	}
	return now.Day
}

// readable loads the characters of the given sheets. It skips missing and
// unreadable sheets, so that one bad sheet does not hold back the in-game day.
func (c *Cast) readable(sheets []sheet.Path) []*sheet.Character {
	var characters []*sheet.Character
	for _, listed := range sheets {
		file, _ := c.campaign.fileNamed(string(listed))
		if file == nil {
			continue
		}
		if m, err := c.load(file, ""); err == nil {
			characters = append(characters, m.character)
		}
	}
	return characters
}

// Today returns the in-game day, ignoring any change by the command that is
// still running, or 1 if the party file cannot be read.
func (c *Campaign) Today() int {
	party, err := c.readParty()
	if err != nil {
		return 1
	}
	return party.Day
}
