package lookup

import (
	"strings"

	"jasci/cmd/cli"
	"jasci/cmd/schema"
	"jasci/cmd/view"
	"jasci/sheet/names"
)

func schemaCommand() *cli.Command {
	return &cli.Command{
		Use:   "schema [NAME]",
		Short: "Print a JSON Schema: sheet, rules, result or error",
		Long: `Print the JSON Schema of a sheet, a house-rules file, any command's result or an
error. With no NAME it prints one document that has all four under $defs.`,
		Example:  "jasci schema sheet > sheet.schema\njasci schema result",
		Features: cli.NoRules,
		Complete: cli.OneOf(&schema.Names),
		New:      cli.NoFlags(runSchema),
	}
}

func runSchema(call *cli.Call) (view.Value, error) {
	var results []schema.Result
	call.Program.Walk(func(path string, command *cli.Command) {
		if len(command.Results) > 0 {
			results = append(results, schema.Result{Command: path, Values: command.Results})
		}
	})
	if len(call.Args) == 0 {
		return view.Document{Node: schema.All(results)}, nil
	}
	name, err := names.Pick(schema.Names.What, strings.TrimPrefix(call.Args[0], "house"), schema.Names.Names)
	if err != nil {
		return nil, err
	}
	return view.Document{Node: schema.One(name, results)}, nil
}
