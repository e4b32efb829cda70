package character

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/campaign"
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/career"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
	"jasci/sheet/store"
)

type newOptions struct {
	stats  []career.Points
	skills []career.Points
	gear   []string
	hold   []string
	from   string
	count  int
	name   string // the name given at the terminal prompt
	nature *sheet.Nature
}

func newCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "new [NAME]",
		Short:      "Make a character",
		SuggestFor: []string{"create", "make"},
		Long: `Make a sheet in the campaign folder, from scores or as a copy. It never
overwrites one. On a terminal it asks for a missing NAME and, with neither
--stats nor --from, for the rest. party/Sam puts Sam in that folder.

Rate each stat out of 10; the 2026 edition has no marksmanship. There are 30
skill points to allot, and any left over wait for jasci spend. Clothes in --gear
are put on, and the rest is packed into them.

With --edition 2026, --from converts a copy of a classic sheet.`,
		Example: `jasci new Sam --stats str=6,int=5,dex=5,con=4,per=6,wil=5,cha=4,mar=3 \
  --skills melee-weapons=26,medicine=4 --hold bat \
  --gear 'jeans,backpack,baseball bat,8 canned beans,8 water bottle'
jasci new 'Sam 2026' --from sam --edition 2026
jasci new Guard --from npc:militia --count 3
jasci new bestiary/Gunner --from npc:militia  # a kind of your own: npc:gunner`,
	}
	return cli.Bind(c, cli.Saves|cli.Forcible, newOptions{count: 1}, &view.Report{})
}

func (o *newOptions) Define(f *cli.Flags) {
	pointsFlag(f, &o.stats, "stats LIST", "every stat's score, as in str=6,int=5,...", &rules.Stats, 0, rules.MaxScore)
	pointsFlag(f, &o.skills, "skills LIST", "points to allot, as in guns=20,medicine=10",
		&rules.Skills, 0, rules.MaxScore)
	cli.List(f, &o.gear, "gear LIST", "catalog items, as in 'jeans,8 canned beans'", cli.AnyText).CompleteWith(cli.Catalog)
	cli.List(f, &o.hold, "hold ITEMS", "which of the gear is in the main hand, then the off hand", cli.AnyText).
		CompleteWith(cli.Catalog)
	f.Text(&o.from, "from SHEET", "copy a sheet or a stock character")
	natureFlag(f, &o.nature)
	f.Number(&o.count, "count N", "make several, numbered", 1, campaign.MaxCopies)
}

func (o *newOptions) Run(call *cli.Call) (view.Value, error) {
	if len(o.hold) > 2 {
		return nil, fault.New(fault.Usage, "--hold lists %d items for two hands", len(o.hold)).Try("list one or two")
	}
	original, err := call.Cast.Template(o.from)
	if err != nil {
		return nil, err
	}
	if len(call.Args) == 0 && o.name == "" {
		if err := o.askName(call); err != nil {
			return nil, err
		}
	}
	name := cmp.Or(call.Arg(0), o.name)
	// Reserve the new characters' names first, so that nobody answers every
	// question only to find that the name is taken.
	designs, err := o.reserve(call.Cast, strings.TrimSpace(strings.TrimSuffix(name, store.Ext)))
	if err != nil {
		return nil, err
	}
	if original == nil && o.stats == nil {
		if err := o.ask(call); err != nil {
			return nil, err
		}
	}
	for _, design := range designs {
		design.From = original
		if err := o.create(call, design); err != nil {
			return nil, err
		}
	}
	return call.Report, nil
}

// reserve returns the name and the file of each character to make.
func (o *newOptions) reserve(cast *campaign.Cast, typed string) ([]career.Design, error) {
	dir, name, err := cast.CutFolder(typed)
	if err != nil {
		return nil, err
	}
	if o.count == 1 {
		origin, err := cast.Reserve(dir, name)
		return []career.Design{{Name: name, Origin: origin}}, err
	}
	designs := make([]career.Design, o.count)
	for i := range designs {
		numbered, origin, err := cast.ReserveNumbered(dir, name)
		if err != nil {
			return nil, err
		}
		designs[i] = career.Design{Name: numbered, Origin: origin}
	}
	return designs, nil
}

func (o *newOptions) create(call *cli.Call, design career.Design) error {
	gear, err := sheet.MakeItems(call.Cast.Rules(), o.gear)
	if err != nil {
		return err
	}
	design.Stats = o.stats
	design.Skills = o.skills
	design.Gear = gear
	design.Hold = o.hold
	character, err := career.Create(call.Resolver, design)
	if fault.Is(err, fault.NoPoints) {
		return fault.First(err).Try("allot fewer, or add --force for someone who is no beginner")
	}
	if err != nil {
		return err
	}
	character.Nature = *cmp.Or(o.nature, &character.Nature)
	if points := character.Unspent.SkillPoints; points > 0 && o.count == 1 {
		call.Note(fmt.Sprintf("skill points left for jasci spend: %d", points))
	}
	return call.Cast.Add(character)
}
