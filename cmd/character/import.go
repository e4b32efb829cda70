package character

import (
	"cmp"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
)

type importOptions struct{ name string }

func importCommand() *cli.Command {
	return &cli.Command{
		Use:   "import FILE...",
		Short: "Make sheets of the author's creature files",
		Long: `Make a new sheet of each file from John McCarthy's creature editor or web
rollers, with the modifiers, condition points, armor and notes that the page
showed. It never overwrites a file.`,
		Example:  "jasci import downloads/hound.json\njasci import downloads/hound.json --name 'Old Hound'",
		Features: cli.Saves,
		Args:     []cli.Completer{cli.Files},
		Results:  cli.PlainReport,
		New:      func() cli.Options { return &importOptions{} },
	}
}

func (o *importOptions) Define(f *cli.Flags) {
	f.Text(&o.name, "name NAME", "name the character, and so the sheet")
}

func (o *importOptions) Run(call *cli.Call) (view.Value, error) {
	for _, file := range call.Campaign.Inputs(call.Args) {
		if err := o.importFile(call, file); err != nil {
			return nil, err
		}
	}
	return call.Report, nil
}

func (o *importOptions) importFile(call *cli.Call, file string) error {
	data, err := call.Campaign.Input(file)
	if err != nil {
		return err
	}
	character, err := sheet.Import(call.Campaign.Rules, file, data)
	if err != nil {
		return err
	}
	character.Name = cmp.Or(o.name, character.Name)
	origin, err := call.Cast.Reserve(character.Name)
	if fault.Is(err, fault.FileExists) {
		return fault.First(err).Try("give the new one another --name; nothing is ever overwritten")
	}
	if err != nil {
		return err
	}
	character.Origin = origin
	call.Resolver.Tell(character, roll.Event{Type: roll.Created})
	return call.Cast.Add(character)
}
