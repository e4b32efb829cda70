package cmd

import (
	"cmp"

	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
)

func importCommand() *command {
	return &command{
		use: "import FILE...", short: "Make sheets of the author's creature files", group: groupCharacters,
		long: `Make a new sheet of each file from John McCarthy's creature editor or web
rollers, with the modifiers, condition points, armor and notes that the page
showed. It never overwrites a file.`,
		example: "jasci import downloads/hound.json\njasci import downloads/hound.json --name 'Old Hound'",
		traits:  changing, args: []completer{files}, result: (*view.Report)(nil),
		define: func(f *flags) runner {
			var name string
			f.text(&name, "name NAME", "name the character, and so the sheet", nil)
			return func(c *call, args []string) error {
				namer, err := c.namer()
				for i := 0; err == nil && i < len(args); i++ {
					err = importFile(c, namer, args[i], name)
				}
				return err
			}
		},
	}
}

func importFile(c *call, namer *namer, file, name string) error {
	data, err := c.input(file)
	if err != nil {
		return err
	}
	character, err := sheet.Import(c.rules, file, data)
	if err != nil {
		return err
	}
	character.Name = cmp.Or(name, character.Name)
	c.r.Tell(character, roll.Event{Type: roll.Created})
	if _, err = namer.create(character); fault.Is(err, fault.FileExists) {
		fault.First(err).Try("give the new one another --name; nothing is ever overwritten")
	}
	return err
}
