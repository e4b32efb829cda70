package lookup

import (
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/schema"
	"jasci/cmd/view"
	"jasci/sheet/names"
)

func schemaCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "schema [NAME]",
		Short: "Print a JSON Schema: sheet, rules, result or error",
		Long: `Print the JSON Schema of a sheet, a house-rules file, any command's result or an
error. With no NAME it prints one document that has all four under $defs.`,
		Example:           "jasci schema sheet > sheet.schema\njasci schema result",
		ValidArgsFunction: cli.CobraCompleter(cli.OneOf(&schema.Names)),
	}
	return cli.Bind(c, cli.NoRules, cli.NoFlags(runSchema))
}

func runSchema(call *cli.Call) (view.Value, error) {
	var results []schema.Result
	for _, c := range cli.Subcommands(call.Command.Root()) {
		if values := cli.ResultsOf(c); len(values) > 0 {
			results = append(results, schema.Result{Command: cli.PathOf(c), Values: values})
		}
	}
	if len(call.Args) == 0 {
		return view.Document{Node: schema.All(results)}, nil
	}
	name, err := names.Pick(schema.Names.What, strings.TrimPrefix(call.Args[0], "house"), schema.Names.Names)
	if err != nil {
		return nil, err
	}
	return view.Document{Node: schema.ByName(name, results)}, nil
}
