package cmd

import (
	"fmt"
	"strings"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

type newOptions struct {
	stats, skills []roll.Points
	gear, hold    []string
	from          string
	count         int
	answered      error // how the questions went, once asked
}

func newCommand() *command {
	return &command{
		use: "new NAME", short: "Make a character", group: groupCharacters,
		long: `Make a sheet in the campaign folder, from scores or as a copy. It never
overwrites one. With neither --stats nor --from, it asks on a terminal.

Rate each stat out of 10. Skills start at twice their stat, and there are 30
points to allot; any left over wait for jasci spend. Clothes in --gear are put
on, and the rest is packed into them.`,
		example: `jasci new Sam --stats str=6,int=5,dex=5,con=4,per=6,wil=5,cha=4,mar=3 \
  --skills melee-weapons=26,medicine=4 --hold bat \
  --gear 'jeans,backpack,baseball bat,8 canned beans,8 water bottle'
jasci new Guard --from npc:militia --count 3`,
		traits: changing, args: []completer{nil}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			o := &newOptions{}
			list(f, &o.stats, "stats LIST", "all eight scores, as in str=6,int=5,...", assignments(&rules.Stats), pointsOf(&rules.Stats, 0))
			list(f, &o.skills, "skills LIST", "points to allot, as in guns=20,medicine=10", assignments(&rules.Skills), pointsOf(&rules.Skills, 0))
			list(f, &o.gear, "gear LIST", "catalog items, as in 'jeans,8 canned beans'", catalog, verbatim)
			list(f, &o.hold, "hold ITEMS", "which of the gear is in the main hand, then the off hand", catalog, verbatim)
			f.text(&o.from, "from SHEET", "copy a sheet or a stock character", sheets)
			f.number(&o.count, "count N", "make several, numbered", 1, maxCopies)
			return o.run
		},
	}
}

// pointsOf parses NAME=N, for the traits that list names.
func pointsOf(list *names.List, least int) func(string) (roll.Points, error) {
	return func(text string) (roll.Points, error) {
		name, number, ok := strings.Cut(text, "=")
		if list.Index(name) < 0 {
			return roll.Points{}, names.Unknown(list.What, name, list.Names)
		} else if !ok {
			return roll.Points{}, fault.New(fault.Usage, "%q has no number", text).Try("write it as %s=2", name)
		}
		n, err := parseNumber(number, least, rules.MaxScore)
		return roll.Points{Trait: rules.Trait(rules.Traits.Index(name)), N: n}, err
	}
}

func (o *newOptions) run(c *call, args []string) error {
	name := strings.TrimSpace(strings.TrimSuffix(args[0], store.Ext))
	if len(o.hold) > 2 {
		return fault.New(fault.Usage, "--hold lists %d items for two hands", len(o.hold)).Try("list one or two")
	}
	from, err := c.maybe(o.from)
	if err != nil {
		return err
	}
	c.cast = nil // the original is only read
	namer, err := c.namer()
	if err == nil && o.count <= 1 {
		err = namer.check(name)
	}
	if err == nil && from == nil && o.stats == nil {
		err = o.ask(c)
	}
	for i := 0; err == nil && i < max(1, o.count); i++ {
		design := roll.Design{Name: name, From: from, Stats: o.stats, Skills: o.skills, Hold: o.hold}
		if o.count > 1 {
			design.Name = namer.numbered(name)
		}
		err = o.make(c, namer, design)
	}
	return err
}

func (o *newOptions) make(c *call, namer *namer, design roll.Design) (err error) {
	if design.Gear, err = gearList(c.rules, o.gear); err != nil {
		return err
	}
	character, err := c.r.Create(design)
	if err != nil {
		return err
	}
	if points := character.Unspent.SkillPoints; points > 0 && o.count <= 1 {
		c.report.Notes = append(c.report.Notes, fmt.Sprintf("skill points left for jasci spend: %d", points))
	}
	_, err = namer.create(character)
	return err
}

// gearList makes items of entries such as "jeans" and "8 canned beans".
func gearList(tables *rules.Tables, entries []string) ([]*sheet.Item, error) {
	items := make([]*sheet.Item, len(entries))
	for i, name := range entries {
		count := 1
		var err error
		if first, rest, _ := strings.Cut(name, " "); rest != "" && tables.Lookup(name) == nil {
			if digits := strings.TrimRight(first, "x×"); digits != "" && strings.Trim(digits, "0123456789") == "" {
				name = strings.TrimPrefix(strings.TrimPrefix(rest, "x "), "× ")
				count, err = parseNumber(digits, 1, rules.MaxCount)
			}
		}
		if err == nil {
			items[i], err = makeItem(tables, name, count, nil)
		}
		if err != nil {
			return nil, err
		}
	}
	return items, nil
}
