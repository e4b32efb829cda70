package rolls

import (
	"strconv"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/loot"
	"jasci/sheet"
	"jasci/sheet/rules"
)

type lootOptions struct {
	richness rules.Richness
	body     string
	bodies   bool
	only     []rules.Kind
	take     bool
	into     []string
	table    string
	list     bool
}

func lootCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "loot [SHEET] [LOCATION]",
		Short:      "Search a place or a body",
		SuggestFor: []string{"search", "scavenge"},
		Long: `Roll Investigation, and draw from the location's Loot Sheet. Without --take,
nothing is picked up, and the line that takes this same haul is printed. With
it, the most useful things are stowed first. A body gives its draws only once.

loot.csv in the campaign folder, or --table, adds locations and replaces those
of the same name. It is CSV or a Markdown table, with a column of items and, as
you like, die ranges, weights or chances, quantities and locations. --list says
how each column is read.`,
		Example: `jasci loot --list
jasci loot john pharmacy --richness rich --take
jasci hurt raider 5 --at head --explosive && jasci loot john --body raider`,
		ValidArgsFunction: cli.CobraCompleter(locations),
	}
	defaults := lootOptions{richness: rules.NormalPlace}
	return cli.Bind(c, cli.Saves|cli.Forcible|cli.Adjustable|cli.Acts, defaults, &view.Loot{}, &view.Locations{})
}

func locations(at *cli.Completion) []string {
	return at.InEdition(func(c *campaign.Cast) ([]string, error) {
		own, err := c.OwnLoot(at.Flags.TextOf("table"))
		return own.Over(loot.BuiltIn()).Names(), err
	})
}

func (o *lootOptions) Define(f *cli.Flags) {
	cli.Choice(f, &o.richness, "richness HOW", "picked_over, poor, normal, rich or untouched", &rules.Richnesses)
	f.Text(&o.body, "body SHEET", "search a dead character, for their gear too, or a prisoner, for that alone")
	f.Toggle(&o.bodies, "bodies", "search all the dead of this fight, or of the last")
	cli.List(f, &o.only, "only KINDS", "only these kinds, as in gun,ammo,food", rules.Kinds.Parse).
		CompleteWith(cli.OneOf(&rules.Kinds.List))
	f.Toggle(&o.take, "take", "stow what fits, and list the rest")
	f.Add("into SHEET", "stow it on this sheet, or spread it over party; implies --take", o.addTaker)
	f.Text(&o.table, "table FILE", "a Loot Sheet, as CSV or Markdown").CompleteWith(cli.Files)
	f.Toggle(&o.list, "list", "list the locations, or the rows of one")
}

func (o *lootOptions) Run(call *cli.Call) (view.Value, error) {
	if !o.list {
		if err := call.SettleActors(); err != nil {
			return nil, err
		}
	}
	own, err := call.Cast.OwnLoot(o.table)
	if err != nil {
		return nil, err
	}
	if err := call.Flags.Exclusive("list", "next"); err != nil {
		return nil, err
	}
	if o.list {
		call.MarkReadOnly()
		return listLoot(call, own)
	}
	search, err := o.search(call, own)
	if err != nil {
		return nil, err
	}
	haul, err := search.Run(call.Resolver)
	if err != nil {
		return nil, err
	}
	if len(search.Into) == 0 {
		call.MarkReadOnly()
		offerToTake(call, search.Searcher, haul)
	}
	result := &view.Loot{Report: call.Report, Haul: haul, Takers: len(search.Into)}
	result.IsOfPrisoners = len(search.Prisoners) > 0
	return result, nil
}

func (o *lootOptions) search(call *cli.Call, own loot.Table) (*loot.Search, error) {
	searcher := call.Actor
	bodies, err := o.dead(call)
	if err != nil {
		return nil, err
	}
	into, err := o.takers(call, searcher)
	if err != nil {
		return nil, err
	}
	place, err := o.place(call.Object(), own)
	if err != nil {
		return nil, err
	}
	return &loot.Search{
		Searcher:  searcher,
		Place:     place,
		Richness:  o.richness,
		Bodies:    bodies,
		Prisoners: call.Cast.Prisoners(bodies),
		Into:      into,
		Only:      o.only,
	}, nil
}

func (o *lootOptions) addTaker(name string) error {
	o.into = append(o.into, name)
	return nil
}

// dead returns the dead characters to search for loot.
func (o *lootOptions) dead(call *cli.Call) ([]*sheet.Character, error) {
	if err := call.Flags.Exclusive("body", "bodies"); err != nil {
		return nil, err
	}
	if o.bodies {
		return call.Cast.Fallen()
	}
	if o.body == "" {
		return nil, nil
	}
	return call.Cast.All(o.body)
}

// takers returns the characters who stow the loot. There are none without
// --take or --into.
func (o *lootOptions) takers(call *cli.Call, searcher *sheet.Character) ([]*sheet.Character, error) {
	takers, err := call.Cast.All(o.into...)
	if err != nil {
		return nil, err
	}
	if len(takers) == 0 && o.take {
		takers = append(takers, searcher)
	}
	for _, taker := range takers {
		if err := call.Cast.CheckSaved(taker, "so the items would be lost"); err != nil {
			return nil, err
		}
	}
	if len(takers) > 1 {
		return call.Resolver.Living(takers)
	}
	return takers, nil
}

// place finds the loot table of the location to search, preferring the GM's own
// tables to the built-in ones.
func (o *lootOptions) place(named string, own loot.Table) (*loot.Location, error) {
	name := o.location(named, own)
	place, err := own.Named(name)
	if place == nil {
		return own.Over(loot.BuiltIn()).Find("location", name)
	}
	return place, err
}

// location returns the name of the location to search for loot. If none was
// typed, it infers one from the flags and the GM's loot tables.
func (o *lootOptions) location(named string, own loot.Table) string {
	only := own.Only()
	meant, _ := own.Named(named)
	switch {
	case only != nil && o.table != "" && only.Name == loot.Anywhere && meant == nil:
		return loot.Anywhere
	case named != "":
		return named
	case o.body != "" || o.bodies:
		return loot.Body
	case only != nil:
		return only.Name
	}
	return ""
}

// offerToTake suggests the command line that repeats this search for loot, with
// the same dice, and takes what was found.
func offerToTake(call *cli.Call, searcher *sheet.Character, haul *loot.Haul) {
	if len(haul.Items) == 0 {
		return
	}
	more := []string{"--seed", strconv.Itoa(call.Report.Seed), "--take"}
	if call.Cast.CheckSaved(searcher, "so the items would be lost") != nil {
		more = append(more, "--into", "SHEET")
	}
	call.SuggestLines("To take what fits:", "jasci "+call.Rewrite([]string{"seed", "dry-run", "json"}, more))
}

// listLoot lists the loot table of the location in the last argument, or lists
// all locations if none is named.
func listLoot(call *cli.Call, own loot.Table) (view.Value, error) {
	listing := view.NewLocations(call.Report.Head, own)
	all := listing.Locations
	if len(call.Args) == 0 {
		return listing, nil
	}
	place, noPlace := all.Find("location", call.Args[len(call.Args)-1])
	if place != nil && noPlace != nil {
		return nil, noPlace
	}
	if noPlace == nil {
		listing.Locations = loot.Table{*place}
		return listing, nil
	}
	if len(call.Args) > 1 || call.Cast.Peek(call.Args[0]) == nil {
		return nil, noPlace
	}
	return listing, nil
}
