package manage

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/journal"
	"jasci/cmd/view"
	"jasci/cmd/view/story"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

var historyResults = []view.Value{&view.History{}}

type travelOptions struct {
	trip store.Trip
	mark string
}

func undoCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "undo [N]",
		Short: "Take back the last command, the last N, or all since a mark",
		Long: `Restore the exact bytes that the sheets, and the fight, had before. Every
command that can change a sheet is one step, even a miss; so is a whole batch.

A sheet that was edited, renamed or deleted since stops it. With --force it goes
on, and keeps what it overwrites as a file in .jasci, which it names. Until the
next step, redo also restores that.

To undo a step that a player made from their seat, give the number.`,
		Example: "jasci hurt john 3\njasci undo",
	}
	defaults := travelOptions{trip: store.Trip{Direction: store.Undo}}
	return cli.Bind(c, cli.OwnSave|cli.NoRules, defaults, historyResults...)
}

func redoCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "redo [N]",
		Short:   "Apply again what was undone",
		Example: "jasci hurt john 3\njasci undo\njasci redo",
	}
	defaults := travelOptions{trip: store.Trip{Direction: store.Redo}}
	return cli.Bind(c, cli.OwnSave|cli.NoRules, defaults, historyResults...)
}

func (o *travelOptions) Define(f *cli.Flags) {
	if o.trip.Direction == store.Undo {
		f.Text(&o.mark, "to NAME", "go back to just after this mark").CompleteWith(markNames)
	}
	f.Toggle(&o.trip.Force, "force", "overwrite sheets that were changed since")
	f.Toggle(&o.trip.DryRun, "dry-run,n", "say what it would do, but change nothing")
}

func (o *travelOptions) Run(call *cli.Call) (view.Value, error) {
	count, err := o.steps(call)
	if err != nil {
		return nil, err
	}
	if count == 0 {
		none := func(func(*store.Step) bool) {}
		return &view.History{Report: call.Report, Steps: none, Empty: "Nothing has happened since that mark."}, nil
	}
	trip := o.trip
	trip.Steps = count
	trip.DryRun = trip.DryRun || call.DryRun // undo can inherit --dry-run from "jasci batch --stream"
	steps, err := call.Campaign.Store.Travel(trip)
	if err != nil {
		return nil, err
	}
	written, deleted := call.Campaign.Store.Changes()
	call.Report.DryRun = trip.DryRun
	call.Report.Changed = slices.Concat(written, deleted)
	if !trip.DryRun {
		call.Report.Saved = written
		call.Report.Deleted = deleted
		call.Report.Kept = call.Campaign.Store.Kept()
		call.RemindToSend(written)
	}
	return &view.History{Report: call.Report, Steps: view.Steps(steps)}, nil
}

func (o *travelOptions) steps(call *cli.Call) (int, error) {
	isBareUndo := o.trip.Direction == store.Undo && o.mark == "" && len(call.Args) == 0
	if o.mark == "" && !isBareUndo {
		return stepCount(call, 1)
	}
	if len(call.Args) > 0 {
		return 0, fault.New(fault.Usage, "a number of steps and --to do not go together").Try("leave one of them out")
	}
	history, err := call.Campaign.Store.History()
	if err != nil {
		return 0, err
	}
	if isBareUndo {
		return 1, checkLastIsOwn(history)
	}
	mark, err := campaign.FindMark(history, o.mark)
	if err != nil {
		return 0, err
	}
	return mark.StepsBack(history)
}

// checkLastIsOwn refuses an undo without a count if the last change came from a
// player using "jasci seat", since the GM may not have seen that change.
func checkLastIsOwn(history *store.History) error {
	var seated []*store.Step
	hint := "to take that back, jasci undo 1"
	for step := range history.Newest(history.At, 0) {
		if journal.SeatOf(step.Journal) == nil {
			hint += fmt.Sprint("; for your own last step and all since, jasci undo ", len(seated)+1)
			break
		}
		seated = append(seated, step)
	}
	if seated == nil {
		return nil
	}
	last := seated[0].Journal
	return fault.New(fault.NotAllowed, "the last step is from %s's seat: %s",
		journal.SeatOf(last).Who, names.Clip(story.Summary(last))).Try("%s", hint)
}

func stepCount(call *cli.Call, usual int) (int, error) {
	if len(call.Args) == 0 {
		return usual, nil
	}
	return names.Number(call.Args[0], 1, rules.MaxCount)
}
