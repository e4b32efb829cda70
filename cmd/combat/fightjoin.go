package combat

import (
	"strings"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll/fight"
	"jasci/sheet"
	"jasci/sheet/fault"
	"jasci/sheet/rules"
)

func fightStartCommand() *cli.Command {
	return &cli.Command{
		Use:     "start SHEET...",
		Short:   "Roll initiative and begin",
		Guesses: []string{"init", "initiative", "combat", "begin"},
		Long: `Roll initiative and begin. Each stock character becomes a new sheet, such as
raider-1.json, so that its wounds last. So does each copy that SHEET:N asks for.`,
		Example:  "jasci fight start john ana npc:raider:3 --range 40ft --cover raider=half",
		Features: cli.Saves | cli.Adjustable,
		Args:     []cli.Completer{cli.Sheets},
		Results:  fightResults,
		New:      func() cli.Options { return &fightStartOptions{} },
	}
}

func fightAddCommand() *cli.Command {
	return &cli.Command{
		Use:   "add SHEET...",
		Short: "Bring latecomers in",
		Long: `Roll initiative for latecomers. One who beats whoever has the turn acts in the
next round.`,
		Example:  "jasci fight start john ana\njasci fight add npc:dog:2 --cover dog=quarter",
		Features: cli.Saves | cli.Adjustable,
		Args:     []cli.Completer{cli.Sheets},
		Results:  fightResults,
		New:      func() cli.Options { return &fightAddOptions{} },
	}
}

type fightAddOptions struct{ covers []startingCover }

// startingCover is one NAME=DEGREE.
type startingCover struct {
	name  string
	cover rules.Cover
}

func parseStartingCover(text string) (startingCover, error) {
	i := strings.LastIndexByte(text, '=')
	if i < 0 {
		return startingCover{}, fault.New(fault.Usage, "%q does not say who is in cover", text).
			Try("write NAME=DEGREE, as in raider=half")
	}
	cover, err := rules.Covers.Parse(text[i+1:])
	return startingCover{text[:i], cover}, err
}

func (o *fightAddOptions) Define(f *cli.Flags) {
	cli.List(f, &o.covers, "cover NAME=DEGREE", "who starts in cover; a stock name covers every copy", parseStartingCover)
}

func (o *fightAddOptions) Run(call *cli.Call) (view.Value, error) {
	encounter, err := call.Cast.OngoingFight()
	if err != nil {
		return nil, err
	}
	members, err := o.members(call)
	if err != nil {
		return nil, err
	}
	if err := encounter.Add(call.Resolver, members); err != nil {
		return nil, err
	}
	return tracker(call, encounter), nil
}

func (o *fightAddOptions) members(call *cli.Call) ([]*fight.Member, error) {
	recruits, err := call.Cast.Recruits(call.Args)
	if err != nil {
		return nil, err
	}
	covers := map[*sheet.Character]rules.Cover{}
	for _, start := range o.covers {
		covered := call.Cast.Answering(start.name, recruits)
		if len(covered) == 0 {
			return nil, fault.New(fault.UnknownName, "--cover: %q is none of those joining", start.name).
				Try("use a name as it is given to this command")
		}
		for _, character := range covered {
			covers[character] = start.cover
		}
	}
	members := make([]*fight.Member, len(recruits))
	for i, character := range recruits {
		members[i] = fight.NewMember(character)
		members[i].Cover = covers[character]
	}
	return members, nil
}

type fightStartOptions struct {
	fightAddOptions
	distance rules.Distance
}

func (o *fightStartOptions) Define(f *cli.Flags) {
	cli.RangeFlag(f, &o.distance)
	o.fightAddOptions.Define(f)
}

func (o *fightStartOptions) Run(call *cli.Call) (view.Value, error) {
	current, err := call.Cast.Fight()
	if err != nil {
		return nil, err
	}
	if current != nil {
		return nil, fault.New(fault.NotAllowed, "a fight is already on").Suggest(fault.AddOrEndFight)
	}
	members, err := o.members(call)
	if err != nil {
		return nil, err
	}
	encounter, err := fight.Start(call.Resolver, members, o.distance)
	if err != nil {
		return nil, err
	}
	call.Cast.SetFight(encounter)
	return tracker(call, encounter), nil
}
