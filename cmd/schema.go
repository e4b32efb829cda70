package cmd

import (
	"strings"

	"jasci/cmd/schema"
	"jasci/cmd/view"
	"jasci/sheet/names"
)

func schemaCommand() *command {
	return &command{
		use: "schema [NAME]", short: "Print a JSON Schema: sheet, rules, result or error", group: groupLookups,
		long: `Print the JSON Schema of a sheet, a house-rules file, any command's result or an
error. With no NAME it prints one document that has all four under $defs.`,
		example: "jasci schema sheet > sheet.schema\njasci schema result",
		traits:  ruleless, args: []completer{oneOf(&schema.Names)}, result: (*view.Document)(nil),
		define: noFlags(func(c *call, args []string) (err error) {
			name := ""
			if len(args) > 0 {
				if name, err = names.Pick(schema.Names.What, strings.TrimPrefix(args[0], "house"), schema.Names.Names); err != nil {
					return err
				}
			}
			c.reply(&view.Document{Node: schema.Document(name, results(commands(), ""))})
			return nil
		}),
	}
}

func results(list []*command, prefix string) (all []schema.Result) {
	for _, c := range list {
		path := prefix + c.name()
		if c.also != nil {
			all = append(all, schema.Result{Command: path, Values: []view.Value{c.result, c.also}})
		} else if c.result != nil {
			all = append(all, schema.Result{Command: path, Values: []view.Value{c.result}})
		}
		all = append(all, results(c.subs, path+" ")...)
	}
	return all
}
