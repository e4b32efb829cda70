package cmd

import (
	"time"

	"jasci/cmd/view"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

func undoCommand() *command {
	return &command{
		use: "undo [N]", short: "Take back the last command, or the last N", group: groupCampaign,
		long: `Restore the exact bytes that the sheets, and the fight, had before. It refuses
to overwrite a sheet that was edited since. Every command that can change a
sheet is one step, even a miss; so is a whole batch.`,
		example: "jasci hurt john 3\njasci undo",
		traits:  alone | ruleless, args: []completer{nil}, result: (*view.History)(nil), define: defineTravel((*store.Store).Undo),
	}
}

func redoCommand() *command {
	return &command{
		use: "redo [N]", short: "Apply again what was undone", group: groupCampaign,
		example: "jasci hurt john 3\njasci undo\njasci redo",
		traits:  alone | ruleless, args: []completer{nil}, result: (*view.History)(nil), define: defineTravel((*store.Store).Redo),
	}
}

func logCommand() *command {
	return &command{
		use: "log [N]", short: "List the last commands, with the dice that replay them", group: groupCampaign,
		long:    "List the last N steps of the history, or 20, newest first. With --json and no N,\nit lists all that are kept.",
		example: "jasci log\njasci log 5 --json",
		traits:  alone | ruleless, args: []completer{nil}, result: (*view.History)(nil),
		define: noFlags(func(c *call, args []string) error {
			usual := 20
			if c.inv.json {
				usual = store.Kept
			}
			n, err := stepCount(args, usual)
			if err != nil {
				return err
			}
			steps, err := c.store.Log(n)
			c.replyHistory(steps)
			return err
		}),
	}
}

func defineTravel(travel func(*store.Store, int, bool) ([]*store.Step, error)) func(*flags) runner {
	return func(f *flags) runner {
		dryRun := false
		f.toggle(&dryRun, "dry-run,n", "say what it would do, but change nothing")
		return func(c *call, args []string) error {
			n, err := stepCount(args, 1)
			if err != nil {
				return err
			}
			steps, err := travel(c.store, n, dryRun)
			if c.report.DryRun = dryRun; !dryRun {
				c.report.Saved = c.store.Changed()
			}
			c.replyHistory(steps)
			return err
		}
	}
}

func stepCount(args []string, usual int) (int, error) {
	if len(args) == 0 {
		return usual, nil
	}
	return parseNumber(args[0], 1, rules.MaxCount)
}

func (c *call) replyHistory(steps []*store.Step) {
	reply := &view.History{Report: c.report}
	for _, step := range steps {
		reply.Steps = append(reply.Steps, view.Step{
			Number: step.Number, When: step.Time, Time: step.Time.UTC().Format(time.RFC3339),
			Commands: step.Commands, Files: step.Paths(), Undone: step.Undone || c.inv.path == "undo",
		})
	}
	c.reply(reply)
}
