package combat

import (
	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet/fault"
)

func fightStartCommand() *cobra.Command {
	c := &cobra.Command{
		Use:        "start SHEET... [--vs SHEET...]",
		Short:      "Roll initiative and begin",
		SuggestFor: []string{"init", "initiative", "combat", "begin"},
		Long: `Roll initiative and begin. Each stock character becomes a new sheet, such as
raider-1.json, so that its wounds last. So does each copy that SHEET:N asks for.

With --vs there are two sides: the first stands at 0 ft, and the second at
--range. Without it nobody has a side or a place, and --range holds for all.`,
		Example: `jasci fight start john ana --vs npc:militia:2 npc:dog --auto \
  --range militia=long,dog=close --cover militia=half`,
	}
	return cli.Bind(c, cli.Saves|cli.Adjustable|cli.PassesTurns, fightStartOptions{}, &view.Fight{})
}

func fightAddCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "add [SHEET...] [--vs SHEET...]",
		Short: "Bring latecomers in, on either side",
		Long: `Roll initiative for latecomers, or for someone who had fled or surrendered. One
who beats whoever has the turn acts in the next round. --range is measured from
the front of the other side.`,
		Example: "jasci fight start john --vs raider\njasci fight add ana --vs npc:dog:2 --range long",
	}
	return cli.Bind(c, cli.Saves|cli.Adjustable|cli.OnTheFight, fightAddOptions{}, &view.Fight{})
}

type fightAddOptions struct{ lineup cli.Lineup }

func (o *fightAddOptions) Define(f *cli.Flags) {
	o.lineup.Define(f)
	o.lineup.DefineInitiative(f)
}

func (o *fightAddOptions) Run(call *cli.Call) (view.Value, error) {
	f, err := call.Cast.OngoingFight()
	if err != nil {
		return nil, err
	}
	withSides := call.Flags.Given("vs") || f.HasSides()
	if !withSides && call.Flags.Given("range") {
		return nil, needsVersus("--range")
	}
	entrants, err := o.entrants(call, withSides)
	if err != nil {
		return nil, err
	}
	for i := range entrants {
		if former := f.Former(entrants[i].Character); former != nil && !call.Flags.Given("vs") {
			entrants[i].Side = former.Side
		}
	}
	if err := f.Add(call.Resolver, entrants); err != nil {
		return nil, err
	}
	return recordFight(call, tracker(call, f)), nil
}

func needsVersus(what string) error {
	return fault.New(fault.Usage, "%s needs a fight with two sides", what).Try("name the second side after --vs")
}

func (o *fightAddOptions) entrants(call *cli.Call, withSides bool) ([]fight.Entrant, error) {
	first, second := call.Sides()
	if len(first)+len(second) == 0 {
		return nil, fault.New(fault.Usage, "%s is missing its SHEET", call.Path).Try("name who joins")
	}
	sides, err := call.Cast.Recruits(first, second)
	if err != nil {
		return nil, err
	}
	return o.lineup.Entrants(call.Cast, sides, withSides)
}

type fightStartOptions struct {
	fightAddOptions
	auto bool
}

func (o *fightStartOptions) Define(f *cli.Flags) {
	o.fightAddOptions.Define(f)
	o.lineup.DefineTerms(f)
	f.Toggle(&o.auto, "auto", "the second side plays itself whenever its turns come")
}

func (o *fightStartOptions) Run(call *cli.Call) (view.Value, error) {
	if err := o.checkSides(call); err != nil {
		return nil, err
	}
	f, err := call.Cast.Fight()
	if err != nil {
		return nil, err
	}
	if f.IsOn() {
		return nil, fault.New(fault.NotAllowed, "a fight is already on").Suggest(fault.AddOrEndFight)
	}
	entrants, err := o.entrants(call, call.Flags.Given("vs"))
	if err != nil {
		return nil, err
	}
	terms := o.lineup.Terms
	if o.auto {
		terms.Control = fight.Automatic
	}
	if err := f.Start(call.Resolver, entrants, terms); err != nil {
		return nil, err
	}
	if err := f.PlayIfAuto(call.Resolver); err != nil {
		return nil, err
	}
	return recordFight(call, tracker(call, f)), nil
}

func (o *fightStartOptions) checkSides(call *cli.Call) error {
	f := call.Flags
	first, second := call.Sides()
	switch {
	case f.Given("vs") && (len(first) == 0 || len(second) == 0):
		return fault.New(fault.Usage, "a fight needs a side before --vs, and one after it").
			Try("as in: jasci fight start john --vs npc:raider:2")
	case f.Given("vs"):
		return nil
	case o.auto:
		return needsVersus("--auto")
	case o.lineup.Terms.Surprised != fight.NoSide:
		return needsVersus("--surprised")
	case f.Given("terrain"):
		return needsVersus("--terrain")
	case f.Given("their-play"):
		return needsVersus("--their-play")
	case o.lineup.HasNamedRanges():
		return needsVersus("--range NAME=RANGE")
	}
	return nil
}
