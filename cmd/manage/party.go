package manage

import (
	"slices"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/camp"
	"jasci/sheet"
	"jasci/sheet/names"
)

type partyOptions struct {
	day  int
	gear bool
}

func partyCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "party [SHEET...]",
		Short:      "Set the party and the day, or show how they stand",
		SuggestFor: []string{"day", "group"},
		Long: `Set who is in the party or, with no SHEET, show them. The word party then stands
for them all, and show, eat, sleep, rest, downtime, check and xp need no names.

The day starts at 1, and moves on once everyone in the party who is alive has
had a night, together or apart. After --day, nobody is a night ahead.`,
		Example: "jasci party john ana\njasci party --day 12\njasci party\njasci party --gear",
	}
	return cli.Bind(c, cli.Saves|cli.ForParty, partyOptions{}, &view.Company{})
}

func (o *partyOptions) Define(f *cli.Flags) {
	f.Number(&o.day, "day N", "set the day", 1, camp.MaxDay)
	f.Toggle(&o.gear, "gear", "list all that they carry, and who has it")
}

func (o *partyOptions) Run(call *cli.Call) (view.Value, error) {
	if len(call.Args) > 0 {
		if err := setParty(call); err != nil {
			return nil, err
		}
	}
	if o.day > 0 {
		if err := call.Cast.SetDay(o.day); err != nil {
			return nil, err
		}
	}
	if len(call.Args) == 0 && o.day == 0 {
		call.MarkReadOnly()
	}
	company, err := call.Cast.Company()
	if err != nil {
		return nil, err
	}
	members, err := call.Cast.TheParty()
	for _, warning := range view.Party(members).Warnings() {
		call.Resolver.Warn("%s", warning)
	}
	result := view.NewCompany(call.Report, company, members)
	if o.gear {
		result.Gear = view.Holdings(members)
	}
	return result, err
}

// setParty replaces the party with the named sheets, and notes who is no longer
// in it.
func setParty(call *cli.Call) error {
	before, err := call.Cast.PartyPaths()
	if err != nil {
		return err
	}
	if err := call.Cast.SetParty(call.Args); err != nil {
		return err
	}
	after, err := call.Cast.PartyPaths()
	if err != nil {
		return err
	}
	gone := slices.DeleteFunc(before, func(path sheet.Path) bool { return slices.Contains(after, path) })
	if len(gone) > 0 {
		call.Note("no longer in the party: " + names.Some(names.By(gone, campaign.SheetArgument)))
	}
	return nil
}
