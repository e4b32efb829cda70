package cmd

import (
	"slices"
	"strings"

	"jasci/cmd/view"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func gearCommand() *command {
	return &command{
		use: "gear [WORD]", short: "Look up the gear catalog", group: groupLookups,
		long:    "List the catalog's items whose name, kind, class or description has WORD in it.",
		example: "jasci gear shotgun\njasci gear medical\njasci gear armor --json",
		args:    []completer{oneOf(&rules.Kinds.List, "armor", "container")}, result: (*view.Catalog)(nil),
		define: noFlags(func(c *call, args []string) error {
			word := names.Fold(arg(args, 0))
			var found []*rules.Gear
			for _, name := range c.rules.GearNames() {
				g := c.rules.Lookup(name)
				if strings.Contains(names.Fold(g.Name+"/"+g.About), word) || word == g.Kind.String() ||
					g.Kind == rules.Gun && word == g.Class.String() || word == "armor" && g.IsArmor() || word == "container" && g.Capacity > 0 {
					found = append(found, g)
				}
			}
			slices.SortStableFunc(found, func(a, b *rules.Gear) int { return int(a.Kind-1) - int(b.Kind-1) }) // plain gear last
			if c.reply(view.NewCatalog(found)); len(found) == 0 {
				return notInCatalog(c.rules, args[0])
			}
			return nil
		}),
	}
}
