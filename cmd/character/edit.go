package character

import (
	"cmp"
	"slices"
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
	maximums []maximum
	tactics  []*doc.Node
}

func editCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "edit [SHEET]",
		Short: "Set a name, notes, scores, maximums, nature or tactics",
		Long: `Change by the GM's hand what play does not. No points are spent, and scores may
pass the usual caps. A stat takes its skills along. The file keeps its name.
A part with a maximum of 0 was never there, nor was its hand or foot.`,
		Example: `jasci edit john --notes 'Owes Ana a favour.'
jasci edit raider --name 'Big Sal' --scores str=12,guns=50 --max torso=14
jasci edit raider --cr 2 --speed 40 --tactics at=head,defense=block,flees
jasci edit raider --name Snake --nature beast --max arms=0,legs=0`,
	}
	return cli.Bind(c, cli.HasActor|cli.ChangesKinds|cli.Saves, editOptions{}, &view.Report{})
}

func (o *editOptions) Define(f *cli.Flags) {
	revision := &o.revision
	f.Text(&revision.Name, "name NAME", "the character's name")
	cli.Optional(f, &revision.Notes, "notes TEXT", "replace the notes", cli.AnyText)
	pointsFlag(f, &revision.Scores, "scores LIST", "set stats and skills, as in str=12",
		&rules.Traits.List, 0, rules.MaxSkillScore)
	cli.List(f, &o.maximums, "max LIST", "set parts' maximums, as in torso=14 or legs=0", parseMaximum).
		CompleteWith(cli.Assignments(&names.List{Names: slices.Concat(rules.Parts.Names, rules.BothParts.Names)}))
	cli.Optional(f, &revision.Speed, "speed FEET", "how far one movement goes", cli.Between(0, rules.MaxFeet))
	cli.Parsed(f, &revision.Rating, "cr RATING", "the challenge rating, such as 2 or 1/2", rules.ParseTypedRating)
	natureFlag(f, &revision.Nature)
	cli.List(f, &o.tactics, "tactics LIST",
		"defense=HOW, at=PART, mode=MODE (or =best); block_with=PART, play=sharp, line=back to hang back or front to charge (or =any); flees, fearless",
		parseTactic).
		CompleteWith(cli.Assignments(&sheet.TacticsKeys))
}

// parseTactic turns a KEY=VALUE of --tactics into a JSON field, so that it
// passes the same checks as the combat tactics in a sheet's file.
func parseTactic(text string) (*doc.Node, error) {
	key, value, _ := strings.Cut(text, "=")
	n := doc.String(cmp.Or(value, "true"))
	n.Key = key
	return n, nil
}

func (o *editOptions) revisionFor(character *sheet.Character) (*career.Revision, error) {
	revision := o.revision
	for _, most := range o.maximums {
		for _, part := range most.parts.Parts() {
			revision.Max = append(revision.Max, career.Maximum{Part: part, CP: most.cp})
		}
	}
	if len(o.tactics) == 0 {
		return &revision, nil
	}
	r := doc.NewReader(&doc.Node{Kind: doc.KindObject, Children: o.tactics})
	revision.Tactics = new(character.Tactics.Amended(r, r.Root))
	return &revision, r.Err()
}

func natureFlag(f *cli.Flags, to **sheet.Nature) {
	cli.OptionalChoice(f, to, "nature NATURE", "person, beast or mindless: how the tactics play them", &sheet.Natures)
}

// maximum is one entry of --max: body parts, and the most points of health that
// they can have.
type maximum struct {
	parts rules.PartSet
	cp    int
}

func parseMaximum(text string) (maximum, error) {
	name, number, _ := strings.Cut(text, "=")
	parts, err := rules.ParseParts(name, rules.BothParts)
	if err != nil {
		return maximum{}, err
	}
	cp, err := names.Number(number, 0, rules.MaxScore)
	return maximum{parts, cp}, err
}

func (o *editOptions) Run(call *cli.Call) (view.Value, error) {
	character := call.Actor
	if err := call.Cast.CheckSaved(character, "so the change would be lost"); err != nil {
		copying := shell.Join("jasci", "new", campaign.Bestiary+character.Name, "--from", call.Arg(0))
		return nil, fault.First(err).Try("make a kind of your own first: %s", copying)
	}
	held, err := o.prepareRename(call, character)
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
			Try("use --name, --notes, --scores, --max, --speed, --cr, --nature or --tactics")
	}
	return call.Report, nil
}

// prepareRename records a character's new name, so that "jasci send" still
// recognizes them. It returns everyone in a grapple, because a held character's
// sheet names the holder and may need the new name.
func (o *editOptions) prepareRename(call *cli.Call, character *sheet.Character) ([]*sheet.Character, error) {
	if o.revision.Name == "" {
		return nil, nil
	}
	if err := call.Cast.RecordRename(character, o.revision.Name); err != nil {
		return nil, err
	}
	return call.Cast.Grappled()
}
