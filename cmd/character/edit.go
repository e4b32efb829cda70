package character

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/shell"
	"jasci/cmd/view"
	"jasci/roll/career"
	"jasci/sheet"
	"jasci/sheet/doc"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

type editOptions struct {
	revision career.Revision
	tactics  []*doc.Node
}

func editCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "edit SHEET",
		Short: "Set a name, notes, scores, maximums, speed or tactics",
		Long: `Change by the GM's hand what play does not. No points are spent, and scores may
pass the usual caps. A stat takes its skills along. The file keeps its name.`,
		Example: `jasci edit john --notes 'Owes Ana a favour.'
jasci edit raider --name 'Big Sal' --scores str=12,guns=50 --max torso=14
jasci edit raider --cr 2 --speed 40 --tactics at=head,defense=block,flees`,
	}
	return cli.Bind(c, cli.Saves, editOptions{}, &view.Report{})
}

func (o *editOptions) Define(f *cli.Flags) {
	revision := &o.revision
	f.Text(&revision.Name, "name NAME", "the character's name")
	cli.Optional(f, &revision.Notes, "notes TEXT", "replace the notes", cli.AnyText)
	pointsFlag(f, &revision.Scores, "scores LIST", "set stats and skills, as in str=12",
		&rules.Traits.List, 0, rules.MaxSkillScore)
	cli.List(f, &revision.Max, "max LIST", "set parts' maximums, as in torso=14", parseMaximum).
		Offer(cli.Assignments(&rules.Parts.List))
	cli.Optional(f, &revision.Speed, "speed FEET", "how far one movement goes", cli.Between(0, rules.MaxFeet))
	cli.Parsed(f, &revision.Rating, "cr RATING", "the challenge rating, such as 2 or 1/2", rules.ParseTypedRating)
	cli.List(f, &o.tactics, "tactics LIST", "defense=HOW, at=PART, mode=MODE (or =best), flees", parseTactic).
		Offer(cli.Assignments(&sheet.TacticsKeys))
}

// parseTactic makes JSON of KEY=VALUE, so that it passes the same checks as a sheet does.
func parseTactic(text string) (*doc.Node, error) {
	key, value, _ := strings.Cut(text, "=")
	n := doc.String(cmp.Or(value, "true"))
	n.Key = key
	return n, nil
}

func (o *editOptions) revisionFor(character *sheet.Character) (*career.Revision, error) {
	revision := o.revision
	if len(o.tactics) == 0 {
		return &revision, nil
	}
	r := doc.NewReader(&doc.Node{Kind: doc.KindObject, Children: o.tactics})
	revision.Tactics = new(character.Tactics.Amended(r, r.Root))
	return &revision, r.Err()
}

func parseMaximum(text string) (career.Maximum, error) {
	name, number, _ := strings.Cut(text, "=")
	part, err := rules.Parts.Parse(name)
	if err != nil {
		return career.Maximum{}, err
	}
	cp, err := names.Number(number, 0, rules.MaxScore)
	return career.Maximum{Part: part, CP: cp}, err
}

func (o *editOptions) Run(call *cli.Call) (view.Value, error) {
	character, err := call.Cast.One(call.Campaign.OwnKind(call.Args[0]))
	if err != nil {
		return nil, err
	}
	if err := call.Cast.CheckSaved(character, "so the change would be lost"); err != nil {
		copying := shell.Join("jasci", "new", campaign.Bestiary+character.Name, "--from", call.Args[0])
		return nil, fault.First(err).Try("make a kind of your own first: %s", copying)
	}
	held, err := o.thoseToTell(call, character)
	if err != nil {
		return nil, err
	}
	revision, err := o.revisionFor(character)
	if err != nil {
		return nil, err
	}
	if err := career.Revise(call.Resolver, character, revision, held); err != nil {
		return nil, err
	}
	if len(call.Resolver.Log) == 0 {
		return nil, fault.New(fault.Usage, "say what to change").
			Try("use --name, --notes, --scores, --max, --speed, --cr or --tactics")
	}
	return call.Report, nil
}

// thoseToTell returns the sheets that may have the character's name on them.
func (o *editOptions) thoseToTell(call *cli.Call, character *sheet.Character) ([]*sheet.Character, error) {
	if o.revision.Name == "" {
		return nil, nil
	}
	if err := call.Cast.Renames(character, o.revision.Name); err != nil {
		return nil, err
	}
	return call.Cast.Held()
}
