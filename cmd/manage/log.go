package manage

import (
	"math"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/sight"
	"jasci/cmd/view"
	"jasci/sheet/store"
)

// seatLooksBack is the most history entries that log or recap searches for a
// player using "jasci seat".
const seatLooksBack = 2000

type logOptions struct{ follow, verbose bool }

func logCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "log [N]",
		Short: "List the last commands, with the dice that replay them",
		Long: `List the last N steps of the history, or 20, newest first, with what came of
each, or with -v every roll. With --json and no N, it lists them all.

--follow prints what comes of each step as it is saved or undone, after the last
N, until Ctrl-C.`,
		Example: "jasci log\njasci log 5 --json",
	}
	return cli.Bind(c, cli.OwnSave|cli.NoRules, logOptions{}, &view.History{}, &view.News{})
}

func (o *logOptions) Define(f *cli.Flags) {
	f.Toggle(&o.follow, "follow,f", "keep printing steps as they come")
	f.Toggle(&o.verbose, "verbose,v", "tell each attack and check, with its dice")
}

func (o *logOptions) Run(call *cli.Call) (view.Value, error) {
	count, err := stepCount(call, o.usualCount(call))
	if err != nil {
		return nil, err
	}
	history, err := call.Campaign.Store.History()
	if err != nil {
		return nil, err
	}
	audience, err := call.Audience()
	if err != nil {
		return nil, err
	}
	if o.follow {
		return runFollow(call, history, count, audience)
	}
	steps := lastSteps(history, history.Top, count, audience)
	return &view.History{Report: call.Report, Steps: steps, Empty: "The history is empty.", IsDetailed: o.verbose}, nil
}

func (o *logOptions) usualCount(call *cli.Call) int {
	switch {
	case o.follow:
		return 0
	case call.JSON && call.Seat == nil:
		return math.MaxInt
	}
	return 20
}

// lastSteps yields a limited number of the history entries that the user may
// see. It starts at the given entry and works back in time.
func lastSteps(history *store.History, from, count int, audience *sight.Audience) view.Steps {
	if audience == nil {
		return view.Steps(history.Newest(from, from-count))
	}
	return func(yield func(*store.Step) bool) {
		left := count
		for step := range history.Newest(from, from-seatLooksBack) {
			seen := audience.Step(step)
			if seen == nil {
				continue
			}
			if left == 0 || !yield(seen) {
				return
			}
			left--
		}
	}
}
