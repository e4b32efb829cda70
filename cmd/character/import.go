package character

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/loot"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
)

type importOptions struct{ name string }

func importCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "import FILE...",
		Short: "Make sheets of the author's creatures, and tables of others'",
		Long: `Make a sheet of each creature from John McCarthy's creature editors, web rollers
or video game, with the modifiers, health, armor, weapon and rating that the
file gives. Make NAME.csv of a Foundry RollTable, or of his game's loot tables.

It names whatever it cannot carry over, and never overwrites a file.`,
		Example:           "jasci import downloads/hound.json\njasci import downloads/hound.json --name 'Old Hound'",
		ValidArgsFunction: cli.CobraCompleter(cli.Files),
	}
	return cli.Bind(c, cli.Saves, importOptions{}, &view.Report{})
}

func (o *importOptions) Define(f *cli.Flags) {
	f.Text(&o.name, "name NAME", "name the character and its sheet, or the table's file")
}

func (o *importOptions) Run(call *cli.Call) (view.Value, error) {
	for _, file := range call.Campaign.Inputs(call.Args) {
		err := o.importFile(call, file)
		if fault.Is(err, fault.FileExists) {
			fault.First(err).Try("give the new one another --name; nothing is ever overwritten")
		}
		if err != nil {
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
	source, err := doc.ParseAny(file, data)
	if err != nil {
		return explainNotJSON(call, file, data, err)
	}
	if loot.IsForeign(source.Root) {
		return o.importTable(call, file, source)
	}
	creatures, err := sheet.Import(call.Cast.Rules(), file, source)
	if err != nil {
		return err
	}
	for _, creature := range creatures {
		creature.Name = o.nameFor(creature.Name, len(creatures))
		if err := call.Cast.Adopt(creature.Character); err != nil {
			return err
		}
		call.Resolver.Tell(creature.Character, roll.Event{Type: roll.Created})
		for _, gap := range creature.Gaps {
			call.Resolver.Warn("%s: %s", creature.Name, gap)
		}
	}
	return nil
}

// nameFor returns an imported creature's name. --name replaces the name of a
// single creature, and is a prefix if the file has several.
func (o *importOptions) nameFor(own string, creatures int) string {
	if creatures > 1 {
		return strings.TrimSpace(o.name + " " + own)
	}
	return cmp.Or(o.name, own)
}

// explainNotJSON returns the error for an imported file that is not JSON. A
// file with an extension such as .csv is read as a table to roll on. The error
// then says either what is wrong with the table, or that it needs no import.
func explainNotJSON(call *cli.Call, file string, data []byte, notJSON error) error {
	if ext := strings.ToLower(filepath.Ext(file)); ext == ".json" || ext == ".txt" || ext == "" {
		return notJSON
	}
	if _, err := loot.Read(call.Cast.Rules(), file, data); err != nil {
		return err
	}
	return fault.New(fault.FileInvalid, "this table needs no import").In(file).
		Try("roll on it with: %s", shell.Join("jasci", "table", file))
}

func (o *importOptions) importTable(call *cli.Call, file string, source *doc.Reader) error {
	table, err := loot.Import(call.Cast.Rules(), file, source)
	if err != nil {
		return err
	}
	name := cmp.Or(strings.TrimSuffix(o.name, ".csv"), strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)))
	path, err := call.Cast.AddTable(name, table.CSV)
	if err != nil {
		return err
	}
	for _, note := range table.Notes {
		call.Resolver.Warn("%s: %s", path, note)
	}
	call.SuggestLines("To see its rows:", shell.Join("jasci", "loot", "--list", "--table", path))
	return nil
}
