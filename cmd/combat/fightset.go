package combat

import (
	"cmp"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

type fightSetOptions struct {
	changes fight.MemberEdit
	target  string
	control *fight.Control
	terrain *rules.Cover
	morale  *bool
	play    sheet.Play
}

func fightSetCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "set [SHEET]",
		Short: "Set a place, cover or a target, or take the tactics' place",
		Long: `Change how someone stands in the fight, by the GM's hand. It costs them no
movement, and nobody gains or loses a turn by it.

With --auto the tactics play that member from now on, even an ally or an absent
player on side 1, or with no SHEET all of side 2. --auto=false takes them back.`,
		Example: `jasci fight start john ana --vs raider --auto --dice 15,10,5
jasci fight set raider --auto=false --position 60
jasci fight set raider --auto --target ana
jasci fight set --terrain half`,
	}
	return cli.Bind(c, cli.Saves|cli.PassesTurns, fightSetOptions{}, &view.Fight{})
}

func (o *fightSetOptions) Define(f *cli.Flags) {
	changes := &o.changes
	cli.Optional(f, &changes.Initiative, "initiative N", "their place in the order",
		cli.Between(-rules.MaxScore, rules.MaxScore))
	cli.Optional(f, &changes.Position, "position FEET", "their place on the line", feetFrom(-rules.MaxFeet))
	cli.Optional(f, &changes.Side, "side SIDE", "1 or 2", cli.ParseSide).CompleteWith(cli.SideNumbers)
	cli.OptionalChoice(f, &changes.Cover, "cover DEGREE", coverUsage, &rules.Covers)
	f.Text(&o.target, "target SHEET", "whom the tactics attack while they can, or none").
		CompleteWith(sheetsOrNobody)
	cli.Optional(f, &o.control, "auto", "the tactics play them; with =false, you do", parseControl)
	cli.OptionalChoice(f, &o.terrain, "terrain DEGREE", cli.TerrainUsage, &rules.Covers)
	cli.Optional(f, &o.morale, "morale", "side 2 checks its morale; with =false, it does not", cli.ParseBool)
	cli.TheirPlayFlag(f, &o.play)
}

func (o *fightSetOptions) Run(call *cli.Call) (view.Value, error) {
	needsSheet := o.changes != (fight.MemberEdit{}) || o.target != ""
	if !needsSheet && o.control == nil && o.terrain == nil && o.morale == nil && o.play == sheet.AnyPlay {
		return nil, fault.New(fault.Usage, "say what to set").
			Try("use --initiative, --position, --side, --cover, --target, --auto, --terrain, --morale or --their-play")
	}
	if needsSheet && len(call.Args) == 0 {
		return nil, fault.New(fault.Usage, "fight set is missing its SHEET").
			Try("name one; only --auto, --terrain, --morale and --their-play are for the whole fight")
	}
	f, err := call.Cast.OngoingFight()
	if err != nil {
		return nil, err
	}
	f.Terrain = *cmp.Or(o.terrain, &f.Terrain)
	f.TheirPlay = cmp.Or(o.play, f.TheirPlay)
	if o.morale != nil {
		f.NoMorale = !*o.morale
	}
	if len(call.Args) > 0 {
		err = o.setMember(call, f)
	} else if o.control != nil {
		err = f.SetControlOfAll(*o.control)
	}
	if err == nil && o.control != nil {
		err = f.PlayIfAuto(call.Resolver)
	}
	if err != nil {
		return nil, err
	}
	return tracker(call, f), nil
}

func (o *fightSetOptions) setMember(call *cli.Call, f *fight.Fight) error {
	character, err := call.Cast.One(call.Args[0])
	if err != nil {
		return err
	}
	member := f.Member(character)
	if err := f.Set(call.Resolver, member, o.changes); err != nil {
		return err
	}
	if o.control != nil {
		if err := member.SetControl(*o.control); err != nil {
			return err
		}
	}
	switch {
	case o.target == "":
		return nil
	case names.Equal(o.target, nobody):
		return f.Assign(member, nil)
	}
	target, err := call.Cast.One(o.target)
	if err != nil {
		return err
	}
	return f.Assign(member, f.Member(target))
}

// parseControl parses the value of --auto, which says whether a fighter's turns
// are played automatically or by hand.
func parseControl(text string) (fight.Control, error) {
	isAuto, err := cli.ParseBool(text)
	if isAuto {
		return fight.Automatic, err
	}
	return fight.ByHand, err
}
