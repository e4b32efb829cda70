package manage

import (
	"iter"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/journal"
	"jasci/cmd/sight"
	"jasci/cmd/view"
	"jasci/cmd/view/story"
	"jasci/sheet/store"
)

type recapOptions struct {
	since    string
	all      bool
	markdown bool
}

func recapCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "recap",
		Short:      "Tell what has happened, day by day",
		SuggestFor: []string{"summary", "journal", "story"},
		Long: `Tell what mattered, oldest first: notes, fights, crises, deaths, finds, levels
and hunger. It starts from the last mark that has steps after it. Steps that
were undone are not in it.`,
		Example: `jasci mark evening-2
jasci note 'They reached the ferry.'
jasci recap
jasci recap --since evening-2 --markdown > recap.md`,
	}
	return cli.Bind(c, cli.NoRules, recapOptions{}, &view.Recap{})
}

func (o *recapOptions) Define(f *cli.Flags) {
	f.Text(&o.since, "since NAME", "start from this mark").CompleteWith(markNames)
	f.Toggle(&o.all, "all", "start from the beginning")
	f.Toggle(&o.markdown, "markdown", "print Markdown")
}

func (o *recapOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.Flags.Exclusive("since", "all"); err != nil {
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
	if audience != nil {
		history.Floor = max(history.Floor, history.At-seatLooksBack)
	}
	mark, err := o.start(history)
	if err != nil {
		return nil, err
	}
	if audience != nil { // a player may not see the name of the GM's bookmark in the history
		return view.NewRecap(call.Report.Head, "", story.Tell(seenBy(audience, mark.Since(history))), false), nil
	}
	tale := story.Tell(mark.Since(history))
	return view.NewRecap(call.Report.Head, mark.Name, tale, o.markdown), nil
}

// seenBy yields the parts of the history's records that the party's players may
// see.
func seenBy(audience *sight.Audience, entries iter.Seq[*journal.Entry]) iter.Seq[*journal.Entry] {
	return func(yield func(*journal.Entry) bool) {
		for entry := range entries {
			if entry == nil {
				continue
			}
			if seen := audience.Entry(entry); seen != nil && !yield(seen) {
				return
			}
		}
	}
}

func (o *recapOptions) start(history *store.History) (campaign.Mark, error) {
	switch {
	case o.all:
		return campaign.Mark{}, nil
	case o.since != "":
		return campaign.FindMark(history, o.since)
	}
	return campaign.LastMark(history), nil
}
