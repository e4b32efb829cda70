package character

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
)

type showOptions struct{ html bool }

func showCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "show [SHEET...]",
		Short:      "Show a sheet, or a party at a glance",
		SuggestFor: []string{"inventory", "sheet", "status", "stats"},
		Long: `Show one character in full, or a table of several. With --json, each is one
line: a valid sheet with every default filled in, and its modifiers. With
--html, each is a page to print, on A4 or Letter.`,
		Example: "jasci show john\njasci show john ana npc:dog\njasci show john ana --html > sheets.html",
	}
	return cli.Bind(c, cli.HasActor|cli.ForParty, showOptions{}, &view.Sheet{}, &view.Paper{})
}

func (o *showOptions) Define(f *cli.Flags) {
	f.Toggle(&o.html, "html", "print a file for a browser to print")
}

func (o *showOptions) Run(call *cli.Call) (view.Value, error) {
	party := call.Actors
	if o.html {
		return view.NewPaper(party)
	}
	if len(party) > 1 && !call.JSON {
		return view.Party(party), nil
	}
	var sheets view.Several
	for _, character := range party {
		sheets = append(sheets, &view.Sheet{Character: character})
		if call.JSON { // the JSON must be only the sheet, so warnings go to standard error
			call.WarnApart(character.Warnings())
		}
	}
	return sheets, nil
}
