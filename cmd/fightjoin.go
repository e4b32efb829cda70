package cmd

import (
	"slices"
	"strings"

	"jasci/roll/fight"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

// startingCover is one NAME=DEGREE.
type startingCover struct {
	name  string
	cover rules.Cover
}

func coversFlag(f *flags, to *[]startingCover) {
	list(f, to, "cover NAME=DEGREE", "who starts in cover; a stock name covers every copy", nil, func(text string) (startingCover, error) {
		i := strings.LastIndexByte(text, '=')
		if i < 0 {
			return startingCover{}, fault.New(fault.Usage, "%q does not say who is in cover", text).Try("write NAME=DEGREE, as in raider=half")
		}
		cover, err := rules.Covers.Parse(text[i+1:])
		return startingCover{text[:i], cover}, err
	})
}

func defineFightStart(f *flags) runner {
	var distance rules.Distance
	var covers []startingCover
	rangeFlag(f, &distance)
	coversFlag(f, &covers)
	return func(c *call, args []string) error {
		current, err := c.fight()
		if current != nil {
			return fault.New(fault.NotAllowed, "a fight is already on").Try("use jasci fight add, or jasci fight end")
		} else if err != nil {
			return err
		}
		seats, err := c.recruits(args, covers)
		if err != nil {
			return err
		}
		c.tracker.fight, err = fight.Start(c.r, seats, distance)
		c.tracker.changed = true
		c.showFight(c.tracker.fight, false)
		return err
	}
}

func defineFightAdd(f *flags) runner {
	var covers []startingCover
	coversFlag(f, &covers)
	return func(c *call, args []string) error {
		current, err := c.ongoing()
		if err != nil {
			return err
		}
		seats, err := c.recruits(args, covers)
		if err != nil {
			return err
		}
		err = current.Add(c.r, seats)
		c.showFight(current, false)
		return err
	}
}

// recruits seats the living among some sheets, giving stock characters files.
func (c *call) recruits(args []string, covers []startingCover) ([]*fight.Member, error) {
	party, err := c.party(args)
	if err == nil {
		party, err = c.r.Living(party)
	}
	if err != nil {
		return nil, err
	}
	namer, err := c.namer()
	if err != nil {
		return nil, err
	}
	seats, known := make([]*fight.Member, len(party)), make([][]string, len(party))
	for i, character := range party {
		m := c.memberOf(character)
		typed := m.name
		if m.file == nil {
			if m, err = c.embody(m, namer); err != nil {
				return nil, err
			}
		}
		seats[i] = &fight.Member{Sheet: m.file.Path, Character: character}
		known[i] = []string{character.Name, m.file.Path, typed, strings.TrimPrefix(typed, stockPrefix)}
	}
	for _, start := range covers {
		found := false
		for i, seat := range seats {
			if slices.ContainsFunc(known[i], func(name string) bool { return isSheetName(name, start.name) }) {
				seat.Cover, found = start.cover, true
			}
		}
		if !found {
			return nil, fault.New(fault.UnknownName, "--cover: %q is none of those joining", start.name).Try("use a name as it is given to this command")
		}
	}
	return seats, nil
}

// embody turns a stock character into a numbered sheet.
func (c *call) embody(m *member, namer *namer) (*member, error) {
	if !isStock(m.name) {
		return nil, fault.New(fault.NotAllowed, "a sheet on standard input cannot be in a fight, because it is never saved").Try("name its file")
	}
	c.cast = slices.DeleteFunc(c.cast, func(other *member) bool { return other == m })
	m.Name = namer.numbered(strings.TrimRight(m.Name, " 0123456789"))
	return namer.create(m.Character)
}
