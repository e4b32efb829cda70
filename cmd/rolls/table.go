package rolls

import (
	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/loot"
	"jasci/sheet/fault"
)

// maxTableRolls bounds the rows that one command draws or tries.
const maxTableRolls = 1_000_000

type tableOptions struct{ times int }

func tableCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "table FILE [LOCATION]",
		Short: "Roll on any table, such as encounters or weather",
		Long: `Roll once on a table in a CSV or Markdown file, and print the row as it is
written. Rows go by a die's faces, by weight, or all alike; a row with a chance
is tried on its own. With a die column, --dice gives that die.

jasci loot --list --table FILE says how each column is read.`,
		Example: `printf '2d6,Weather\n2-4,storm\n5-9,rain\n10-12,sun\n' > weather.csv
jasci table weather.csv --dice 3,4
jasci table weather.csv --times 7`,
		ValidArgsFunction: cli.Offer(tableWords),
	}
	return cli.Bind(c, cli.Rolls, tableOptions{times: 1}, &view.TableRolls{})
}

func tableWords(at *cli.Completion) []string {
	if len(at.Args) == 0 {
		return cli.Files(at)
	}
	return at.InEdition(func(c *campaign.Cast) ([]string, error) {
		table, err := c.OwnLoot(at.Args[0])
		return table.Names(), err
	})
}

func (o *tableOptions) Define(f *cli.Flags) {
	f.Number(&o.times, "times N", "roll this many times", 1, maxTableRolls)
}

func (o *tableOptions) Run(call *cli.Call) (view.Value, error) {
	table, err := call.Cast.OwnLoot(call.Args[0])
	if err != nil {
		return nil, err
	}
	place, err := table.FindOrOnly(call.Arg(1))
	if err != nil {
		return nil, err
	}
	urn := place.Urn(loot.AnyRoll)
	if o.times*urn.Size() > 10*maxTableRolls {
		return nil, fault.New(fault.Limit, "that is past the limit of %d rolls in all", 10*maxTableRolls).
			Try("use a smaller --times")
	}
	place.Warn(call.Resolver)
	call.Resolver.Dice.Record = false
	result := view.NewTableRolls(call.Report, place)
	for range o.times {
		result.Add(urn.Roll(call.Resolver.Dice))
	}
	return result, nil
}
