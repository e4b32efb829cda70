package manage

import (
	"math"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
)

func logCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "log [N]",
		Short: "List the last commands, with the dice that replay them",
		Long: `List the last N steps of the history, or 20, newest first, with what came of
each. With --json and no N, it lists them all.`,
		Example: "jasci log\njasci log 5 --json",
	}
	return cli.Bind(c, cli.OwnSave|cli.NoRules, cli.NoFlags(runLog), historyResults...)
}

func runLog(call *cli.Call) (view.Value, error) {
	usual := 20
	if call.JSON {
		usual = math.MaxInt
	}
	count, err := stepCount(call, usual)
	if err != nil {
		return nil, err
	}
	history, err := call.Campaign.Store.History()
	if err != nil {
		return nil, err
	}
	steps := view.Steps(history.Newest(history.Top, history.Top-count))
	return &view.History{Report: call.Report, Steps: steps, Empty: "The history is empty."}, nil
}
