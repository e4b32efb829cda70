package cmd

import (
	"jasci/cmd/view"
	"jasci/sheet"
)

func restCommand() *command {
	return &command{
		use: "rest SHEET...", short: "Take a short rest: tended wounds heal a little", group: groupSurvival,
		long:    "Rest for an hour or more. Each tended part heals by its quality. If anyone is in\ncrisis nobody can rest; with --force, those in crisis die.",
		example: "jasci rest john ana",
		traits:  changing, args: []completer{sheets}, result: (*view.Report)(nil),
		define: noFlags(onParty(func(c *call, party []*sheet.Character) error { return c.r.Rest(party) })),
	}
}
