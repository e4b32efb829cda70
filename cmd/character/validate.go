package character

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/fault"
)

func validateCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "validate SHEET...",
		Short: "List every fault in some sheets",
		Long: `Check sheets, and list every fault with its line. An overfull container or a
loose item is only a warning.`,
		Example: "jasci validate john ana\njasci validate *.json",
	}
	return cli.Bind(c, cli.AnyEdition, cli.NoFlags(runValidate), &view.Validation{})
}

func runValidate(call *cli.Call) (view.Value, error) {
	result := &view.Validation{Head: call.Report.Head}
	var faults fault.List
	for _, name := range call.Campaign.Expand(call.Args) {
		characters, err := call.Cast.Find(name)
		if err != nil {
			faults = append(faults, fault.All(err)...)
			continue
		}
		if characters[0].Origin.Path == "" { // the copies made by npc:raider:3 are alike, so report one
			characters = characters[:1]
		}
		for _, c := range characters {
			result.Valid = append(result.Valid, name)
			result.Sheets = append(result.Sheets, c.Origin.Path)
			result.Warnings = append(result.Warnings, c.Warnings()...)
		}
	}
	if len(faults) > 0 {
		return nil, faults
	}
	return result, nil
}
