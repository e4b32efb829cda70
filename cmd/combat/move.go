package combat

import (
	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

type moveOptions struct {
	cover    rules.Cover
	distance *rules.Distance
}

func moveCommand() *cli.Command {
	return &cli.Command{
		Use:   "move SHEET",
		Short: "Take the turn's movement, perhaps into cover",
		Long: `Take the movement of a turn in a fight. The character counts as moving until
their next turn, and leaves cover unless the move ends in --cover.`,
		Example:  "jasci fight start john raider --dice 15,5\njasci move john --cover half --range close",
		Features: cli.Saves,
		Args:     []cli.Completer{cli.Sheets},
		Results:  cli.PlainReport,
		New:      func() cli.Options { return &moveOptions{} },
	}
}

func (o *moveOptions) Define(f *cli.Flags) {
	cli.Choice(f, &o.cover, "cover DEGREE", coverUsage, &rules.Covers)
	cli.Optional(f, &o.distance, "range RANGE", "the fight's range from now on", rules.ParseDistance).
		Offer(cli.OneOf(&rules.Bands.List))
}

func (o *moveOptions) Run(call *cli.Call) (view.Value, error) {
	character, encounter, err := call.Actor()
	if err != nil {
		return nil, err
	}
	if o.distance != nil {
		call.Note("the range is now " + names.Words(o.distance.String()))
	}
	return call.Report, encounter.Move(call.Resolver, character, o.cover, o.distance)
}
