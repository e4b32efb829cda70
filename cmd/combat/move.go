package combat

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

type moveOptions struct {
	movement fight.Move
	toward   string
}

func moveCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "move [SHEET] [OTHER]",
		Short: "Take the turn's movement, perhaps into cover",
		Long: `Take the movement of a turn in a fight. The character counts as moving until
their next turn, and leaves cover unless the move ends in --cover.

--toward and --away go as far as their speed allows, or --feet. --away is from
OTHER, or else from the nearest enemy. --range moves them to that range from the
nearest enemy or, if they have no place, sets the fight's range.`,
		Example: `jasci fight start john --vs raider --range long --dice 15,5
jasci move . --toward raider --cover half --next
jasci move raider --away --feet 10`,
	}
	return cli.Bind(c, cli.HasActor|cli.ByTurn|cli.Saves|cli.Forcible|cli.Acts, moveOptions{}, &view.Report{})
}

// feetFrom returns a parser for a number of feet, with an optional "ft" suffix.
func feetFrom(least int) cli.Parser[int] {
	return func(text string) (int, error) {
		return names.Number(strings.TrimSuffix(text, "ft"), least, rules.MaxFeet)
	}
}

func (o *moveOptions) Define(f *cli.Flags) {
	movement := &o.movement
	f.Text(&o.toward, "toward SHEET", "close in, up to 5 ft from them")
	f.Toggle(&movement.Away, "away", "draw back")
	cli.Optional(f, &movement.Feet, "feet N", "how far; alone, toward the nearest enemy", feetFrom(0))
	cli.Optional(f, &movement.Range, "range RANGE", "the range to end at", rules.ParseDistance).
		CompleteWith(cli.OneOf(&rules.Bands.List))
	cli.Choice(f, &movement.Cover, "cover DEGREE", coverUsage, &rules.Covers)
}

func (o *moveOptions) Run(call *cli.Call) (view.Value, error) {
	if err := o.check(call); err != nil {
		return nil, err
	}
	actor, f, err := call.Member()
	if err != nil {
		return nil, err
	}
	other, err := call.Cast.One(cmp.Or(o.toward, call.Object()))
	if err != nil {
		return nil, err
	}
	move := o.movement
	if other != nil {
		move.Other = f.Member(other)
	}
	if move.Range != nil && !actor.Placed {
		call.Note("the range is now " + names.Words(move.Range.String()))
	}
	return call.Report, f.Do(call.Resolver, actor, move)
}

func (o *moveOptions) check(call *cli.Call) error {
	for _, pair := range [][2]string{{"toward", "away"}, {"range", "feet"}} {
		if err := call.Flags.Exclusive(pair[0], pair[1]); err != nil {
			return err
		}
	}
	if len(call.Objects) > 0 && !o.movement.Away {
		return fault.New(fault.Usage, "a second name is someone to move --away from").Try("add --away, or use --toward")
	}
	return nil
}
