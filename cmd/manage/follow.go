package manage

import (
	"cmp"
	"slices"
	"time"

	"jasci/cmd/cli"
	"jasci/cmd/sight"
	"jasci/cmd/view"
	"jasci/sheet/fault"
	"jasci/sheet/store"
)

const (
	followInterval = 250 * time.Millisecond
	// mostRemembered is how many recent history entries "log --follow"
	// remembers, so that it can describe them if they are undone.
	mostRemembered = 100
)

// follower prints the campaign's history as it changes, for "log --follow".
type follower struct {
	call *cli.Call
	out  *cli.Printer
	at   int                 // the number of the newest history entry not undone, when last checked
	done map[int]*store.Step // the latest history entries that are not undone, by number
}

func runFollow(call *cli.Call, history *store.History, count int, audience *sight.Audience) (view.Value, error) {
	if call.IsPiped() {
		return nil, fault.New(fault.NotAllowed, "log --follow never ends, so it cannot be part of a batch").
			Try("leave out --follow")
	}
	f := &follower{call: call, at: history.At, done: map[int]*store.Step{}}
	for step := range history.Newest(history.At, history.At-mostRemembered) {
		f.done[step.Number] = step
	}
	backlog := &view.Backlog{}
	for step := range lastSteps(history, history.At, count, audience) {
		backlog.News = append(backlog.News, view.NewNews(step))
	}
	slices.Reverse(backlog.News)
	call.AfterPrinting(f.follow)
	return backlog, nil
}

func (f *follower) follow() error {
	f.out = cli.NewPrinter(f.call.Streams.Out, f.call.Streams).Unindented()
	version := ""
	for {
		for version == f.call.Campaign.Store.Version() {
			if !cli.WaitOnReader(f.call.Streams.Out, followInterval) {
				return nil
			}
		}
		version = f.call.Campaign.Store.Version()
		history, audience, err := f.call.HistoryNow()
		if err != nil {
			return err
		}
		for _, step := range f.catchUp(history, audience) {
			if err := f.out.Print(view.NewNews(step), f.call.Line); err != nil {
				return err
			}
		}
	}
}

// catchUp returns the history entries undone since "log --follow" last checked,
// then the new entries.
func (f *follower) catchUp(history *store.History, audience *sight.Audience) (news []*store.Step) {
	tell := func(step *store.Step) {
		if seen := audience.Step(step); seen != nil {
			news = append(news, seen)
		}
	}
	for ; f.at > history.At || f.isReplaced(history); f.at-- {
		undone := *cmp.Or(f.done[f.at], &store.Step{Number: f.at})
		undone.Undone = true
		tell(&undone)
		delete(f.done, f.at)
	}
	for step := range history.Oldest(f.at, history.At) {
		tell(step)
		f.done[step.Number] = step
		delete(f.done, step.Number-mostRemembered)
	}
	f.at = history.At
	return news
}

// isReplaced reports whether the last history entry that "log --follow" saw was
// undone, and a different entry has taken its number.
func (f *follower) isReplaced(history *store.History) bool {
	was := f.done[f.at]
	for now := range history.Newest(f.at, f.at-1) {
		return was != nil && (!was.Time.Equal(now.Time) || !slices.Equal(was.Commands, now.Commands))
	}
	return false
}
