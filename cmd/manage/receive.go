package manage

import (
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/doc"
	"jasci/sheet/exchange"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

type receiveOptions struct{ mine, theirs bool }

func receiveCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "receive TEXT|FILE...",
		Short: "Bring a sheet up to date from a line that was sent",
		Long: `Update the sheet that a line from jasci send is for, or create it, and say what
changed. A line that is repeated or out of date changes nothing.

If both sides have changed the sheet, different things are merged. If both have
changed the same thing, it shows both values and stops, until --mine or --theirs
says which to keep.`,
		Example:           "jasci send john --out john.txt\njasci receive john.txt",
		ValidArgsFunction: cli.CobraCompleter(cli.Files),
	}
	return cli.Bind(c, cli.Saves|cli.AnyEdition, receiveOptions{}, &view.Arrivals{})
}

func (o *receiveOptions) Define(f *cli.Flags) {
	f.Toggle(&o.mine, "mine", "where both changed one thing, keep this copy's")
	f.Toggle(&o.theirs, "theirs", "where both changed one thing, take the line's")
}

func (o *receiveOptions) preference() exchange.Preference {
	switch {
	case o.mine:
		return exchange.Mine
	case o.theirs:
		return exchange.Theirs
	}
	return exchange.Neither
}

func (o *receiveOptions) Run(call *cli.Call) (view.Value, error) {
	if err := call.Flags.Exclusive("mine", "theirs"); err != nil {
		return nil, err
	}
	texts, err := receivedTexts(call)
	if err != nil {
		return nil, err
	}
	call.SkipSendReminder()
	result := &view.Arrivals{Report: call.Report}
	var conflicts fault.List // report every conflict, since --mine or --theirs settles them all
	for _, text := range texts {
		err := o.receive(call, text, result)
		if fault.Is(err, fault.Conflict) {
			conflicts = append(conflicts, fault.First(err))
		} else if err != nil {
			return nil, err
		}
	}
	if conflicts != nil {
		return nil, conflicts
	}
	if !slices.ContainsFunc(result.Received, func(a view.Arrival) bool { return !a.Stale }) {
		call.MarkReadOnly()
	}
	return result, nil
}

func (o *receiveOptions) receive(call *cli.Call, text string, result *view.Arrivals) error {
	delivery, err := call.Cast.Receive(text, o.preference())
	if err != nil {
		return err
	}
	result.Add(delivery)
	if delivery.Character == nil {
		return nil
	}
	call.Resolver.TellArrival(delivery.Before, delivery.Character)
	// Log the received text instead of its file, which may have changed by the
	// time the history is replayed.
	call.LogAs(append([]string{"receive", text}, preferenceFlags[o.preference()]...)...)
	return nil
}

var preferenceFlags = [...][]string{exchange.Mine: {"--mine"}, exchange.Theirs: {"--theirs"}}

// receivedTexts returns the lines from "jasci send" in the arguments: first the
// lines in named files, then the lines typed directly.
func receivedTexts(call *cli.Call) ([]string, error) {
	var texts, words []string
	for _, arg := range call.Args {
		if arg != campaign.Stdin && !call.Campaign.HasInput(arg) {
			words = append(words, arg)
			continue
		}
		found, err := textsInFile(call.Campaign, arg)
		if err != nil {
			return nil, err
		}
		texts = append(texts, found...)
	}
	found, err := textsInWords(words)
	return append(texts, found...), err
}

func textsInWords(words []string) ([]string, error) {
	texts, err := exchange.Join(words)
	for _, word := range words {
		if err != nil && filepath.Ext(word) != "" {
			return nil, fault.New(fault.FileMissing, "%q is no file, and as a line it is mistyped", names.Clip(word)).
				Try("copy the line again, or check the file's name")
		}
	}
	return texts, err
}

func textsInFile(c *campaign.Campaign, file string) ([]string, error) {
	data, err := c.Input(file)
	if err != nil {
		return nil, err
	}
	content, err := doc.Text(file, data)
	if err != nil {
		return nil, err
	}
	texts, err := exchange.Find(content)
	if err == nil && len(texts) == 0 {
		return nil, fault.New(fault.FileInvalid, "the file has no line from jasci send").In(file).
			Try("have the sheet sent with: jasci send SHEET --out FILE")
	}
	return texts, err
}
