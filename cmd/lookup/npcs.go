package lookup

import (
	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
)

func npcsCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "npcs",
		Short: "List the stock characters",
		Long: `List the stock characters. Any command takes one in place of a sheet. It is
fresh each time, and never saved; jasci new --from makes a sheet of it.
Those in the campaign's bestiary folder are stock too, and come first.`,
		Example: "jasci npcs\njasci show npc:soldier",
	}
	return cli.Bind(c, cli.AnyEdition, cli.NoFlags(runNPCs), &view.Stock{})
}

func runNPCs(call *cli.Call) (view.Value, error) {
	result := &view.Stock{Head: call.Report.Head}
	for _, name := range call.Campaign.Kinds() {
		id := campaign.StockPrefix + name
		character, err := call.Cast.One(id)
		if err != nil {
			return nil, err
		}
		result.Add(id, character)
	}
	return result, nil
}
