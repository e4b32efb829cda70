package character

import (
	"strings"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

type editOptions struct{ revision roll.Revision }

func editCommand() *cli.Command {
	return &cli.Command{
		Use:   "edit SHEET",
		Short: "Set a name, notes, scores or maximum condition points",
		Long: `Change by the GM's hand what play does not. No points are spent, and scores may
pass the usual caps. A stat takes its skills along. The file keeps its name.`,
		Example: `jasci edit john --notes 'Owes Ana a favour.'
jasci edit raider --name 'Big Sal' --scores str=12,guns=50 --max torso=14`,
		Features: cli.Saves,
		Args:     []cli.Completer{cli.Sheets},
		Results:  cli.PlainReport,
		New:      func() cli.Options { return &editOptions{} },
	}
}

func (o *editOptions) Define(f *cli.Flags) {
	revision := &o.revision
	f.Text(&revision.Name, "name NAME", "the character's name")
	cli.Optional(f, &revision.Notes, "notes TEXT", "replace the notes", cli.AnyText)
	pointsFlag(f, &revision.Scores, "scores LIST", "set stats and skills, as in str=12",
		&rules.Traits.List, 0, rules.MaxSkillScore)
	cli.List(f, &revision.Max, "max LIST", "set parts' maximums, as in torso=14", parseMaximum).
		Offer(cli.Assignments(&rules.Parts.List))
}

func parseMaximum(text string) (roll.Maximum, error) {
	name, number, _ := strings.Cut(text, "=")
	part, err := rules.Parts.Parse(name)
	if err != nil {
		return roll.Maximum{}, err
	}
	cp, err := names.Number(number, 1, rules.MaxScore)
	return roll.Maximum{Part: part, CP: cp}, err
}

func (o *editOptions) Run(call *cli.Call) (view.Value, error) {
	character, err := call.FirstSheet()
	if err != nil {
		return nil, err
	}
	held, err := o.thoseToTell(call)
	if err != nil {
		return nil, err
	}
	call.Resolver.Revise(character, &o.revision, held)
	if len(call.Report.Events) == 0 {
		return nil, fault.New(fault.Usage, "say what to change").Try("use --name, --notes, --scores or --max")
	}
	return call.Report, nil
}

// thoseToTell returns the sheets that may have the character's name on them.
func (o *editOptions) thoseToTell(call *cli.Call) ([]*sheet.Character, error) {
	if o.revision.Name == "" {
		return nil, nil
	}
	return call.Cast.Held()
}
