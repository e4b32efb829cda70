package lookup

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet"
	"jasci/sheet/rules"
)

func gearCommand() *cli.Command {
	return &cli.Command{
		Use:      "gear [WORD]",
		Short:    "Look up the gear catalog",
		Long:     "List the catalog's items whose name, kind, class or description has WORD in it.",
		Example:  "jasci gear shotgun\njasci gear medical\njasci gear armor --json",
		Complete: cli.OneOf(&rules.Kinds.List, "armor", "container"),
		Results:  []view.Value{&view.Catalog{}},
		New:      cli.NoFlags(runGear),
	}
}

func runGear(call *cli.Call) (view.Value, error) {
	found := call.Cast.Rules().Search(call.Arg(0))
	if len(found) == 0 {
		return nil, sheet.NotInCatalog(call.Cast.Rules(), call.Arg(0))
	}
	return view.NewCatalog(call.Cast.Rules(), found), nil
}
