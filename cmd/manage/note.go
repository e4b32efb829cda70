package manage

import (
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

// MaxNote is the longest note, in bytes.
const MaxNote = 10_000

func noteCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "note TEXT...",
		Short:   "Write a line for the recap",
		Example: "jasci note 'Ana promised the ferryman a radio.'",
	}
	return cli.Bind(c, cli.Saves|cli.NoRules, cli.NoFlags(runNote), &view.Report{})
}

func markCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "mark NAME",
		Short:      "Name this point in the history",
		SuggestFor: []string{"checkpoint", "save", "session"},
		Long: `Name this point, such as the start of an evening, for undo --to and recap
--since. A name that is used again means its latest mark.`,
		Example: "jasci mark evening-2\njasci hurt john 3\njasci undo --to evening-2",
	}
	return cli.Bind(c, cli.Saves|cli.NoRules, cli.NoFlags(runMark), &view.Report{})
}

func runNote(call *cli.Call) (view.Value, error) {
	text, err := entryText("note", strings.Join(call.Args, " "), MaxNote)
	call.Entry.Note = text
	call.Note("noted")
	return call.Report, err
}

func runMark(call *cli.Call) (view.Value, error) {
	name, err := entryText("mark", call.Args[0], sheet.MaxName)
	call.Entry.Mark = name
	call.Note("marked " + name)
	return call.Report, err
}

func entryText(what, text string, most int) (string, error) {
	if len(text) > most {
		return "", fault.New(fault.Limit, "the %s is past the limit of %d bytes", what, most).Try("make it shorter")
	}
	if names.Fold(text) == "" {
		return "", fault.New(fault.Usage, "the %s is empty", what).Try("give it some words")
	}
	return strings.TrimSpace(text), nil
}

func markNames(at *cli.Completion) []string {
	const most = 50
	return at.InCampaign(func(c *campaign.Campaign) ([]string, error) {
		history, err := c.Store.History()
		if err != nil {
			return nil, err
		}
		return campaign.MarkNames(history, most), nil
	})
}
