package rolls

import (
	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/loot"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// maxTableRolls is the limit on --times for "jasci table". One roll on a table
// can involve several of its rows, so the total number of rows is limited too,
// to ten times maxTableRolls.
const maxTableRolls = 1_000_000

type tableOptions struct {
	times int
	bonus int
	list  bool
}

func tableCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "table FILE [NAME...]",
		Short: "Roll on any table, such as encounters or weather",
		Long: `Roll on a list with an entry on each line, or on a table in a CSV file, in
Markdown notes or in a Foundry export, and roll any dice in the result. NAME is
a table's heading, or a column's. Rows go by a die's faces, by weight, or all
alike. Chances that make 100% give one row; others are each tried on their own.
With a die, --dice gives its roll, and a total past either end takes that row.

jasci loot --list --table FILE says how each column is read.`,
		Example: `printf '2d6,Weather\n2-4,storm\n5-9,rain\n10-12,sun\n' > weather.csv
jasci table weather.csv --dice 3,4
jasci table weather.csv --bonus 2
jasci table weather.csv --times 7
jasci table weather.csv --list`,
		ValidArgsFunction: cli.CobraCompleter(tableWords),
	}
	return cli.Bind(c, cli.Rolls, tableOptions{times: 1}, &view.TableRolls{}, &view.Contents{})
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
	f.Number(&o.bonus, "bonus N", "add to the table's die", -rules.MaxModifier, rules.MaxModifier)
	f.Toggle(&o.list, "list", "name the tables of the file, and say how each is read")
}

func (o *tableOptions) Run(call *cli.Call) (view.Value, error) {
	table, err := call.Cast.OwnLoot(call.Args[0])
	if err != nil {
		return nil, err
	}
	if o.list {
		return view.NewContents(call.Report.Head, table), nil
	}
	place, err := table.FindOrOnly(call.Phrase(1))
	if len(call.Args) == 1 && fault.Is(err, fault.Usage) {
		return nil, fault.New(fault.Usage, "the file has several tables").
			Try("name one of: %s; --list has them all", names.Some(table.Titles()))
	}
	if err != nil {
		return nil, err
	}
	urn := place.Urn(loot.AnyRoll)
	if err := urn.AddBonus(o.bonus); err != nil {
		return nil, err
	}
	if o.times*urn.Size() > 10*maxTableRolls {
		return nil, fault.New(fault.Limit, "that is past the limit of %d rolls in all", 10*maxTableRolls).
			Try("use a smaller --times")
	}
	place.Warn(call.Resolver)
	call.Resolver.Dice.Record = false
	result := view.NewTableRolls(call.Report, place, o.bonus)
	for range o.times {
		result.Add(urn.Roll(call.Resolver.Dice))
	}
	for i := range result.Results {
		if err := urn.Throw(call.Resolver.Dice, &result.Results[i].Result); err != nil {
			return nil, err
		}
	}
	return result, nil
}
