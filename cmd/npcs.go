package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet/rules"
)

func npcsCommand() *command {
	return &command{
		use: "npcs", short: "List the stock characters", group: groupLookups,
		long:    "List the stock characters. Any command takes one in place of a sheet. It is\nfresh each time, and never saved; jasci new --from makes a sheet of it.",
		example: "jasci npcs\njasci show npc:soldier", result: (*view.Stock)(nil),
		define: noFlags(func(c *call, _ []string) error {
			reply := &view.Stock{Head: c.head()}
			for _, name := range rules.StockNames() {
				character, err := c.one(stockPrefix + name)
				if err != nil {
					return err
				}
				reply.Add(stockPrefix+name, character)
			}
			c.reply(reply)
			return nil
		}),
	}
}
