package rolls

import (
	"cmp"

	"github.com/spf13/cobra"

	"jasci/cmd/cli"
	"jasci/cmd/view"
	"jasci/roll"
	"jasci/sheet/fault"
	"jasci/sheet/names"
	"jasci/sheet/rules"
)

type checkOptions struct {
	dc    string
	their *rules.Trait
}

func checkCommand() *cobra.Command {
	c := &cobra.Command{
		Use:   "check SKILL|STAT [SHEET...] [--vs SHEET...]",
		Short: "Roll a skill or a stat, against a DC or against others",
		Long: `Roll d20 plus a modifier for each character. This is also how persuasion and
intimidation are rolled. It succeeds if every total meets the DC or, with --vs,
beats the best of theirs. The word initiative rolls what a fight would.

Named DCs: very_easy 5, easy 10, medium 15, hard 20, very_hard 25 and
nearly_impossible 30.`,
		Example: `jasci check persuasion ana --dc medium
jasci check stealth john ana --dc 12 --odds
jasci check stealth john ana --vs npc:dog:2 --their perception`,
		ValidArgsFunction: cli.CobraCompleter(cli.OneOf(&rules.Traits.List, rules.Initiative.String())),
	}
	return cli.Bind(c, cli.HasActor|cli.Rolls|cli.Adjustable|cli.HasOdds|cli.Acts|cli.ForParty, checkOptions{}, &view.Report{})
}

func (o *checkOptions) Define(f *cli.Flags) {
	f.Text(&o.dc, "dc DC", "a number, or a name such as hard").CompleteWith(cli.OneOf(&rules.Difficulties.List))
	cli.VersusFlag(f)
	cli.OptionalChoice(f, &o.their, "their SKILL", "what the other side rolls (the same)", &rules.Traits)
}

func (o *checkOptions) Run(call *cli.Call) (view.Value, error) {
	args, opponents := call.Sides()
	if err := checkCheckFlags(call.Flags, args, opponents); err != nil {
		return nil, err
	}
	party := call.Actors
	if names.Equal(args[0], rules.Initiative.String()) {
		return call.Report, rollInitiative(call)
	}
	trait, err := rules.Traits.Parse(args[0])
	if err != nil {
		return nil, err
	}
	dc, err := call.Cast.Rules().ParseDC(o.dc)
	if err != nil {
		return nil, err
	}
	if len(opponents) > 0 {
		contest := roll.Contest{Actors: party, Trait: trait, Against: *cmp.Or(o.their, &trait)}
		return call.Report, oppose(call, contest, opponents)
	}
	if !call.Odds {
		return call.Report, call.Resolver.Check(party, trait, dc)
	}
	odds, err := call.Resolver.CheckOdds(party, trait, dc)
	call.Report.Odds = odds
	return call.Report, err
}

func rollInitiative(call *cli.Call) error {
	for _, flag := range []string{"dc", "vs", "odds"} {
		if call.Flags.Given(flag) {
			return fault.New(fault.Usage, "initiative has nothing to beat, and takes no --%s", flag).
				Try("leave it out, or check dexterity")
		}
	}
	return call.Resolver.CheckInitiative(call.Actors)
}

func checkCheckFlags(f *cli.Flags, args, opponents []string) error {
	if len(args) == 0 || len(opponents) == 0 && (f.Given("vs") || f.Given("their")) {
		return fault.New(fault.Usage, "an opposed check needs a skill before --vs, and a side after it").
			Try("as in: jasci check stealth john --vs npc:dog --their perception")
	}
	return f.Exclusive("dc", "vs")
}

func oppose(call *cli.Call, contest roll.Contest, opponents []string) error {
	characters, err := call.Cast.All(opponents...)
	if err != nil {
		return err
	}
	contest.Opponents = characters
	if !call.Odds {
		return call.Resolver.Oppose(contest)
	}
	odds, err := call.Resolver.OpposeOdds(contest)
	call.Report.Odds = odds
	return err
}
