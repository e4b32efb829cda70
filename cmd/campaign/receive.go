package campaign

import (
	"strings"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet"
	"jasci/sheet/campaign"
	"jasci/sheet/doc"
	"jasci/sheet/exchange"
	"jasci/sheet/fault"
	"jasci/sheet/names"
)

type receiveOptions struct{ mine, theirs bool }

func receiveCommand() *cli.Command {
	return &cli.Command{
		Use:   "receive TEXT|FILE...",
		Short: "Bring a sheet up to date from a line that was sent",
		Long: `Update the sheet that a line from jasci send is for, or create it, and say what
changed. A line that is repeated or out of date changes nothing.

If both sides have changed the sheet, different things are merged. If both have
changed the same thing, it shows both values and stops, until --mine or --theirs
says which to keep.`,
		Example:  "jasci send john --out john.txt\njasci receive john.txt",
		Features: cli.Saves,
		Args:     []cli.Completer{cli.Files},
		Results:  []view.Value{&view.Post{}},
		New:      func() cli.Options { return &receiveOptions{} },
	}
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
	call.Delivers()
	call.Cast.AllowMixing()
	result := &view.Post{Report: call.Report}
	anyIsNew := false
	for _, text := range texts {
		delivery, err := call.Cast.Receive(text, o.preference())
		if err != nil {
			return nil, err
		}
		result.Add(delivery)
		if delivery.Character != nil {
			anyIsNew = true
			call.Resolver.TellArrival(delivery.Before, delivery.Character)
		}
	}
	if !anyIsNew {
		call.OnlyLooks()
	}
	return result, nil
}

// receivedTexts returns the text of each line, of the arguments and of the files that they name.
func receivedTexts(call *cli.Call) ([]string, error) {
	var texts []string
	for _, arg := range call.Args {
		if arg != campaign.Stdin && exchange.LooksLikeLine(arg) && !call.Campaign.HasInput(arg) {
			texts = append(texts, arg)
			continue
		}
		found, err := textsInFile(call.Campaign, arg)
		if err != nil {
			return nil, err
		}
		texts = append(texts, found...)
	}
	return texts, nil
}

// textsInFile takes each word after "receive", so that a piece of a chat will do, or
// else a file's only word.
func textsInFile(c *campaign.Campaign, file string) ([]string, error) {
	data, err := c.Input(file)
	if fault.Is(err, fault.FileMissing) || fault.Is(err, fault.FileAccess) && len(file) > sheet.MaxName {
		return nil, fault.New(fault.FileMissing, "%q is no file, and as a line it is mistyped", names.Clip(file)).
			Try("copy the line again, or check the file's name")
	}
	if err != nil {
		return nil, err
	}
	content, err := doc.Text(file, data)
	if err != nil {
		return nil, err
	}
	words := strings.Fields(strings.ReplaceAll(content, "`", " "))
	if len(words) == 1 && exchange.LooksLikeLine(words[0]) {
		return words, nil
	}
	var texts []string
	for i := 2; i < len(words); i++ {
		if words[i-2] == "jasci" && words[i-1] == "receive" {
			texts = append(texts, words[i])
		}
	}
	if len(texts) == 0 {
		return nil, fault.New(fault.FileInvalid, "the file has no line from jasci send").In(file).
			Try("have the sheet sent with: jasci send SHEET --out FILE")
	}
	return texts, nil
}
