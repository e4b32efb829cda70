package campaign

import (
	"slices"

	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

// PartyFile holds the party and the day.
const PartyFile = "jasci.campaign.json"

// TheParty is the SHEET that stands for its members, unless a sheet has that name.
const TheParty = "party"

// MaxDay is the last day that the file can hold.
const MaxDay = rules.MaxXP

const partyFormat = 1

var partyKeys = doc.Keys("format", "party", "day")

// Company is the party, and the day that it has reached.
type Company struct {
	Sheets []sheet.Path
	Day    int
}

// partyFile is the company as the campaign has it between command lines.
type partyFile struct {
	file *store.File // nil until it is read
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
	party := partyFile{file: file, Company: Company{Day: 1}}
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
			p.Day = r.Int(n, 1, MaxDay)
		case "party":
			for _, entry := range r.List(n) {
				p.Sheets = append(p.Sheets, sheet.Path(r.String(entry)))
			}
		}
	}
	return r.Err()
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
	p.Company = company
	p.file.Data = p.root.File()
}

// Company returns the party and the day.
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

// SetCompany follows Company.
func (c *Cast) SetCompany(company Company) { c.company = &company }

func (c *Cast) companyChanged() bool {
	if c.company == nil {
		return false
	}
	was := c.campaign.party.Company
	return c.company.Day != was.Day || !slices.Equal(c.company.Sheets, was.Sheets)
}

// Enrol returns the sheets of those who are to be the party.
func (c *Cast) Enrol(args []string) ([]sheet.Path, error) {
	members, err := c.Party(args)
	if err != nil {
		return nil, err
	}
	paths := make([]sheet.Path, len(members))
	for i, character := range members {
		m := c.memberOf[character]
		if m.file == nil {
			return nil, fault.New(fault.NotAllowed, "%s is never saved, and so cannot be in the party", m.label()).
				Suggest(fault.SaveFirst).For(m.typed)
		}
		paths[i] = character.Origin.Path
	}
	return paths, nil
}

// TheParty loads its members, who may be none.
func (c *Cast) TheParty() ([]*sheet.Character, error) {
	company, err := c.Company()
	if err != nil {
		return nil, err
	}
	members := make([]*sheet.Character, len(company.Sheets))
	for i, path := range company.Sheets {
		members[i], err = c.loadMember(path)
		if err != nil {
			return nil, err
		}
	}
	return distinct(members), nil
}

// loadMember goes by the file's name alone, which may have been typed into the list by hand.
func (c *Cast) loadMember(path sheet.Path) (*sheet.Character, error) {
	paths, err := c.campaign.filesNamed(string(path))
	if err != nil {
		return nil, err
	}
	if len(paths) == 0 {
		return nil, fault.New(fault.FileMissing, "the sheet of this member of the party is gone").
			In(string(path)).Suggest(fault.MendParty)
	}
	return c.loadSheet(string(path))
}

// meansTheParty reports whether a SHEET argument stands for the party's members.
func (c *Cast) meansTheParty(name string) bool {
	if !names.Equal(name, TheParty) {
		return false
	}
	paths, err := c.campaign.filesNamed(name)
	return err == nil && len(paths) == 0
}

func (c *Cast) loadParty() ([]*sheet.Character, error) {
	members, err := c.TheParty()
	if err == nil && len(members) == 0 {
		return nil, fault.New(fault.FileMissing, "no party is set, and no sheet has that name").Suggest(fault.SetParty)
	}
	return members, err
}

// passDays moves the day on by the nights that have passed for all the living of the party.
func (c *Cast) passDays() {
	nights := c.resolver.Result.Nights
	isSaved := func(m *member) bool { return m.file != nil }
	if len(nights) == 0 || !slices.ContainsFunc(c.members, isSaved) {
		return
	}
	company, err := c.Company()
	if err != nil {
		c.resolver.Warn("the day stays as it is: %s", fault.First(err))
		return
	}
	var passed []int
	for _, path := range company.Sheets {
		// One whose sheet is gone has not stayed up either.
		if character, err := c.loadMember(path); err == nil && !character.Body.Dead {
			passed = append(passed, nights[character])
		}
	}
	if len(passed) > 0 {
		company.Day = min(company.Day+slices.Min(passed), MaxDay)
		c.SetCompany(company)
	}
}

// Today returns the day before this command line, or 1 if that cannot be read.
func (c *Campaign) Today() int {
	party, err := c.readParty()
	if err != nil {
		return 1
	}
	return party.Day
}
