package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet/fault"
)

func validateCommand() *command {
	return &command{
		use: "validate SHEET...", short: "List every fault in some sheets", group: groupCharacters,
		long:    "Check sheets, and list every fault with its line. An overfull container or a\nloose item is only a warning.",
		example: "jasci validate john ana\njasci validate *.json",
		args:    []completer{sheets}, result: (*view.Validation)(nil),
		define: noFlags(func(c *call, args []string) error {
			reply := &view.Validation{Head: c.head()}
			var faults fault.List
			for _, name := range c.expand(args) {
				members, err := c.load(name)
				if err != nil {
					faults = append(faults, fault.All(err)...)
					continue
				}
				reply.Valid, reply.Warnings = append(reply.Valid, name), append(reply.Warnings, members[0].Warnings()...)
			}
			if c.reply(reply); faults != nil {
				return faults
			}
			return nil
		}),
	}
}
