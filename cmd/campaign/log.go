package campaign

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/store"
)

func logCommand() *cli.Command {
	return &cli.Command{
		Use:   "log [N]",
		Short: "List the last commands, with the dice that replay them",
		Long: `List the last N steps of the history, or 20, newest first. With --json and no N,
it lists all that are kept.`,
		Example:  "jasci log\njasci log 5 --json",
		Features: cli.Alone | cli.NoRules,
		Results:  historyResults,
		New:      cli.NoFlags(runLog),
	}
}

func runLog(call *cli.Call) (view.Value, error) {
	usual := 20
	if call.JSON {
		usual = store.Kept
	}
	count, err := stepCount(call, usual)
	if err != nil {
		return nil, err
	}
	steps, err := call.Campaign.Store.Log(count)
	return view.NewHistory(call.Report, steps), err
}
