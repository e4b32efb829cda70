package cmd

import (
	"slices"

	"jasci/cmd/view"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

func rulesCommand() *command {
	return &command{
		use: "rules [TABLE]", short: "Print the tables, with any house rules", group: groupLookups,
		long: `Print the tables that are in force. With --json the output is a valid file of
house rules: keep any part of it as jasci.rules.json in the campaign folder, and
change the figures.`,
		example: "jasci rules\njasci rules cover\njasci rules fire-mode --json",
		args:    []completer{tableNames}, result: (*view.Rules)(nil),
		define: noFlags(func(c *call, args []string) error {
			reply := &view.Rules{Tables: c.rules, Settings: c.rules.Settings(), Levels: true, Gear: true}
			if c.reply(reply); len(args) == 0 {
				return nil
			}
			name, err := names.Pick("table", args[0], tableNamesOf(c.rules))
			if reply.Levels, reply.Gear = name == levelsTable, false; reply.Levels {
				name = "constants"
			}
			reply.Settings = slices.DeleteFunc(reply.Settings, func(s rules.Setting) bool { return s.Key != name })
			return err
		}),
	}
}

// levelsTable is worked out from the constants, and printed with them.
const levelsTable = "levels"

func tableNamesOf(tables *rules.Tables) (list []string) {
	for _, s := range tables.Settings() {
		list = append(list, s.Key)
	}
	return append(list, levelsTable)
}
