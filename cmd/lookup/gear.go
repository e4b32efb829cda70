package lookup

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func gearCommand() *cobra.Command {
	c := &cobra.Command{
		Use:               "gear [WORDS...]",
		Short:             "Look up the gear catalog",
		Long:              "List the catalog's items with the WORDS in their name, kind, class or summary.",
		Example:           "jasci gear shotgun\njasci gear medical\njasci gear armor --json",
		ValidArgsFunction: cli.CobraCompleter(cli.OneOf(&rules.Kinds.List, "armor", "container")),
	}
	return cli.Bind(c, cli.Plain, cli.NoFlags(runGear), &view.Catalog{})
}

func runGear(call *cli.Call) (view.Value, error) {
	found := call.Cast.Rules().Search(call.Phrase(0))
	if len(found) == 0 {
		return nil, sheet.NotInCatalog(call.Cast.Rules(), call.Phrase(0))
	}
	return view.NewCatalog(call.Cast.Rules(), found), nil
}
