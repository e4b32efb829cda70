package lookup

import (
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

// levelsTable is the name under which "jasci rules" prints the table of
// character levels, which is computed from the rules' constants.
const levelsTable = "levels"

const effectsTable = "effects"

func rulesCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "rules [TABLE]",
		Short: "Print the tables, with any house rules",
		Long: `Print the tables that are in force. With --json the output is a valid file of
house rules: keep any part of it as jasci.rules.json in the campaign folder, and
change the figures.`,
		Example:           "jasci rules\njasci rules cover\njasci rules fire-mode --json",
		ValidArgsFunction: cli.CobraCompleter(func(*cli.Completion) []string { return tableNames(rules.Default()) }),
	}
	return cli.Bind(c, cli.Plain, cli.NoFlags(runRules), &view.Rules{})
}

func runRules(call *cli.Call) (view.Value, error) {
	tables := call.Cast.Rules()
	if len(call.Args) == 0 {
		return &view.Rules{Tables: tables, Settings: tables.Settings(), Levels: true, Effects: true, Gear: true}, nil
	}
	name, err := names.Pick("table", call.Args[0], tableNames(tables))
	if err != nil {
		return nil, err
	}
	key := name
	if name == levelsTable {
		key = "constants"
	}
	chosen := slices.DeleteFunc(tables.Settings(), func(s rules.Setting) bool { return s.Key != key })
	return &view.Rules{
		Tables:   tables,
		Settings: chosen,
		Levels:   name == levelsTable,
		Effects:  name == effectsTable,
	}, nil
}

func tableNames(tables *rules.Tables) []string {
	var list []string
	for _, s := range tables.Settings() {
		list = append(list, s.Key)
	}
	return append(list, effectsTable, levelsTable)
}
