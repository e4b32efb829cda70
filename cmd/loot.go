package cmd

import (
	"cmp"
	"strconv"

	"jasci/cmd/view"
	"jasci/loot"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

const campaignLoot = "loot.csv"

type lootOptions struct {
	table, into, body string
	richness          rules.Richness
	take, list        bool
}

func lootCommand() *command {
	return &command{
		use: "loot [SHEET] [LOCATION]", short: "Search a place or a body", group: groupRolls,
		long: `Roll Investigation, and draw from the location's Loot Sheet. Without --take,
nothing is picked up, and the line that takes this same haul is printed.

loot.csv in the campaign folder, or --table, adds locations and replaces those
of the same name. Its columns are location, item, weight, quantity, min_roll
and kind; only item is needed.`,
		example: `jasci loot --list
jasci loot john pharmacy --richness rich --take
jasci hurt raider 5 --at head --explosive && jasci loot john --body raider`,
		traits: changing | d20s, args: []completer{sheets, locations}, result: (*view.Loot)(nil), also: (*view.Locations)(nil),
		define: func(f *flags) runner {
			o := &lootOptions{richness: rules.NormalPlace}
			choice(f, &o.richness, "richness HOW", "picked_over, poor, normal, rich or untouched", &rules.Richnesses)
			f.text(&o.body, "body SHEET", "search a dead character, and find their gear too", sheets)
			f.toggle(&o.take, "take", "stow what fits, and list the rest")
			f.text(&o.into, "into SHEET", "stow it on this sheet instead; implies --take", sheets)
			f.text(&o.table, "table FILE", "a Loot Sheet as CSV", files)
			f.toggle(&o.list, "list", "list the locations, or the rows of one")
			return o.run
		},
	}
}

// lootTables returns the GM's own Loot Sheet, if any, and it over the built-in one.
func (s *session) lootTables(file string) (own, all loot.Table, err error) {
	if tables, ok := s.loot[file]; ok {
		return tables[0], tables[1], nil
	}
	data, err := s.store.InputOr(file, campaignLoot)
	if data != nil {
		own, err = loot.Read(cmp.Or(file, campaignLoot), data)
	}
	s.loot[file] = [2]loot.Table{own, own.Over(loot.BuiltIn())}
	return own, s.loot[file][1], err
}

func (o *lootOptions) run(c *call, args []string) error {
	own, all, err := c.lootTables(o.table)
	switch {
	case err != nil:
		return err
	case o.list:
		return listLoot(c, all, args)
	case len(args) == 0:
		return fault.New(fault.Usage, "loot is missing its SHEET").Try("usage: jasci loot SHEET [LOCATION], or jasci loot --list")
	}
	search := loot.Search{Richness: o.richness}
	if err := o.cast(c, &search, args[0]); err != nil {
		return err
	}
	name := arg(args, 1)
	switch {
	case len(own) == 1 && (name == "" && o.body == "" || o.table != "" && own[0].Name == loot.Anywhere):
		name = own[0].Name
	case name == "" && o.body != "":
		name = loot.Body
	}
	if search.Place, err = all.Find(name); err != nil {
		return err
	}
	haul, err := search.Run(c.r)
	if err != nil {
		return err
	}
	if search.Into == nil && len(haul.Items) > 0 {
		o.offer(c, search.Searcher)
	}
	c.reply(&view.Loot{Report: c.report, Haul: haul, Taking: search.Into != nil})
	return nil
}

func (o *lootOptions) cast(c *call, search *loot.Search, searcher string) (err error) {
	if search.Searcher, err = c.one(searcher); err != nil {
		return err
	}
	if search.Body, err = c.maybe(o.body); err != nil {
		return err
	}
	if search.Into, err = c.maybe(o.into); err != nil || search.Into == nil && !o.take {
		return err
	}
	search.Into = cmp.Or(search.Into, search.Searcher)
	return c.keeps(search.Into)
}

// offer prints the line that takes the same haul.
func (o *lootOptions) offer(c *call, searcher *sheet.Character) {
	more := []string{"--seed", strconv.Itoa(c.report.Seed), "--take"}
	if c.keeps(searcher) != nil {
		more = append(more, "--into", "SHEET")
	}
	c.report.Intro, c.report.Next = "To take what fits:", []string{"jasci " + c.inv.rewrite([]string{"--seed"}, []string{"-n", "--dry-run", "--json"}, more)}
}

func listLoot(c *call, all loot.Table, args []string) error {
	if len(args) > 0 {
		place, err := all.Find(args[len(args)-1])
		if err == nil {
			all = loot.Table{*place}
		} else if _, notSheet := c.one(args[0]); len(args) > 1 || notSheet != nil {
			return err
		}
	}
	c.cast = nil // a look-up is no step
	c.reply(&view.Locations{Head: c.head(), Locations: all})
	return nil
}
